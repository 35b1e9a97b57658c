import { BoxGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A closed room, 4 m wide and 3 m high, far from the origin. */
export const room = { x: 100, floor: 20, halfWidth: 2, height: 3 };

/** The room as a .glb file. */
export function roomGlb(): Buffer {
  const { x, floor, halfWidth, height } = room;
  const width = 2 * halfWidth;
  const slabs = [
    new BoxGeometry(width, 0.2, width).translate(0, -0.1, 0),
    new BoxGeometry(width, 0.2, width).translate(0, height + 0.1, 0),
    ...[0, 1, 2, 3].map((side) =>
      new BoxGeometry(width, height, 0.2).translate(0, height / 2, halfWidth + 0.1).rotateY((side * Math.PI) / 2),
    ),
  ];
  const geometry = mergeGeometries(slabs).toNonIndexed();
  geometry.computeBoundingBox();
  const { array, count } = geometry.getAttribute('position');
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Room', mesh: 0, translation: [x, floor, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        type: 'VEC3',
        count,
        min: geometry.boundingBox?.min.toArray(),
        max: geometry.boundingBox?.max.toArray(),
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: array.byteLength }],
    buffers: [{ byteLength: array.byteLength }],
  });
  const chunks = Buffer.concat([
    chunk('JSON', Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)))),
    chunk('BIN\0', Buffer.from(array.buffer)),
  ]);
  return Buffer.concat([Buffer.from('glTF'), uint32(2), uint32(12 + chunks.length), chunks]);
}

function chunk(type: string, data: Buffer): Buffer {
  return Buffer.concat([uint32(data.length), Buffer.from(type), data]);
}

function uint32(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer);
}

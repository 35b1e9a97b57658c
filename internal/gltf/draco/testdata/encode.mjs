// Encodes meshes of our own with Google's draco3d, and writes each stream with what draco3d decodes from it.
//
//   node encode.mjs FOLDER_WITH_NODE_MODULES small|all OUT.json.gz
//
// `small` makes streams.json.gz, and `all` the cases of scripts/check-draco.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import process from 'node:process';
import { gzipSync } from 'node:zlib';

const [modules, set, out] = process.argv.slice(2);
const draco3d = createRequire(resolve(modules, 'index.js'))('draco3d');
const [E, D] = await Promise.all([draco3d.createEncoderModule({}), draco3d.createDecoderModule({})]);

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

// A torus of n by n cells, with seams in its texture, some flat cells, and a share of its triangles missing.
function torus(n, missing) {
  const points = [], indices = [];
  const point = (i, j, flat) => {
    const [a, b] = [i % n, j % n].map((k) => (2 * Math.PI * k) / n), [c, d] = flat ?? [a, b], r = 2 + Math.cos(b);
    const position = [r * Math.cos(a), Math.sin(b) + 0.2 * Math.sin(3 * a), r * Math.sin(a)];
    return { position, normal: [Math.cos(d) * Math.cos(c), Math.sin(d), Math.cos(d) * Math.sin(c)], uv: [i / n, j / n], k: (i % n) + 3 * (j % n) };
  };
  for (let i = 0; i <= n; i++) for (let j = 0; j <= n; j++) points.push(point(i, j));
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const flat = random() < 0.2 && [7 * random(), 7 * random()];
      const [a, b, c, d] = [[i, j], [i, j + 1], [i + 1, j + 1], [i + 1, j]].map(([p, q]) => (flat ? points.push(point(p, q, flat)) - 1 : p * (n + 1) + q));
      for (const face of random() < 0.5 ? [[a, b, c], [a, c, d]] : [[a, b, d], [b, c, d]]) if (random() >= missing) indices.push(...face);
    }
  }
  return { points, indices };
}

// Triangles between points at random: no manifold, and some have no area.
function soup(n) {
  const vector = (width) => Array.from({ length: width }, () => 2 * random() - 1);
  const points = Array.from({ length: n }, (_, k) => ({ position: vector(3), normal: vector(3), uv: vector(2), k }));
  return { points, indices: Array.from({ length: 9 * n }, () => Math.floor(random() * n)) };
}

const attributes = [
  ['POSITION', 'Float', Float32Array, (p) => p.position],
  ['NORMAL', 'Float', Float32Array, (p) => p.normal],
  ['TEX_COORD', 'Float', Float32Array, (p) => p.uv],
  ['GENERIC', 'UInt16', Uint16Array, (p) => [p.k % 300, p.k % 7, 0, 1]], // joints
  ['GENERIC', 'Float', Float32Array, (p) => [(p.k % 5) / 4, 1 - (p.k % 5) / 4, 0, 0]], // weights
  ['GENERIC', 'Float', Float32Array, (p) => p.position.map((x) => Math.sin(x) / 9)], // a morph target
  ['COLOR', 'UInt8', Uint8Array, (p) => [p.k * 37, p.k, 255]],
  ['GENERIC', 'Int8', Int8Array, (p) => [p.k * 11]],
  ['GENERIC', 'Int16', Int16Array, (p) => [-p.k * 999]],
  ['GENERIC', 'Int32', Int32Array, (p) => [-p.k * 99]],
  ['GENERIC', 'UInt32', Uint32Array, (p) => [p.k * 99]],
];

// The attributes of KHR_mesh_quantization.
const whole = (numbers, scale) => numbers.map((x) => Math.round(x * scale));
const quantized = [
  ['POSITION', 'Int16', Int16Array, (p) => whole(p.position, 999)],
  ['TEX_COORD', 'UInt16', Uint16Array, (p) => whole(p.uv.map(Math.abs), 999)],
  ['NORMAL', 'Int8', Int8Array, (p) => whole(p.normal, 127)],
];

function encode({ points, indices }, { level, method = 'EDGEBREAKER', count = attributes.length, bits = 12, metadata = false, integers = false }) {
  const builder = new E.MeshBuilder(), mesh = new E.Mesh(), encoder = new E.Encoder(), data = new E.DracoInt8Array();
  builder.AddFacesToMesh(mesh, indices.length / 3, new Uint32Array(indices));
  for (const [semantic, type, Numbers, of] of (integers ? quantized : attributes).slice(0, count)) {
    builder[`Add${type}Attribute`](mesh, E[semantic], points.length, of(points[0]).length, new Numbers(points.flatMap(of)));
    if (bits) encoder.SetAttributeQuantization(E[semantic], bits);
  }
  if (metadata) {
    const entries = new E.Metadata();
    new E.MetadataBuilder().AddStringEntry(entries, 'name', 'torus');
    builder.AddMetadata(mesh, entries);
    builder.SetMetadataForAttribute(mesh, 0, entries);
  }
  encoder.SetSpeedOptions(10 - level, 10 - level);
  encoder.SetEncodingMethod(E[`MESH_${method}_ENCODING`]);
  const stream = Int8Array.from({ length: encoder.EncodeMeshToDracoBuffer(mesh, data) }, (_, i) => data.GetValue(i));
  for (const object of [builder, mesh, encoder, data]) E.destroy(object);
  return stream;
}

function decode(stream) {
  const decoder = new D.Decoder(), mesh = new D.Mesh(), face = new D.DracoInt32Array(), values = new D.DracoFloat32Array();
  const status = decoder.DecodeArrayToMesh(stream, stream.length, mesh);
  if (!status.ok()) throw new Error(status.error_msg());
  const list = (array) => Array.from({ length: array.size() }, (_, i) => array.GetValue(i));
  const Indices = Array.from({ length: mesh.num_faces() }, (_, i) => decoder.GetFaceFromMesh(mesh, i, face) && list(face)).flat();
  const Attributes = Array.from({ length: mesh.num_attributes() }, (_, i) => {
    const a = decoder.GetAttribute(mesh, i);
    decoder.GetAttributeFloatForAllPoints(mesh, a, values);
    return { ID: a.unique_id(), Type: a.data_type(), Width: a.num_components(), Values: list(values) };
  });
  const decoded = { Points: mesh.num_points(), Indices, Attributes };
  for (const object of [decoder, mesh, face, values]) D.destroy(object);
  return decoded;
}

const cases = [];
function add(name, mesh, options) {
  const stream = encode(mesh, options);
  cases.push({ Name: `${name} ${JSON.stringify(options)}`, Stream: Buffer.from(stream.buffer).toString('base64'), Mesh: decode(stream) });
}

if (set === 'small') {
  const holed = torus(5, 0.1);
  for (const level of [0, 4, 7, 10]) add('holed', holed, { level });
  add('holed', holed, { level: 7, method: 'SEQUENTIAL', metadata: true });
  add('holed', holed, { level: 7, bits: 0, count: 3 });
  add('closed', torus(5, 0), { level: 10, count: 3 });
  add('soup', soup(12), { level: 7, count: 3 });
  add('valence', torus(24, 0.02), { level: 10, count: 1, bits: 8 });
} else {
  const meshes = { closed: torus(6, 0), holed: torus(9, 0.1), large: torus(26, 0), torn: torus(30, 0.3), soup: soup(150) };
  for (const [name, mesh] of Object.entries(meshes)) {
    for (let level = 0; level <= 10; level++) {
      for (const options of [{}, { method: 'SEQUENTIAL' }, { count: 1 }, { integers: true }, { count: 3, bits: 0 }, { count: 3, bits: 4 }, { count: 3, bits: 16, metadata: true }]) {
        add(name, mesh, { level, ...options });
      }
    }
  }
  const huge = torus(220, 0.01);
  for (const method of ['EDGEBREAKER', 'SEQUENTIAL']) add('huge', huge, { level: 10, method, count: 3, bits: 18 });
}
writeFileSync(out, gzipSync(JSON.stringify(cases)));

import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export function isMesh(object: THREE.Object3D): object is THREE.Mesh {
  return object instanceof THREE.Mesh;
}

/** Reads a .glb, whose meshes then cast and take shadows. */
export async function parseModel(glb: ArrayBuffer): Promise<GLTF> {
  if (new TextDecoder().decode(glb.slice(0, 4)) !== 'glTF') throw new Error('it is not a .glb file');
  // A file from anywhere must not make the page fetch the addresses that it names.
  const embeddedOnly = new THREE.LoadingManager().setURLModifier((url) => (/^(blob|data):/.test(url) ? url : 'data:,'));
  const model = await new GLTFLoader(embeddedOnly).setMeshoptDecoder(MeshoptDecoder).parseAsync(glb, '');
  model.scene.traverse((object) => {
    object.castShadow = object.receiveShadow = isMesh(object);
  });
  return model;
}

export async function fetchModel(url: string): Promise<GLTF> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.statusText}`);
  return parseModel(await response.arrayBuffer());
}

/** Frees what a model holds on the GPU. */
export function disposeModel(root: THREE.Object3D): void {
  root.traverse((object) => {
    if (!isMesh(object)) return;
    object.geometry.dispose();
    for (const material of [object.material].flat()) {
      for (const value of Object.values(material)) if (value instanceof THREE.Texture) value.dispose();
      material.dispose();
    }
  });
}

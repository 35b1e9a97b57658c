import { Color, Matrix4, Mesh, type InstancedMesh, type Material } from 'three';
import { isInstanced, type Solid } from './solids.ts';

const COLLAPSED = new Matrix4().makeScale(0, 0, 0);
const current = new Matrix4();

/** A see-through look for one solid. It wears copies of the materials, since others may share them. */
class Ghost {
  opacity = 1;
  /** Whether it was asked for in this frame. */
  wanted = false;
  private worn?: Material | Material[];
  private originals: Material[] = [];
  private copies: Material[] = [];
  /** An instance has no opacity of its own, so it is collapsed, and this mesh is drawn in its place. */
  private standIn?: Mesh;

  constructor(private readonly solid: Solid) {}

  show(): void {
    const { mesh, instance } = this.solid;
    if (this.worn !== mesh.material) this.copyMaterials();
    for (let i = 0; i < this.copies.length; i++) this.copies[i].opacity = this.originals[i].opacity * this.opacity;
    const material = Array.isArray(mesh.material) ? this.copies : this.copies[0];
    if (instance === undefined || !isInstanced(mesh)) {
      mesh.material = material;
      return;
    }
    const standIn = (this.standIn ??= standInFor(mesh));
    standIn.material = material;
    standIn.visible = true;
    mesh.getMatrixAt(instance, standIn.matrix);
    standIn.matrixWorldNeedsUpdate = true;
    mesh.setMatrixAt(instance, COLLAPSED);
    mesh.instanceMatrix.needsUpdate = true;
  }

  /** Undoes show, but leaves what the game has changed since. */
  hide(): void {
    const { mesh, instance } = this.solid;
    if (this.standIn && instance !== undefined && isInstanced(mesh)) {
      this.standIn.visible = false;
      mesh.getMatrixAt(instance, current);
      if (current.equals(COLLAPSED)) mesh.setMatrixAt(instance, this.standIn.matrix);
      mesh.instanceMatrix.needsUpdate = true;
    } else if (this.worn && (mesh.material === this.copies || mesh.material === this.copies[0])) {
      mesh.material = this.worn;
    }
  }

  dispose(): void {
    this.standIn?.removeFromParent();
    for (const copy of this.copies) copy.dispose();
  }

  private copyMaterials(): void {
    const { mesh, instance } = this.solid;
    for (const copy of this.copies) copy.dispose();
    this.worn = mesh.material;
    this.originals = [mesh.material].flat();
    this.copies = this.originals.map((original) => {
      const copy = original.clone();
      copy.onBeforeCompile = original.onBeforeCompile.bind(original);
      copy.customProgramCacheKey = original.customProgramCacheKey.bind(original);
      copy.transparent = true;
      if (instance !== undefined && isInstanced(mesh) && mesh.instanceColor && 'color' in copy && copy.color instanceof Color) {
        copy.color.multiply(new Color().fromBufferAttribute(mesh.instanceColor, instance));
      }
      return copy;
    });
  }
}

function standInFor(mesh: InstancedMesh): Mesh {
  const standIn = new Mesh(mesh.geometry);
  standIn.matrixAutoUpdate = false;
  standIn.castShadow = mesh.castShadow;
  standIn.receiveShadow = mesh.receiveShadow;
  standIn.layers.mask = mesh.layers.mask;
  standIn.userData.camon = false;
  mesh.add(standIn);
  return standIn;
}

/** Fades solids for one frame at a time. It allocates only when it first meets one. */
export class Fading {
  private readonly ghosts = new Map<Solid, Ghost>();
  private readonly shown: Ghost[] = [];
  private count = 0;
  private total = 0;

  /** Fades a solid until the next restore. Set the opacity of what it returns, and then call show. */
  ghostOf(solid: Solid): { opacity: number } {
    let ghost = this.ghosts.get(solid);
    if (!ghost) this.ghosts.set(solid, (ghost = new Ghost(solid)));
    if (!ghost.wanted) this.shown[this.count++] = ghost;
    ghost.wanted = true;
    return ghost;
  }

  /** Says whether the picture differs from the last that it showed. */
  show(): boolean {
    let total = 0;
    for (let i = 0; i < this.count; i++) {
      this.shown[i].show();
      total += 1 - this.shown[i].opacity;
    }
    const changed = total !== this.total;
    this.total = total;
    return changed;
  }

  /** Gives every solid its own look back. */
  restore(): void {
    while (this.count > 0) {
      const ghost = this.shown[--this.count];
      ghost.hide();
      ghost.wanted = false;
    }
  }

  /** Restores, and frees the copies. It can be used again. */
  clear(): void {
    this.restore();
    for (const ghost of this.ghosts.values()) ghost.dispose();
    this.ghosts.clear();
    this.shown.length = 0;
  }
}

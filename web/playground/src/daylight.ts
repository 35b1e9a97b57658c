import * as THREE from 'three';

// Colours are linear.
const toSun = new THREE.Vector3(0.66, 0.62, 0.42).normalize();
const haze = new THREE.Color(0.62, 0.73, 0.86);

const shadowReach = 34; // m each way from the hero
const shadowTexels = 2048;

/** The sun with its shadows, the light of the sky and the ground, and the sky itself. */
export class Daylight {
  readonly #sun = new THREE.DirectionalLight(new THREE.Color(1, 0.87, 0.64), 3.5);
  readonly #facingSun = new THREE.Quaternion();
  readonly #fromSun = new THREE.Quaternion();

  constructor(scene: THREE.Scene) {
    const sun = this.#sun;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(shadowTexels);
    sun.shadow.normalBias = 0.06;
    sun.shadow.radius = 1.5;
    sun.shadow.camera = new THREE.OrthographicCamera(-shadowReach, shadowReach, shadowReach, -shadowReach, 1, 4 * shadowReach);
    this.#facingSun.setFromRotationMatrix(new THREE.Matrix4().lookAt(toSun, new THREE.Vector3(), sun.up));
    this.#fromSun.copy(this.#facingSun).invert();

    const allRound = new THREE.HemisphereLight(new THREE.Color(0.42, 0.46, 0.66), new THREE.Color(0.6, 0.49, 0.36), Math.PI);
    scene.add(sun, sun.target, allRound, newSky());
    scene.fog = new THREE.Fog(haze, 50, 520);
  }

  /** Moves the shadows' square by whole texels, so that their edges do not crawl. */
  centreOn(point: THREE.Vector3): void {
    const texel = (2 * shadowReach) / shadowTexels;
    const centre = this.#sun.target.position.copy(point);
    centre.applyQuaternion(this.#fromSun).divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(this.#facingSun);
    this.#sun.position.copy(centre).addScaledVector(toSun, 2 * shadowReach);
  }
}

/** A box at infinity, drawn last and so only where nothing else is. */
function newSky(): THREE.Mesh {
  const material = new THREE.ShaderMaterial({
    side: THREE.BackSide,
    depthWrite: false,
    uniforms: { haze: { value: haze } },
    vertexShader: /* glsl */ `
      varying vec3 ray;
      void main() {
        ray = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: /* glsl */ `
      #include <common>
      uniform vec3 haze;
      varying vec3 ray;

      float noise(vec2 at) {
        vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at));
        return mix(mix(rand(cell), rand(cell + vec2(1, 0)), share.x), mix(rand(cell + vec2(0, 1)), rand(cell + 1.0), share.x), share.y);
      }

      void main() {
        vec3 direction = normalize(ray);
        float height = max(direction.y, 0.0);
        vec3 sky = mix(vec3(0.07, 0.29, 0.74), haze, pow(1.0 - height, 4.0));

        vec2 at = 3.4 * direction.xz / (height + 0.4) + 20.0;
        float thickness = 0.56 * noise(at) + 0.26 * noise(2.1 * at) + 0.12 * noise(4.3 * at) + 0.06 * noise(8.9 * at);
        vec3 cloud = mix(vec3(1.0, 0.97, 0.92), vec3(0.72, 0.77, 0.87), smoothstep(0.66, 0.88, thickness));
        float cover = smoothstep(0.59, 0.66, thickness) * smoothstep(0.02, 0.18, height);
        gl_FragColor = vec4(mix(sky, cloud, 0.92 * cover), 1.0);
        #include <colorspace_fragment>
      }`,
  });
  const sky = new THREE.Mesh(new THREE.BoxGeometry(), material);
  sky.frustumCulled = false;
  sky.renderOrder = 1;
  return sky;
}

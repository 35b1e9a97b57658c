// node play.mjs camon.wasm [ENTRY] does as play.c does. With --churn it prints the
// memory's size after each thousand worlds and cameras.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const [, , file, entry] = process.argv;
const [INPUT_LEN, BOX_LEN, POSE_LEN, NEAREST] = [26, 13, 19, 2];
const recording = readFileSync(0); // before Go's runtime makes it non-blocking
const wasi = new WASI({ version: "preview1" });
const { instance } = await WebAssembly.instantiate(readFileSync(file), { ...wasi.getImportObject(), camon: { query: faulty } });
wasi.initialize(instance);
const c = instance.exports;

const bytesAt = (at, length) => new Uint8Array(c.memory.buffer, at, length);
const doublesAt = (at, length) => new Float64Array(c.memory.buffer, at, length);
function lend(bytes) {
  const at = c.camon_alloc(bytes.length);
  bytesAt(at, bytes.length).set(bytes);
  return [at, bytes.length];
}
const text = (words) => lend(Buffer.from(words));
function cause() {
  const at = c.camon_alloc(512);
  const length = Math.min(c.camon_error(at, 512), 512);
  return Buffer.from(bytesAt(at, length)).toString();
}
const report = (result) => console.log(result, cause());
function check(result) {
  if (result < 0) throw new Error(cause());
  return result;
}

const library = check(c.camon_library_new());
const pose = c.camon_alloc(8 * POSE_LEN);
const [box] = lend(new Uint8Array(Float64Array.of(0, 1, 0, 0.3, 0.9, 0.3, 0, 0, 0, 0, 0, 0, 0).buffer));
let hosted, calls = 0;

function faulty(user, query, hit) {
  if (calls++ === 0) report(c.camon_name(hosted, ...text("x")));
  doublesAt(hit, 1)[0] = NaN;
  return doublesAt(query, 1)[0] === NEAREST ? user : 0;
}

function misuse() {
  hosted = check(c.camon_world_from_host(0, 1, 1));
  const camera = check(c.camon_camera_new(hosted, library, ...text("player")));
  check(c.camon_put_box(c.camon_name(hosted, ...text("@hero")), box, BOX_LEN, 3));
  report(c.camon_reset(12345));
  report(c.camon_update(camera, 0.1, 0, 0, pose + 64, POSE_LEN));
  report(c.camon_update(camera, 0.1, 0, 0, pose, -1));
  report(c.camon_update(camera, NaN, 0, 0, pose, POSE_LEN));
  report(c.camon_library_add(library, ...text("my.xml"), ...text("\n<oops")));
  report(c.camon_update(camera, 0.1, 0, 0, pose, POSE_LEN));
}

function churn() {
  const [hero, player] = [text("@hero"), text("player")];
  for (let made = 1; made <= 3000; made++) {
    const [floor] = lend(new Uint8Array(Float32Array.of(-9, 0, -9, 0, 0, 9, 9, 0, -9).buffer));
    const mesh = check(c.camon_mesh_begin(floor, 9, 0, 0, 0, 0));
    const world = check(c.camon_world_new(mesh));
    const camera = check(c.camon_camera_new(world, library, ...player));
    check(c.camon_put_box(c.camon_name(world, ...hero), box, BOX_LEN, 3));
    check(c.camon_update(camera, 0.1, 0, 0, pose, POSE_LEN));
    for (const handle of [mesh, world, camera]) check(c.camon_free(handle));
    check(c.camon_dealloc(floor));
    if (made % 1000 === 0) console.log(c.memory.buffer.byteLength);
  }
}

function play() {
  const count = recording.readInt32LE(0);
  const mesh = check(c.camon_mesh_begin(lend(recording.subarray(4, 4 + 4 * count))[0], count, 0, 0, 0, 0));
  while (check(c.camon_mesh_work(mesh)));
  const world = check(c.camon_world_new(mesh));
  const names = ["@hero", "WalkingRobot1", "WalkingRobot2"].map((name) => check(c.camon_name(world, ...text(name))));
  const camera = check(c.camon_camera_new(world, library, ...text(entry)));
  const [first, length] = lend(recording.subarray(4 + 4 * count));
  const poses = [];
  for (let frame = first; frame < first + length; frame += 8 * (1 + INPUT_LEN + 3 * BOX_LEN)) {
    names.forEach((name, i) => check(c.camon_put_box(name, frame + 8 * (1 + INPUT_LEN + i * BOX_LEN), BOX_LEN, 3)));
    check(c.camon_update(camera, doublesAt(frame, 1)[0], frame + 8, INPUT_LEN, pose, POSE_LEN));
    poses.push(bytesAt(pose, 8 * POSE_LEN).slice());
  }
  process.stdout.write(Buffer.concat(poses));
}

(entry === undefined ? misuse : entry === "--churn" ? churn : play)();

"""Restores the edit of a CamOn export in Blender: its frame rate, shape, cuts, zooms, projections and lens shifts.

    blender --python blender_edit.py -- take.glb

imports the file first. After an import of your own, run it from the text editor.
"""

import json
import math
import struct
import sys

import bpy
import numpy
from bpy_extras import anim_utils

# The importer of Blender 3.4 uses a name that NumPy 1.24 has dropped, and Debian 12 ships the two together.
vars(numpy).setdefault("bool", bool)


def read_json(path):
    with open(path, "rb") as file:
        (length,) = struct.unpack("<12xI4x", file.read(20))
        return json.loads(file.read(length))


# From Blender 4.4 one action can animate many things, each through a slot of its own.
SLOTTED = bpy.app.version >= (4, 4)


def all_curves(action):
    if not SLOTTED:
        return action.fcurves
    return [curve for layer in action.layers for strip in layer.strips for bag in strip.channelbags for curve in bag.fcurves]


def own_curves(owner):
    animation = owner.animation_data
    if not SLOTTED:
        return animation.action.fcurves
    return anim_utils.action_get_channelbag_for_slot(animation.action, animation.action_slot).fcurves


def import_take(scene, path):
    """The importer turns seconds into frames, so the rate is set before it runs."""
    fps = scene.render.fps / scene.render.fps_base
    for camera in read_json(path).get("cameras", []):
        extras = camera.get("extras")
        if isinstance(extras, dict) and "camon" in extras:
            fps = extras["camon"].get("fps", 60)
            lens = camera[camera["type"]]
            aspect = lens["xmag"] / lens["ymag"] if camera["type"] == "orthographic" else lens["aspectRatio"]
            scene.render.resolution_x = round(1080 * max(aspect, 1))
            scene.render.resolution_y = round(1080 / min(aspect, 1))
    if not bpy.data.filepath and "Cube" in bpy.data.objects:
        bpy.data.objects.remove(bpy.data.objects["Cube"])  # of the startup file
    # The rate is fps / fps_base, but the importer goes by fps alone, or from Blender 4.1 by fps * fps_base.
    # All agree on a whole rate, so 29.97 fps is imported as 30, and its keys are then moved.
    scene.render.fps, scene.render.fps_base = math.ceil(fps), 1
    before = set(bpy.data.actions)
    bpy.ops.import_scene.gltf(filepath=path)
    scene.render.fps_base = scene.render.fps / fps
    for action in set(bpy.data.actions) - before:
        for curve in all_curves(action):
            for key in curve.keyframe_points:
                key.co.x /= scene.render.fps_base
            curve.update()


def key_lens(camera, keys, heights, fps, aspect):
    """The sensor is fitted by its height, so Blender measures both shifts in heights."""
    camera.animation_data_clear()  # from Blender 4.2 the importer has keyed the zoom too
    camera.sensor_fit = "VERTICAL"
    for seconds, height in heights:
        camera.type = "ORTHO" if height else "PERSP"
        camera.keyframe_insert("type", frame=seconds * fps)
        if height:
            camera.ortho_scale = height
            camera.keyframe_insert("ortho_scale", frame=seconds * fps)
    for seconds, fov, right, up in keys:
        camera.lens = camera.sensor_height / 2 / math.tan(math.radians(fov) / 2)
        camera.shift_x, camera.shift_y = right * aspect, up
        for name in ("lens", "shift_x", "shift_y"):
            camera.keyframe_insert(name, frame=seconds * fps)
    for curve in own_curves(camera):
        for key in curve.keyframe_points:
            key.interpolation = "CONSTANT" if curve.data_path == "type" else "LINEAR"


def during(keys, start, end):
    return [key for key in keys if key[0] <= start][-1:] + [key for key in keys if start < key[0] < end]


def restore(scene):
    films = [o for o in scene.objects if o.type == "CAMERA" and "camon" in o.data]
    if not films:
        raise SystemExit("The scene has no camera that CamOn exported")
    whole = scene.camera = films[-1]
    edit = whole.data["camon"].to_dict()
    fps = scene.render.fps / scene.render.fps_base
    aspect = scene.render.resolution_x / scene.render.resolution_y
    shots, keys, heights = edit["shots"], edit.get("lens", []), edit.get("height", [])
    if keys or heights:
        key_lens(whole.data, keys, heights, fps, aspect)
    for shot, end in zip(shots, [s["start"] for s in shots[1:]] + [math.inf]):
        marker = scene.timeline_markers.new(shot["name"], frame=math.ceil(shot["start"] * fps - 1e-3))
        marker.camera = scene.objects.get(shot.get("camera", ""), whole)
        if (keys or heights) and marker.camera != whole:
            key_lens(marker.camera.data, during(keys, shot["start"], end), during(heights, shot["start"], end), fps, aspect)
    scene.frame_start = 0
    scene.frame_end = round(max(curve.range()[1] for curve in own_curves(whole)))


if "--" in sys.argv:
    import_take(bpy.context.scene, sys.argv[sys.argv.index("--") + 1])
restore(bpy.context.scene)

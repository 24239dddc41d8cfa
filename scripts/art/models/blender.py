"""Has Blender mesh, unwrap, rig and export a body. Only this module needs it."""

import tempfile
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import-not-found]
import mathutils  # type: ignore[import-not-found]
import numpy as np
from PIL import Image

from art.common import Array, seeded
from art.models import painting
from art.models.body import Body, Paint, Trim, length
from art.models.motion import Clip, turns
from art.models.sculpting import VOXEL, Field, weights
from art.models.unwrapping import seams

TRIANGLES = 2000
TEXELS = 256
FACE_ZOOM = 2.0
"""How much larger the face is while triangles and texels are shared out."""
HALO_OPACITY = 0.6
FRAME_RATE = 48
TO_BLENDER = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
"""Multiplies rows of places. Blender has z up, and its creatures face -y."""


def export(name: str, body: Body, clips: dict[str, Clip], path: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    field = Field.of(body)
    thing, pulls = build_mesh(body, field)
    with tempfile.TemporaryDirectory() as folder:
        skin, halo = f"{folder}/skin.jpg", f"{folder}/halo.png"
        paint(name, thing, body, field).save(skin, quality=72, optimize=True)
        Image.fromarray(painting.halo()).save(halo)
        add_materials(thing, body, bpy.data.images.load(skin), bpy.data.images.load(halo))
        rig = add_rig(thing, body, pulls)
        split_pieces(thing, body)
        for title, clip in clips.items():
            add_clip(rig, body, title, clip)
        bpy.ops.export_scene.gltf(filepath=str(path), export_force_sampling=False)


def new_object(name: str, data: Any) -> Any:
    thing = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(thing)
    bpy.ops.object.select_all(action="DESELECT")
    thing.select_set(True)
    bpy.context.view_layer.objects.active = thing
    return thing


def new_mesh(name: str, points: Array, faces: Any) -> Any:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata((points @ TO_BLENDER).tolist(), [], faces)
    return new_object(name, mesh)


def trims_of(thing: Any, body: Body) -> list[Trim | None]:
    """For each face. The flesh has none."""
    owners = thing.data.attributes["trim"].data
    return [body.trims[owner.value] if owner.value >= 0 else None for owner in owners]


def zoomed(body: Body, points: Array, undo: bool = False) -> Array:
    near = np.linspace(0, 6, 3000)
    far = near + (FACE_ZOOM - 1) * body.face[3] * 1.5 * np.tanh(near / (body.face[3] * 1.5))
    offset = points - body.face[:3]
    out = length(offset) + 1e-9
    moved = np.interp(out, far, near) if undo else np.interp(out, near, far)
    found: Array = body.face[:3] + offset * (moved / out)[:, None]
    return found


def sculpt(body: Body, field: Field, triangles: int) -> tuple[Array, list[tuple[int, ...]]]:
    bpy.utils.expose_bundled_modules()
    import openvdb  # type: ignore[import-not-found]

    grid = openvdb.FloatGrid(float(field.distances.max()))
    grid.copyFromArray(field.distances)
    points, threes, fours = grid.convertToPolygons(0.0, 0.05)
    points = zoomed(body, points * VOXEL + field.corner)
    thing = new_mesh("Flesh", points, threes.tolist() + fours.tolist())
    thing.modifiers.new("Fewer", "DECIMATE").ratio = triangles / (len(threes) + 2 * len(fours))
    thing.modifiers.new("Threes", "TRIANGULATE")
    mesh = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    points = np.array([vertex.co for vertex in mesh.vertices]) @ TO_BLENDER.T
    faces = [tuple(face.vertices) for face in mesh.polygons]
    bpy.data.objects.remove(thing)
    return zoomed(body, points, undo=True), faces


def build_mesh(body: Body, field: Field) -> tuple[Any, Array]:
    """The flesh and the trims as one unwrapped object, and the bones' pulls on each vertex."""
    spent = sum(len(face) - 2 for trim in body.trims for face in trim.faces)
    points, faces = sculpt(body, field, TRIANGLES - spent)
    pulls, owners = weights(body, points), [-1] * len(faces)
    cuts = seams(points, faces, pulls)
    for index, trim in enumerate(body.trims):
        faces += [tuple(len(points) + corner for corner in face) for face in trim.faces]
        owners += [index] * len(trim.faces)
        points = np.vstack([points, trim.points])
        pulls = np.vstack([pulls, [[own == bone for bone in body.joints] for own in trim.bones]])
    thing = new_mesh("Body", zoomed(body, points), faces)
    thing.data.attributes.new("trim", "INT", "FACE").data.foreach_set("value", owners)
    unwrap(thing, body, cuts)
    thing.data.vertices.foreach_set("co", (points @ TO_BLENDER).ravel())
    thing.data.shade_smooth()
    return thing, pulls


def unwrap(thing: Any, body: Body, cuts: set[tuple[int, int]]) -> None:
    thing.data.validate()
    # Each face starts with the whole of a texture, which is what a halo needs.
    thing.data.uv_layers.new()
    for face, trim in zip(thing.data.polygons, trims_of(thing, body), strict=True):
        face.hide = bool(trim and trim.paint.is_plain_light())
    for edge in thing.data.edges:
        edge.use_seam = edge.key in cuts
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.unwrap(method="MINIMUM_STRETCH", iterations=6)
    # A scrap that could not be flattened is left with no area, and is cut up further.
    bpy.ops.mesh.select_all(action="DESELECT")
    bpy.ops.object.mode_set(mode="OBJECT")
    uvs = np.array([each.uv for each in thing.data.uv_layers[0].data])
    for face in thing.data.polygons:
        flat = uvs[face.loop_start : face.loop_start + 3]
        face.select = bool(abs(np.linalg.det(flat[1:] - flat[0])) < 1e-10)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.uv.smart_project(angle_limit=1.3)
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.average_islands_scale()
    bpy.ops.uv.pack_islands(shape_method="AABB", margin_method="FRACTION", margin=1.5 / TEXELS)
    bpy.ops.object.mode_set(mode="OBJECT")


def paint(name: str, thing: Any, body: Body, field: Field) -> Image.Image:
    """Finds the place on the body of each texel, and colours it."""
    mesh = thing.data
    mesh.calc_loop_triangles()
    uvs = np.array([each.uv for each in mesh.uv_layers[0].data]) * TEXELS
    corners = np.array([vertex.co for vertex in mesh.vertices]) @ TO_BLENDER.T
    owners = [each.value for each in mesh.attributes["trim"].data]
    places, trims = np.zeros((TEXELS, TEXELS, 3)), np.zeros((TEXELS, TEXELS))
    # Texels just outside a triangle get its colours too, so that no seam shows.
    outside = np.full((TEXELS, TEXELS), 3.0)
    for triangle in mesh.loop_triangles:
        if mesh.polygons[triangle.polygon_index].hide:
            continue
        flat = uvs[list(triangle.loops)]
        low, high = np.maximum(flat.min(0) - 2, 0), np.minimum(flat.max(0) + 3, TEXELS)
        box = np.s_[int(low[1]) : int(high[1]), int(low[0]) : int(high[0])]
        texels = np.moveaxis(np.mgrid[box][::-1], 0, -1) + 0.5
        shares = (texels - flat[0]) @ np.linalg.pinv(flat[1:] - flat[0])
        shares = np.maximum(np.dstack([1 - shares.sum(-1), shares]), 0)
        shares /= shares.sum(-1, keepdims=True)
        away = length(shares @ flat - texels)
        nearer = away < outside[box]
        outside[box][nearer] = away[nearer]
        places[box][nearer] = shares[nearer] @ corners[list(triangle.vertices)]
        trims[box][nearer] = owners[triangle.polygon_index]
    used = outside < 3
    colours = painting.colours(body, field, places[used], trims[used], seeded(name))
    picture = np.tile(colours.mean(0), (TEXELS, TEXELS, 1))
    picture[used] = colours
    return Image.fromarray((picture[::-1] * 255).astype(np.uint8))


def add_materials(thing: Any, body: Body, skin: Any, halo: Any) -> None:
    kinds: list[Paint | None] = []
    for face, trim in zip(thing.data.polygons, trims_of(thing, body), strict=True):
        kind = trim.paint if trim and trim.paint.glows else None
        if kind not in kinds:
            kinds.append(kind)
            thing.data.materials.append(new_material(kind, skin, halo))
        face.material_index = kinds.index(kind)


def new_material(glow: Paint | None, skin: Any, halo: Any) -> Any:
    material = bpy.data.materials.new("Glow" if glow else "Skin")
    material.use_nodes = material.use_backface_culling = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    texture, lit = nodes.new("ShaderNodeTexImage"), nodes["Principled BSDF"].inputs
    texture.image, lit["Roughness"].default_value = skin, 1
    if glow and glow.is_plain_light():
        lit["Emission Color"].default_value = (*(np.array(glow.colour) / 255) ** 2.2, 1)
        lit["Emission Strength"].default_value = 1
    else:
        # A colour with no shader is exported as unlit.
        link(texture.outputs[0], nodes["Material Output"].inputs[0] if glow else lit["Base Color"])
    if glow and glow.is_halo:
        fainter = nodes.new("ShaderNodeMath")
        texture.image, fainter.operation = halo, "MULTIPLY"
        fainter.inputs[1].default_value = HALO_OPACITY
        link(texture.outputs["Color"], lit["Base Color"])
        link(texture.outputs["Alpha"], fainter.inputs[0])
        link(fainter.outputs[0], lit["Alpha"])
    return material


def add_rig(thing: Any, body: Body, pulls: Array) -> Any:
    rig = new_object("Rig", bpy.data.armatures.new("Rig"))
    bpy.ops.object.mode_set(mode="EDIT")
    for (name, (parent, place)), pull in zip(body.joints.items(), pulls.T, strict=True):
        bone = rig.data.edit_bones.new(name)
        # A bone that points up has the body's own axes.
        bone.head, bone.tail = place @ TO_BLENDER, (place + np.array([0, 0.1, 0])) @ TO_BLENDER
        bone.parent = rig.data.edit_bones.get(parent or "")
        group = thing.vertex_groups.new(name=name)
        for weight in np.unique(pull[pull > 0]):
            group.add(np.flatnonzero(pull == weight).tolist(), weight, "REPLACE")
    bpy.ops.object.mode_set(mode="OBJECT")
    thing.parent = thing.modifiers.new("Rig", "ARMATURE").object = rig
    return rig


def split_pieces(thing: Any, body: Body) -> None:
    for piece in sorted({trim.piece for trim in body.trims} - {"Body"}):
        bpy.ops.object.select_all(action="DESELECT")
        bpy.context.view_layer.objects.active = thing
        bpy.ops.object.mode_set(mode="EDIT")
        bpy.ops.mesh.reveal()
        bpy.ops.mesh.select_all(action="DESELECT")
        bpy.ops.object.mode_set(mode="OBJECT")
        for face, trim in zip(thing.data.polygons, trims_of(thing, body), strict=True):
            face.select = bool(trim and trim.piece == piece)
        bpy.ops.object.mode_set(mode="EDIT")
        bpy.ops.mesh.separate(type="SELECTED")
        bpy.ops.object.mode_set(mode="OBJECT")
        bpy.data.objects["Body.001"].name = piece


def add_clip(rig: Any, body: Body, name: str, clip: Clip) -> None:
    bpy.context.scene.render.fps = FRAME_RATE
    action = rig.animation_data_create().action = bpy.data.actions.new(name)
    action.use_fake_user = True
    for step in range(clip.frames + 1):
        pose = clip.motion(step / clip.frames)
        frame = round(step / clip.frames * clip.seconds * FRAME_RATE)
        for bone, turn in turns(body, pose).items():
            posed = rig.pose.bones[bone]
            turned = mathutils.Matrix(turn.tolist()).to_quaternion()
            turned.make_compatible(posed.rotation_quaternion)
            posed.rotation_quaternion = turned
            posed.keyframe_insert("rotation_quaternion", frame=frame)
        root = rig.pose.bones[0]
        root.location = pose.get("shift", (0, 0, 0))
        root.keyframe_insert("location", frame=frame)
    for key in (key for curve in action.fcurves for key in curve.keyframe_points):
        key.interpolation = "LINEAR"

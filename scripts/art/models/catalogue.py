"""Every model."""

import importlib
import json
import pkgutil
import struct
from pathlib import Path

import numpy as np

from art.models import creatures

ASSETS = [module.name for module in pkgutil.iter_modules(creatures.__path__)]

FLOAT = 5126
WIDTHS = {"VEC2": 2, "VEC3": 3, "VEC4": 4}


def write(name: str, folder: Path) -> Path:
    # Blender takes seconds to start, and the other kinds of asset do without it.
    from art.models import blender

    creature = importlib.import_module(f"{creatures.__name__}.{name}")
    path = folder / f"{name}.glb"
    blender.export(name, creature.build(), creature.MOVES.clips(), path)
    path.write_bytes(rounded(path.read_bytes()))
    return path


def rounded(glb: bytes) -> bytes:
    """Drops digits that nobody could see, so that the file packs to half the size for the web."""
    (size,) = struct.unpack_from("<I", glb, 12)
    scene, data = json.loads(glb[20 : 20 + size]), bytearray(glb)
    parts = [part for mesh in scene["meshes"] for part in mesh["primitives"]]
    normals = {part["attributes"]["NORMAL"] for part in parts}
    for index, accessor in enumerate(scene["accessors"]):
        if accessor["componentType"] == FLOAT and accessor["type"] in WIDTHS:
            start = 28 + size + scene["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
            values = np.frombuffer(data, "<f4", accessor["count"] * WIDTHS[accessor["type"]], start)
            steps = 16 if index in normals else 1024
            values[:] = np.round(values * steps) / steps + 0.0
    return bytes(data)

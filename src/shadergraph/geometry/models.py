"""Reads a mesh file of any format, and says what is wrong with one that cannot be read."""

import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np

from shadergraph.geometry.gltf import gltf_parts
from shadergraph.geometry.obj import obj_parts
from shadergraph.geometry.vertices import MODEL_SUFFIXES, Geometry, joined
from shadergraph.problems import ShadergraphError


def read_model(path: Path, needs: Callable[[Path], object]) -> Geometry:
    """All the file's objects as one mesh. `needs` is told of each other file before that is read."""
    if path.suffix.lower() not in MODEL_SUFFIXES:
        raise ShadergraphError(f"{path.name} is not a glTF, GLB or OBJ file.")
    try:
        with warnings.catch_warnings(action="ignore"):
            parts = list(obj_parts(path) if path.suffix.lower() == ".obj" else gltf_parts(path, needs))
        if not any(len(part.table) for part in parts):
            raise ShadergraphError("holds no vertices")
        mesh = joined(parts)
        if not np.isfinite(mesh.table).all():
            raise ShadergraphError("holds numbers that are not finite")
        return mesh
    except ShadergraphError as error:
        raise ShadergraphError(f"The mesh {path.name} {error}.") from None
    except OSError as error:
        raise ShadergraphError(f"The mesh {path.name} cannot be read: {error.strerror}.") from error
    except Exception as error:  # The readers check little, so a damaged file can raise anything.
        raise ShadergraphError(f"The mesh {path.name} is damaged, or is not what its name says.") from error

"""Reads a mesh file of any format, and says what is wrong with one that cannot be read."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from shadergraph.geometry.gltf import read_gltf
from shadergraph.geometry.obj import read_obj
from shadergraph.geometry.parts import Folder
from shadergraph.geometry.vertices import MODEL_SUFFIXES, Geometry
from shadergraph.problems import ShadergraphError

_TOO_FAR = "lies so far from its origin that its vertices are rounded out of place. Move it there in your modeller"


def read_model(path: Path, needs: Callable[[Path], object]) -> Geometry:
    """All the file's objects as one mesh. `needs` is told of each other file before that is read."""
    if path.suffix.lower() not in MODEL_SUFFIXES:
        raise ShadergraphError(f"{path.name} is not a glTF, GLB or OBJ file.")
    try:
        with warnings.catch_warnings(action="ignore"):
            folder, read = Folder(path, needs), read_obj if path.suffix.lower() == ".obj" else read_gltf
            mesh = read(folder.contents(path), folder)
        if not np.isfinite(mesh.table).all():
            raise ShadergraphError("holds numbers that are not finite")
        return replace(mesh, omissions=(*mesh.omissions, _TOO_FAR)) if _is_too_far(mesh) else mesh
    except ShadergraphError as error:
        raise ShadergraphError(f"The mesh {path.name} {error}.") from None
    except MemoryError:
        raise
    except OSError as error:
        raise ShadergraphError(f"The mesh {path.name} cannot be read: {error.strerror}.") from error
    except Exception as error:  # The readers check little, so a damaged file can raise anything.
        raise ShadergraphError(f"The mesh {path.name} is damaged, or is not what its name says.") from error


def _is_too_far(mesh: Geometry) -> bool:
    """Whether 32-bit floats are coarser there than a thousandth of its size, as for a scan in map coordinates."""
    middle, reach = mesh.bounds
    return bool(0 < 2 * reach < 1000 * np.spacing(np.float32(max(map(abs, middle)))))

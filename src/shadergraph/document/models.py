"""The vertices of the mesh files that a graph names."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from shadergraph.document.assets import stamp
from shadergraph.document.readings import NOT_YET, reading
from shadergraph.geometry.forms import stand_in
from shadergraph.geometry.vertices import Geometry
from shadergraph.problems import printable


class Model(NamedTuple):
    found: Geometry | str
    """Or why it cannot be read."""
    stamps: dict[Path, object]


def model_at(path: Path) -> Model:
    if stamp(path) is None:
        return Model(f"There is no mesh at {path}.", {path: None})
    read = reading(path, _read)
    return Model(read.found, read.stamps) if read else Model(stand_in(), {path: NOT_YET})


def _read(path: Path, needs: Callable[[Path], object]) -> Geometry:
    from shadergraph.geometry.models import read_model

    mesh = read_model(path, needs)
    for omission in mesh.omissions:
        logging.getLogger("shadergraph").warning(printable(f"The mesh {path.name} {omission}."))
    return mesh

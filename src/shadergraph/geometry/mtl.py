"""The colours of an OBJ's materials, from the MTL files that it names."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from shadergraph.geometry.obj_text import plain_text, statements
from shadergraph.geometry.parts import NO_TEXTURES, Folder, require_counts
from shadergraph.geometry.vertices import Floats
from shadergraph.problems import ShadergraphError

_Material = dict[str, str]
_TEXTURES = ("map_kd", "map_d", "map_ke", "map_bump", "bump", "norm", "disp")


def material_colors(names: Iterable[str], libraries: Iterable[str], folder: Folder, omissions: list[str]) -> Floats:
    """RGBA for each name. A material that cannot be read is white, and `omissions` is told why."""
    unread: list[str] = []
    known: dict[str, _Material] = {}
    for file in dict.fromkeys(_files(libraries, folder, unread)):
        known = _materials(plain_text(folder.contents(file))) | known
        require_counts(parts=len(known))
    colors = []
    for name in names:
        material = known.get(name) or known.get(name.partition(" #")[0].strip())
        if material is None and name not in ("", "None", "(null)"):  # Blender's words for no material.
            omissions += unread[:1] or [f"uses a material that no .mtl file has, so it is white: {name[:80]}"]
        try:
            colors.append(_color(material or {}))
        except ValueError:
            colors.append([1.0] * 4)
            omissions.append(f"has a material whose colour is not red, green and blue, so it is white: {name[:80]}")
        if colors[-1][3] <= 0:
            omissions.append(f"has a material that is wholly clear, as its d is 0: {name[:80]}")
        if material and not material.keys().isdisjoint(_TEXTURES):
            omissions.append(NO_TEXTURES)
    return np.clip(colors, 0, 1)


def _files(libraries: Iterable[str], folder: Folder, unread: list[str]) -> Iterator[Path]:
    """A line names several files, or one whose name has spaces."""
    for line in libraries:
        require_counts(parts=len(names := line.partition(" #")[0].split()))
        for name in names if all(each.lower().endswith(".mtl") for each in names) else [line]:
            try:
                yield folder.find(name)
            except ShadergraphError as error:
                unread.append(f"{error}, so its materials are white")


def _materials(text: str) -> dict[str, _Material]:
    found: dict[str, _Material] = {}
    material: _Material = {}
    for keyword, _, rest in statements(text):
        if keyword == "newmtl":
            material = found.setdefault(rest.strip(), {})
        material[keyword.lower()] = rest
    return found


def _color(material: _Material) -> list[float]:
    diffuse = [*map(float, material.get("kd", "1").split()[:3])]
    red, green, blue = diffuse * 3 if len(diffuse) == 1 else diffuse
    if "map_kd" in material and not any(diffuse):  # Maya writes black where a texture gives the colour.
        red = green = blue = 1.0
    # Tr is 1 - d, but is not in the specification, and some programs write Tr 1 for an opaque material.
    alpha = float(material["d"].replace("-halo", "")) if "d" in material else 1 - float(material.get("tr", 0)) or 1.0
    return [red, green, blue, alpha]

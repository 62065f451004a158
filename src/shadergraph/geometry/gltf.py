"""Reads the primitives of glTF and GLB files, with their morph targets and their materials' colours.

trimesh would unpack all of a file before it can be counted, and drops skins, morph targets, instances and lines.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from shadergraph.geometry import draco
from shadergraph.geometry.gltf_data import MESHOPT, Entry, GltfData, extension
from shadergraph.geometry.gltf_scene import INSTANCING, VISIBILITY, GltfScene
from shadergraph.geometry.parts import NO_TEXTURES, Folder, Part, merged, placed, require_counts, with_alpha
from shadergraph.geometry.vertices import Floats, Geometry, Mode, in_order
from shadergraph.problems import ShadergraphError

_MODES = (Mode.POINTS, Mode.LINES, Mode.LINE_LOOP, Mode.LINE_STRIP, Mode.TRIANGLES, Mode.STRIP, Mode.FAN)
_QUANTIZATION = "KHR_mesh_quantization"
_SUPPORTED = {*MESHOPT, draco.DRACO, INSTANCING, VISIBILITY, _QUANTIZATION}
_NOT_GEOMETRY = re.compile(r"[A-Z]+_(materials|texture|lights|animation|xmp)(_\w+)?")
"""Extensions that cannot change a mesh's shape, so a file that requires them can still be read."""


def read_gltf(text: bytes, folder: Folder) -> Geometry:
    data = GltfData(text, folder)
    for name in data.header.get("extensionsRequired", ()):
        if name not in _SUPPORTED and not _NOT_GEOMETRY.fullmatch(name):
            raise ShadergraphError(f"needs the extension {name[:80]}, which cannot be read. Export it without that")
    scene = GltfScene(data)
    omissions: list[str] = []
    parts, spaces, vertices, rows = [], [], 0, 0
    for primitive, node, world in _drawn(data, scene):
        reader = _Primitive(data, primitive, node)
        part, matrices = reader.part(), scene.matrices(node, world, reader.attribute)
        # Draco's own counts need not be those that the accessors declare.
        vertices += len(matrices) * len(part.position)
        rows += len(matrices) * sum(len(each) for each in (part.faces, part.lines) if each is not None)
        require_counts(vertices, rows)
        parts.append(placed(part, matrices))
        omissions += reader.omissions()
        spaces.append(world)
    if data.header.get("animations"):
        omissions.append("has animations, which are not played. It is shown in its stored pose")
    mesh = replace(merged(parts), omissions=tuple(dict.fromkeys(omissions)), has_linear_colors=True)
    if not np.allclose(spaces, spaces[0]):
        return replace(mesh, has_one_space=False)
    needs_matrix = not np.allclose(spaces[0], np.eye(4)) and np.linalg.matrix_rank(spaces[0][:3, :3]) == 3
    return replace(mesh, object_matrix=spaces[0]) if needs_matrix else mesh


def _drawn(data: GltfData, scene: GltfScene) -> list[tuple[Entry, Entry, Floats]]:
    """Each use of each primitive with its node and that node's matrix, if the declared counts are within the limits."""
    drawn, parts, vertices, rows = [], 0, 0, 0
    for node, _ in scene.shown:
        require_counts(parts=(parts := parts + len(data.header["meshes"][node["mesh"]]["primitives"])))
    for node, world in scene.shown:
        instances = scene.instance_count(node)
        for primitive in data.header["meshes"][node["mesh"]]["primitives"]:
            position = primitive["attributes"].get("POSITION")
            if position is not None and instances and data.count(position):
                corners = data.count(primitive.get("indices", position))
                vertices += instances * data.count(position)
                rows += instances * (corners // {Mode.TRIANGLES: 3, Mode.LINES: 2}.get(_mode(primitive), 1))
                drawn.append((primitive, node, world))
    require_counts(vertices, rows)
    return drawn


def _mode(primitive: Entry) -> Mode:
    return _MODES[primitive.get("mode", _MODES.index(Mode.TRIANGLES))]


class _Primitive:
    def __init__(self, data: GltfData, entry: Entry, node: Entry) -> None:
        self._data, self._entry, self._draco = data, entry, draco.Decoded({})
        if packed := extension(entry, draco.DRACO):
            self._draco = draco.decode(bytes(data.view(packed["bufferView"])), packed["attributes"], data.charge)
        self._material: Entry = data.header["materials"][entry["material"]] if "material" in entry else {}
        glossy = extension(self._material, "KHR_materials_pbrSpecularGlossiness")
        surface, name = (glossy, "diffuse") if glossy else (self._material.get("pbrMetallicRoughness", {}), "baseColor")
        self._factor, self._texture = surface.get(f"{name}Factor", 1.0), surface.get(f"{name}Texture", {})
        weights = node.get("weights") or data.header["meshes"][node["mesh"]].get("weights", ())
        data.charge(10 * len(weights))
        self._morphs = [each for each in zip(entry.get("targets", ()), weights, strict=False) if each[1]]
        self._misfits: list[str] = []

    def part(self) -> Part:
        position, normal, uv, color = map(self.attribute, ("POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"))
        assert position is not None
        order, mode = self._draco.indices, _mode(self._entry)
        if order is not None:
            mode = Mode.TRIANGLES
        elif "indices" in self._entry:
            order = self._data.numbers(self._entry["indices"])[:, 0]
        rows = in_order(np.arange(len(position)) if order is None else order.astype(np.int64), mode)
        if mode is Mode.STRIP:
            rows[1::2] = rows[1::2, ::-1]  # Every other triangle of a strip winds the other way.
        uv = None if uv is None else self._dequantized(uv) * (1, -1) + (0, 1)  # glTF's v runs down.
        part = Part(position, normal, uv, self._painted(np.ones((1, 4)) if color is None else color))
        return part._replace(faces=rows) if mode.is_filled else part._replace(lines=rows)

    def attribute(self, name: str) -> Floats | None:
        """Its values, moved by the morph targets at their default weights."""
        data, attributes = self._data, self._entry["attributes"]
        if name not in attributes:
            return None
        if data.count(attributes[name]) != data.count(attributes["POSITION"]):
            self._misfits.append(name)
            return None
        # A colour's whole numbers can only be fractions, even where the file forgets to say so.
        values = data.floats(attributes[name], self._draco.attributes.get(name), is_fraction=name == "COLOR_0")
        data.charge(10 * len(self._morphs))
        for target, weight in self._morphs:
            if name in target:
                shift = data.floats(target[name])
                values[:, : shift.shape[1]] += weight * shift
        return values

    def omissions(self) -> Iterator[str]:
        for name in self._misfits:
            yield f"has a {name} with more or fewer items than it has vertices, which is left out"
        if self._texture or any(name.endswith("Texture") for name in self._material):
            yield NO_TEXTURES
        if any(self._material.get("emissiveFactor", ())):
            yield "has a glowing material, of which only the base colour is shown"
        if extension(self._material, "KHR_materials_transmission").get("transmissionFactor"):
            yield "has a material that lets light through, of which only the base colour is shown"

    def _dequantized(self, uv: Floats) -> Floats:
        """A quantised uv keeps its scale and offset in its texture's transform."""
        header, transform = self._data.header, extension(self._texture, "KHR_texture_transform")
        is_whole = header["accessors"][self._entry["attributes"]["TEXCOORD_0"]]["componentType"] != 5126
        if is_whole and _QUANTIZATION in header.get("extensionsUsed", ()):
            return np.asarray(uv * transform.get("scale", 1) + transform.get("offset", 0))
        return uv

    def _painted(self, color: Floats) -> Floats:
        """The vertex colours times the material's, as sRGB, since glTF's are linear."""
        color = np.asarray(with_alpha(color) * self._factor, float)
        light = color[:, :3].clip(0, 1)
        color[:, :3] = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
        if (mode := self._material.get("alphaMode")) != "BLEND":
            color[:, 3] = color[:, 3] >= self._material.get("alphaCutoff", 0.5) if mode == "MASK" else 1
        return color

"""Writes small glTF files from arrays, and graphs that show them."""

import base64
import json

import numpy as np
import trimesh
from pictures import graph_of

COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Gltf(dict):
    """Its JSON. Each method adds an entry and gives that entry's index."""

    def __init__(self, **more):
        super().__init__(asset={"version": "2.0"}, **more)
        self.data = b""

    def add(self, kind, **entry):
        self.setdefault(kind, []).append(entry)
        return len(self[kind]) - 1

    def span(self, data):
        self.data += bytes(-len(self.data) % 4) + data
        return {"buffer": 0, "byteOffset": len(self.data) - len(data), "byteLength": len(data)}

    def view(self, data):
        return self.add("bufferViews", **self.span(data))

    def declare(self, rows, type="float32", **more):
        """An accessor with no data of its own."""
        count, width = np.reshape(rows, (len(rows), -1)).shape
        return self.add("accessors", componentType=COMPONENTS[type], count=count, type=TYPES[width], **more)

    def accessor(self, rows, type="float32", **more):
        return self.declare(rows, type, bufferView=self.view(np.array(rows, type).tobytes()), **more)

    def primitive(self, position, indices=None, color=None, attributes=(), **more):
        rows = np.array(position, float)
        position = self.accessor(rows, min=rows.min(axis=0).tolist(), max=rows.max(axis=0).tolist())
        more |= {} if indices is None else {"indices": self.accessor(np.ravel(indices), "uint32")}
        if color is not None:
            surface = {"baseColorFactor": [*map(float, color)]}
            more["material"] = self.add("materials", pbrMetallicRoughness=surface, alphaMode="BLEND")
        return {"attributes": {"POSITION": position, **dict(attributes)}, **more}

    def node(self, *primitives, **more):
        return self.add("nodes", mesh=self.add("meshes", primitives=primitives), **more)

    def save(self, path):
        """Unless it has scenes already, one scene shows all its nodes."""
        children = {child for node in self["nodes"] for child in node.get("children", ())}
        scenes = [{"nodes": [each for each in range(len(self["nodes"])) if each not in children]}]
        uri = f"data:application/octet-stream;base64,{base64.b64encode(self.data).decode()}"
        buffers = [{"uri": uri, "byteLength": len(self.data)}, *self.get("buffers", ())]
        path.write_text(json.dumps({"scene": 0, "scenes": scenes, **self, "buffers": buffers}))
        return path


def showing_file(path, fit=True, has_camera=False, paint="{type: vertex_color}"):
    return graph_of(f"""
    m: {{type: mesh_file, values: {{file: '{path.as_posix()}', fit: {str(fit).lower()}}}}}
    camera: {{type: camera, values: {{eye: [0, 0, 3]}}, wires: {{mesh: m}}}}
    paint: {paint}
    out: {{type: output, wires: {{mesh: {"camera" if has_camera else "m"}, color: paint}}}}
    """)


def mixed_modes(path):
    """A red face, a green line above it, a blue point below it, and a line that the face hides."""
    file = Gltf()
    file.node(
        file.primitive([[-0.5, -0.5, 0], [0.5, -0.5, 0], [0, 0.5, 0]], color=(1, 0, 0, 1)),
        file.primitive([[-1, 0.775, 0], [1, 0.775, 0]], color=(0, 1, 0, 1), mode=1),
        file.primitive([[0.025, -0.775, 0]], color=(0, 0, 1, 1), mode=0),
        file.primitive([[-1, -0.025, -1], [1, -0.025, -1]], color=(1, 1, 0, 1), mode=3),
    )
    return file.save(path)


def glass_ball(path, alpha=0.15):
    """A box of sRGB (255, 124, 0) in a blue ball, whose faces come first."""
    file, ball = Gltf(), trimesh.creation.icosphere(2)
    both = trimesh.util.concatenate(ball, trimesh.creation.box([0.6] * 3))
    colors = {"COLOR_0": file.accessor([[0, 0, 1, alpha]] * len(ball.vertices) + [[1, 0.2, 0, 1]] * 8)}
    file.node(file.primitive(both.vertices, both.faces, (1, 1, 1, 1), colors))
    return file.save(path)

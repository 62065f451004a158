"""Writes small glTF files from arrays."""

import base64
import json

import numpy as np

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

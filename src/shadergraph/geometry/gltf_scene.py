"""Where a glTF's scene puts its meshes: by the node hierarchy, by GPU instancing, and by skins in their stored pose."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from shadergraph.geometry.gltf_data import Entry, GltfData, extension
from shadergraph.geometry.parts import require_counts
from shadergraph.geometry.vertices import Floats

INSTANCING, VISIBILITY = "EXT_mesh_gpu_instancing", "KHR_node_visibility"
_STEPS = ("translation", "rotation", "scale")


class GltfScene:
    def __init__(self, data: GltfData) -> None:
        self._data, header = data, data.header
        self._nodes: list[Entry] = header.get("nodes") or [{"mesh": n} for n in range(len(header.get("meshes", ())))]
        require_counts(parts=len(self._nodes))
        self._unseen = dict(enumerate(self._nodes))
        self._world: dict[int, Floats] = {}
        self._joints: dict[int, Floats] = {}
        roots = sorted(self._unseen.keys() - {child for node in self._nodes for child in node.get("children", ())})
        scene = header["scenes"][header.get("scene", 0)].get("nodes", []) if header.get("scenes") else roots
        self.shown = [*self._walk(scene)]
        """Each visible node that has a mesh, with its world matrix. A file with no scene shows all that it has."""
        if "skins" in header and not self._unseen.keys().isdisjoint(roots):
            list(self._walk([each for each in roots if each in self._unseen]))  # Joints may lie outside the scene.

    def instance_count(self, node: Entry) -> int:
        return max(map(self._data.count, extension(node, INSTANCING).get("attributes", {}).values()), default=1)

    def matrices(self, node: Entry, world: Floats, attribute: Callable[[str], Floats | None]) -> Floats:
        """A row for each instance of one of the node's primitives, with one matrix or with one for each vertex."""
        if "skin" in node and (skinned := self._skinned(node["skin"], attribute)) is not None:
            return skinned[None]  # The joints alone place a skinned mesh.
        given = extension(node, INSTANCING).get("attributes", {})
        steps = {step: self._data.floats(given[step.upper()]) for step in _STEPS if step.upper() in given}
        return (world @ _composed(**steps) if steps else world).reshape(-1, 1, 4, 4)

    def _walk(self, roots: Iterable[int]) -> Iterator[tuple[Entry, Floats]]:
        pending: list[tuple[Iterable[int], Floats, bool]] = [(roots, np.eye(4), True)]
        while pending:
            children, outer, is_outer_visible = pending.pop()
            for index in children:
                node = self._unseen.pop(index)  # A node has one parent, so a file that meets one twice is damaged.
                self._world[index] = matrix = outer @ _local(node)
                is_visible = is_outer_visible and extension(node, VISIBILITY).get("visible", True)
                pending.append((node.get("children", []), matrix, is_visible))
                if "mesh" in node and is_visible:
                    yield node, matrix

    def _skinned(self, skin: int, attribute: Callable[[str], Floats | None]) -> Floats | None:
        """Linear blend skinning: each vertex's weighted mean of its joints' matrices."""
        blend: Floats | None = None
        for n in count():
            joints, weights = attribute(f"JOINTS_{n}"), attribute(f"WEIGHTS_{n}")
            if joints is None or weights is None:
                break
            if blend is None:
                blend = np.zeros((len(joints), 4, 4))
                weights[~weights.any(axis=1), 0] = 1e-30  # A vertex with no weight follows its first joint.
            for joint, weight in zip(joints.astype(int).T, weights.T, strict=True):
                blend += weight[:, None, None] * self._joint_matrices(skin)[np.where(weight, joint, 0)]
        return None if blend is None else blend / blend[:, 3:, 3:]

    def _joint_matrices(self, index: int) -> Floats:
        if index not in self._joints:
            skin = self._data.header["skins"][index]
            self._data.charge(16 * len(skin["joints"]))
            matrices = np.array([self._world[joint] for joint in skin["joints"]])
            if "inverseBindMatrices" in skin:
                matrices = (
                    matrices @ self._data.floats(skin["inverseBindMatrices"])[: len(matrices)].reshape(-1, 4, 4).mT
                )
            self._joints[index] = matrices
        return self._joints[index]


def _local(node: Entry) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    return np.asarray(_composed(**{step: node[step] for step in _STEPS if step in node})[0])


def _composed(
    translation: ArrayLike = (0, 0, 0), rotation: ArrayLike = (0, 0, 0, 1), scale: ArrayLike = (1, 1, 1)
) -> Floats:
    """A matrix for each row of the arguments, which scales, turns by a quaternion, and then moves."""
    move, turn, size = (np.atleast_2d(np.asarray(each, float)) for each in (translation, rotation, scale))
    turn = turn / np.maximum(np.linalg.norm(turn, axis=1, keepdims=True), 1e-30)
    cross = np.cross(np.eye(3), turn[:, None, :3])
    matrices = np.tile(np.eye(4), (max(map(len, (move, turn, size))), 1, 1))
    matrices[:, :3, :3] = (np.eye(3) + 2 * turn[:, 3, None, None] * cross + 2 * cross @ cross) * size[:, None]
    matrices[:, :3, 3] = move
    return matrices

"""A mesh is one IR value whose arguments are its parts. A body reads and sets them, as in `mesh.position`."""

from typing import NamedTuple

from shadergraph.language.builder import Builder
from shadergraph.language.ir import CodeError, Rate, Type, Value
from shadergraph.problems import Address

VERTEX = {
    "vertex_position": Type.VEC3,
    "vertex_normal": Type.VEC3,
    "vertex_uv": Type.VEC2,
    "vertex_color": Type.VEC4,
    "vertex_place": Type.VEC3,
    "vertex_index": Type.FLOAT,
}
"""What each vertex brings. Its place is its position, but for the vertex alone: see `DISCRETE`."""
DISCRETE = ("vertex_place", "vertex_index")
"""These mean nothing between vertices. What is made of them alone is computed for each vertex, and that is blended."""
EXTENT = {"vertex_count": Type.FLOAT, "mesh_middle": Type.VEC3, "mesh_reach": Type.FLOAT}
PARTS = ("position", "normal", "color", "size", "is_faceted", "has_camera", "eye", "target", "fov", "fit")


class Plan(NamedTuple):
    """The `data` of a mesh: the node whose vertices it has, and how they are joined."""

    source: Address
    mode: str | None = None
    """Without one, they are joined in their own way."""


def vertex_input(build: Builder, name: str) -> Value:
    return build.input(VERTEX[name], name, Rate.PIXEL) if name in VERTEX else build.input(EXTENT[name], name)


def plain_mesh(build: Builder, source: Address = ()) -> Value:
    """The node's vertices as they come. With no node, they are a stand-in's."""
    own = (vertex_input(build, f"vertex_{name}") for name in PARTS[:3])
    camera = build.constant(0.0, 1.0, 3.0), build.constant(0.0, 0.0, 0.0), build.constant(45.0)
    looks = build.constant(0.0), build.truth(False), build.truth(False)
    return build.mesh(Plan(source), (*own, *looks, *camera, build.constant(0.0, 0.0, 0.0, 1.0)))


def parts_of(mesh: Value) -> dict[str, Value]:
    if mesh.op != "mesh":
        raise CodeError("Code can change a mesh's parts, but cannot swap its vertices or read it at another position.")
    return dict(zip(PARTS, mesh.args, strict=True))


def with_parts(build: Builder, mesh: Value, **changed: Value) -> Value:
    return build.mesh(mesh.data, tuple((parts_of(mesh) | changed).values()))


def drawn_as(build: Builder, mesh: Value, mode: str) -> Value:
    parts = tuple(parts_of(mesh).values())
    return build.mesh(mesh.data._replace(mode=mode), parts)

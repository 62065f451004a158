"""The GLSL of a live shader that draws a mesh."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from shadergraph.files import preview_source
from shadergraph.geometry.raster import SAMPLES
from shadergraph.geometry.vertices import ATTRIBUTES
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Value
from shadergraph.language.meshes import VERTEX, vertex_input
from shadergraph.targets.projecting import Projected

VIEWPORT_PAGE = 12
"""The block after all those of the data. It holds the size of the surface, and the `Step`."""
_VIEWPORT = f"layout(std140) uniform Page{VIEWPORT_PAGE} {{ vec2 viewport; int draw_step; }};"
MAX_LAYERS = 16
"""Of partly clear faces, that are sorted in one pixel."""
UNPEELED = 3.0
"""What peel.frag's state starts as: so far behind that the first band is empty."""

Statements = Callable[[Mapping[str, Value], Mapping[Value, str]], list[str]]
"""Prints code that stores each value under its name, given the spellings of further inputs."""


class Step(IntEnum):
    """What a draw is for. All but the last are those of resources/preview/peel.frag."""

    OPAQUE, PEEL, BLEND, NEAREST = range(4)


class DrawSource(NamedTuple):
    vertex: str
    geometry: str
    """Only for points and lines."""
    nearest: str
    """The fragment shader for `Step.NEAREST`."""
    peeling: str
    """That for the other steps. Its last sampler is their state."""
    is_stroke: bool


class MeshSource(NamedTuple):
    draws: tuple[DrawSource, ...]
    advance: str
    """A fragment shader for the whole surface. It gives the next state of peeling where no layer is left."""
    cover: str
    """Another, which lays the mesh's samples, its last sampler, over the background."""


def attribute_spellings(build: Builder) -> dict[Value, str]:
    spelled = {f"vertex_{name}": f"a_{name}" for name in ATTRIBUTES}
    spelled |= {"vertex_place": "a_position", "vertex_index": "float(gl_VertexID)"}
    return {vertex_input(build, name): spelled[name] for name in VERTEX}


def attribute_declarations() -> dict[str, str]:
    return {
        f"a_{name}": f"layout(location = {place}) in vec{width} a_{name};"
        for place, (name, width) in enumerate(ATTRIBUTES.items())
    }


def mesh_source(build: Builder, mesh: Projected, head: Sequence[str], images: int, print: Statements) -> MeshSource:
    """`head` is the version and the uniforms that all the stages share."""
    peel = [f"uniform sampler2D image{images};", preview_source("peel.frag"), "out vec4 frag_color;"]
    state = f"texelFetch(image{images}, ivec2(gl_FragCoord.xy), 0)"
    draws = tuple(_draw_source(build, each, head, peel, state, print) for each in mesh.draws)
    advance = shader_text([head[0], *peel], [f"frag_color = peel_advanced({state}, -1.0);"])
    resolve = [f"uniform sampler2DMS image{images};", f"const int SAMPLES = {len(SAMPLES)};"]
    cover = shader_text(
        [*head, _VIEWPORT, *resolve, preview_source("resolve.frag"), "out vec4 frag_color;"],
        [
            *print({"frag_color": mesh.background}, {}),
            f"frag_color = resolved(image{images}, draw_step == {Step.BLEND}, frag_color);",
        ],
    )
    return MeshSource(draws, advance, cover)


def _draw_source(
    build: Builder, mesh: Projected, head: Sequence[str], peel: Sequence[str], state: str, print: Statements
) -> DrawSource:
    slots = {each: f"carried.slots[{n}].{'xyzw'[: each.type]}" for n, each in enumerate(mesh.varyings)}
    count = max(len(slots), 1)
    block = f"Carried {{ vec4 slots[{count}]; }}"
    stores = {slots[each]: value for each, value in mesh.varyings.items()}
    stores |= {"vec4 clip": mesh.clip} | ({} if mesh.mode.is_filled else {"radius": mesh.radius})
    vertex = shader_text(
        [*head, _VIEWPORT, *attribute_declarations().values(), f"out {block} carried;", "out float radius;"],
        [*print(stores, attribute_spellings(build)), "gl_Position = vec4(clip.xy * 2.0 / viewport - clip.w, clip.zw);"],
    )
    widen = [head[0], _VIEWPORT, f"const int SLOTS = {count};", f"in {block} ends[];", f"out {block} carried;"]
    geometry = "" if mesh.mode.is_filled else "\n".join([*widen, preview_source("widen.geom")])
    inputs, shading = [*head, f"in {block} carried;"], print({"frag_color": mesh.color}, slots)
    nearest = shader_text([*inputs, "out vec4 frag_color;"], [*shading, "if (frag_color.a <= 0.0) discard;"])
    peeling = shader_text(
        [*inputs, _VIEWPORT, *peel], [*shading, f"frag_color = peel_step(draw_step, frag_color, {state});"]
    )
    return DrawSource(vertex, geometry, nearest, peeling, mesh.is_stroke)


def shader_text(declarations: Sequence[str], statements: Sequence[str]) -> str:
    return "\n".join([*declarations, "void main() {", *statements, "}"])

"""Live shaders on the GPU."""

import re
from collections import Counter

import moderngl

from shadergraph.drawing.textures import bind_textures
from shadergraph.files import preview_source
from shadergraph.optimiser.hoisting import PAGE
from shadergraph.problems import ShadergraphError
from shadergraph.targets.live import Supply

_PAGE_BYTES = 16 * PAGE
_CELL, _MOST_HANDED = re.compile(r"data\d+\[\d+](?=\.)"), 28
NEEDS_OPENGL = "shadergraph needs OpenGL 3.3, which this machine did not provide. Update its graphics driver."


def driver_refusal(log: str) -> ShadergraphError:
    return ShadergraphError(f"The graphics driver refused the shader: {' '.join(log.split())[:400]}")


def slots(source: str) -> list[tuple[str, int]]:
    """A live shader's blocks and samplers, each with the slot that it reads. OpenGL 3.3 cannot say so in GLSL."""
    return [
        (name, int(slot)) for name, slot in re.findall(r"uniform (?:sampler2D(?:MS)? )?((?:Page|image)(\d+))", source)
    ]


def is_software(context: moderngl.Context) -> bool:
    return "llvmpipe" in context.info["GL_RENDERER"]


def cover_stages(context: moderngl.Context, source: str) -> tuple[str, str]:
    """The vertex and the fragment shader.

    Mesa's software renderer fetches a uniform anew for each pixel, but a flat varying once for eight. So there, the
    vertex shader hands over the numbers that are read most.
    """
    vertex, cells = preview_source("cover.vert"), Counter(_CELL.findall(source) if is_software(context) else ())
    if not (handed := {cell: f"handed{n}" for n, (cell, _) in enumerate(cells.most_common(_MOST_HANDED))}):
        return vertex, source
    pages = "".join(re.findall(r"layout\(std140\) uniform Page.*\n", source))
    names, stores = ", ".join(handed.values()), "".join(f"{name} = {cell};" for cell, name in handed.items())
    return (
        vertex.replace("void main() {", f"{pages}flat out vec4 {names};\nvoid main() {{{stores}"),
        _CELL.sub(lambda cell: handed.get(cell[0], cell[0]), source).replace("\n", f"\nflat in vec4 {names};\n", 1),
    )


class Program:
    """Covers the current framebuffer with one fragment shader, which may read a `Supply`."""

    def __init__(self, context: moderngl.Context, source: str) -> None:
        try:
            self.program = context.program(*cover_stages(context, source))
        except moderngl.Error as error:
            raise driver_refusal(str(error)) from error
        self.cover = context.vertex_array(self.program, [])
        self._block = context.buffer(reserve=16, dynamic=True)
        for name, slot in slots(source):
            if isinstance(member := self.program.get(name, None), moderngl.UniformBlock | moderngl.Uniform):
                member.value = slot

    def feed(self, supply: Supply) -> None:
        self._block.orphan(supply.numbers.nbytes)
        self._block.write(supply.numbers)
        for page, start in enumerate(range(0, supply.numbers.nbytes, _PAGE_BYTES)):
            self._block.bind_to_uniform_block(page, start, min(_PAGE_BYTES, supply.numbers.nbytes - start))
        bind_textures(self.program.ctx, supply.images)

    def draw(self) -> None:
        self.cover.render(vertices=3)

    def release(self) -> None:
        for resource in (self.cover, self._block, self.program):
            resource.release()

"""Live shaders that draw a mesh. It goes into samples with a depth test, and their mean goes over the background.

Where the nearest face is partly clear, the mesh is drawn again by depth peeling: see resources/preview/peel.frag.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import moderngl

from shadergraph.drawing.mesh_buffers import Workbench, color_of
from shadergraph.drawing.program import Program
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.geometry.vertices import ATTRIBUTES, start_of
from shadergraph.targets.live import Supply
from shadergraph.targets.live_mesh import MAX_LAYERS, DrawSource, MeshSource, Step


class _DrawCall(NamedTuple):
    source: DrawSource
    array: moderngl.VertexArray


class MeshProgram:
    def __init__(self, bench: Workbench, unlocked: Unlocked, source: MeshSource) -> None:
        self._bench, self._unlocked, self._source = bench, unlocked, source
        self._programs: dict[tuple[str, ...], Program] = {}
        self._calls: list[_DrawCall] = []
        self._counts: list[int] = []
        self._slot = 0
        with ExitStack() as on_failure:
            on_failure.callback(self.release)
            self._cover = self._program(source.cover)
            for each, indices in zip(source.draws, bench.indices, strict=False):
                program = self._program(each.nearest, each.vertex, each.geometry).program
                array = bench.context.vertex_array(program, [], indices, index_element_size=4)
                self._calls.append(_DrawCall(each, array))
                for place, (name, width) in enumerate(ATTRIBUTES.items()):
                    stride = 4 * sum(ATTRIBUTES.values())
                    array.bind(place, "f", bench.vertices, f"{width}f", 4 * start_of(name), stride)
            on_failure.pop_all()

    def feed(self, supply: Supply) -> None:
        assert supply.mesh is not None
        self._bench.load(*supply.mesh)
        self._counts, self._slot = [rows.size for rows in supply.mesh[1:]], len(supply.images)
        self._cover.feed(supply)

    def draw(self) -> None:
        surface = self._bench.context.fbo
        self._bench.fit(surface)
        nearest = self._bench.cleared("nearest")
        self._draw_mesh(Step.NEAREST, nearest)
        left, bottom, width, height = surface.scissor
        area = min(width, surface.width - left) * min(height, surface.height - bottom)
        if self._counted(partial(self._resolve, Step.NEAREST, nearest, surface)) < area:
            self._resolve(Step.BLEND, self._peeled(), surface)
            self._resolve(Step.NEAREST, nearest, surface)  # So no pixel depends on what else its stroke holds.

    def release(self) -> None:
        for call in self._calls:
            call.array.release()
        for program in self._programs.values():
            program.release()

    def _peeled(self) -> moderngl.Framebuffer:
        """Samples with all their layers blended. Those past `MAX_LAYERS` are blended in the order of their faces."""
        bench = self._bench
        blended, state, following = bench.cleared("blended"), bench.cleared("state"), bench.cleared("following")
        color_of(state).use(self._slot)
        self._draw_mesh(Step.OPAQUE, blended)
        for layer in range(MAX_LAYERS + 1):
            following.use()
            following.clear(depth=0.0, viewport=following.scissor)
            self._unlocked.draw(self._program(self._source.advance))
            has_more = layer < MAX_LAYERS and self._counted(partial(self._draw_mesh, Step.PEEL, following))
            state, following = following, state
            color_of(state).use(self._slot)
            if layer:  # The first band is empty.
                self._draw_mesh(Step.BLEND, blended)
                if not has_more:
                    break
        return blended

    def _draw_mesh(self, step: Step, target: moderngl.Framebuffer) -> None:
        context, blends = self._bench.context, step is Step.BLEND
        self._bench.set_step(step)
        context.enable_only(moderngl.DEPTH_TEST | (moderngl.BLEND if blends else 0))
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        for (source, array), count in zip(self._calls, self._counts, strict=True):
            merges = blends and source.is_stroke
            context.depth_func = ">=" if step is Step.PEEL else "<" if merges else "<="
            target.depth_mask = merges or not blends
            target.use()
            fragment = source.nearest if step is Step.NEAREST else source.peeling
            mode = moderngl.LINES if source.geometry else moderngl.TRIANGLES
            self._unlocked.draw_indexed(self._program(fragment, source.vertex, source.geometry), array, mode, count)
        target.depth_mask = True
        context.enable_only(moderngl.NOTHING)

    def _resolve(self, step: Step, samples: moderngl.Framebuffer, surface: moderngl.Framebuffer) -> None:
        self._bench.set_step(step)
        surface.use()
        color_of(samples).use(self._slot)
        self._unlocked.draw(self._cover)

    def _counted(self, draw: Callable[[], object]) -> int:
        """How many samples it draws."""
        with self._bench.query:
            draw()
        self._unlocked.finish()
        return self._bench.query.samples

    def _program(self, *stages: str) -> Program:
        """Each is compiled when it is first needed, so an opaque mesh never waits for those that peel."""
        if stages not in self._programs:
            self._programs[stages] = self._unlocked.compile(self._bench.context, *stages)
        return self._programs[stages]

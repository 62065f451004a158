"""Times shaders side by side: they take turns, so that a busy machine slows them alike."""

import sys
from statistics import median
from time import perf_counter

import numpy as np

from shadergraph.compiler.holding import Sampler
from shadergraph.drawing.program import Program
from shadergraph.drawing.standalone import standalone_context
from shadergraph.drawing.textures import bind_textures
from shadergraph.optimiser.passes import passes_off
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

ROUNDS, SECONDS_A_TURN = 7, 0.05


class Track:
    """A GPU draws at 3840x2160 and a software renderer at 1280x720, unless the command line gives a size."""

    def __init__(self):
        self.context = standalone_context()
        self.renderer = self.context.info["GL_RENDERER"]
        self.is_software = "llvmpipe" in self.renderer
        self.resize(tuple(map(int, sys.argv[1:])) or ((1280, 720) if self.is_software else (3840, 2160)))

    def resize(self, size):
        self.size, self.surface = size, self.context.simple_framebuffer(size)
        self.surface.use()

    def heading(self, *columns):
        print(f"\n{self.renderer} at {self.size[0]}x{self.size[1]}\n")
        self.row(*columns)
        self.row(*["---"] * len(columns))

    def row(self, *cells):
        print("|", " | ".join(f"{each:.3g}" if isinstance(each, float) else each for each in cells), "|", flush=True)

    def plain(self, source, samplers=()):
        program = Program(self.context, source)

        def draw(time):
            pointer = self.size[0] / 2, self.size[1] / 2
            for name, value in {"u_time": time, "u_resolution": self.size, "u_mouse": pointer}.items():
                if name in program.program:
                    program.program[name] = value
            bind_textures(self.context, samplers)
            program.draw()

        return draw

    def live(self, graph, memory=None):
        """Its time includes the CPU's share of each frame."""
        shader = LiveShader(graph, memory=memory)
        program = Program(self.context, shader.source)

        def draw(time):
            program.feed(shader.data(Frame(self.size, time)))
            program.draw()

        return draw

    def exported(self, graph):
        export = generate(graph)
        return self.plain(
            export.text, [Sampler(each.bitmap, each.repeats) for each in export.uniforms if each.is_image]
        )

    def off_and_on(self, graph):
        """The live shader with the passes off and on, then the export."""
        with passes_off():
            live, exported = self.live(graph), self.exported(graph)
        return [live, self.live(graph), exported, self.exported(graph)]

    def check_alike(self, *drawers):
        pictures = []
        for draw in drawers:
            draw(1.5)
            pictures.append(np.frombuffer(self.surface.read(), np.uint8).astype(np.int16))
        # A GPU's sine of a large angle moves an edge by a part of a pixel.
        assert all(abs(each - pictures[0]).mean() < 0.25 for each in pictures), "The pictures differ."

    def race(self, drawers):
        """Each one's milliseconds a frame. Time advances through the same two seconds for all."""
        counts = [2 + round(SECONDS_A_TURN * 1000 / min(self.lap(draw, 1), self.lap(draw, 2))) for draw in drawers]
        rounds = [[*map(self.lap, drawers, counts)] for _ in range(ROUNDS)]
        return [*map(median, zip(*rounds, strict=True))]

    def lap(self, draw, frames):
        start = perf_counter()
        for frame in range(frames):
            draw(2 * (frame + 0.5) / frames)
        self.context.finish()
        return (perf_counter() - start) / frames * 1000

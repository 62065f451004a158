"""The live shader and the export against the hand-written shader: a frame, and the wait after an edit.

Usage: shaders.py [WIDTH HEIGHT]
"""

import os
from statistics import median
from time import perf_counter

from racing import Track
from scenes import blob, swarm

from shadergraph.document.edits import set_wires
from shadergraph.targets.live import Frame, LiveShader

os.environ |= {"MESA_SHADER_CACHE_DISABLE": "true", "__GL_SHADER_DISK_CACHE": "0"}


BLANK = "#version 330\nout vec4 frag_color;\nvoid main() { frag_color = gl_FragCoord / 4096.0; }"


def frames(track, scenes):
    track.heading("scene", "hand-written, ms", "live, ms", "of that, CPU", "live, times faster", "export, times faster")
    for name, (graph, by_hand) in scenes.items():
        drawers, shader = [track.plain(by_hand), track.live(graph), track.exported(graph)], LiveShader(graph)
        track.check_alike(*drawers)
        hand, live, export, cpu = track.race([*drawers, lambda time, of=shader: of.data(Frame(track.size, time))])
        track.row(name, hand, live, cpu, hand / live, hand / export)
    print(f"\nA shader that does nothing takes {track.race([track.plain(BLANK)])[0]:.3g} ms.")


def first_frame(track, make, *args):
    start = perf_counter()
    make(*args)(0.0)
    track.context.finish()
    return (perf_counter() - start) * 1000


def edits(track):
    """A ball is taken out of the blend, and the shader is made as the editor makes it, analysis included."""
    track.heading("from a wiring edit to the picture", "hand-written, ms", "live, ms", "times faster")
    waits = []
    for balls in range(125, 132):
        (graph, _), (_, by_hand) = blob(balls + 1, seed=balls), blob(balls, seed=balls)
        unwired = set_wires(graph.main, "blob", "shapes", graph.main.nodes["blob"].wires["shapes"][:-1])
        edited = graph.with_sheet(None, unwired), LiveShader(graph).memory
        waits.append([first_frame(track, track.plain, by_hand), first_frame(track, track.live, *edited)])
    hand, live = map(median, zip(*waits, strict=True))
    track.row("2D, 128 balls", hand, live, hand / live)


def main():
    track = Track()
    scenes = {f"2D, {balls} balls": blob(balls, seed=balls) for balls in (5, 32, 128)}
    scenes |= {f"3D, {balls} balls": blob(balls, seed=balls, dimensions=3) for balls in (5, 24)}
    frames(track, scenes)
    edits(track)
    track.resize((640, 360) if track.is_software else (1920, 1080))
    frames(track, {f"{balls:,} copies": swarm(balls) for balls in (100, 1000)})


if __name__ == "__main__":
    main()

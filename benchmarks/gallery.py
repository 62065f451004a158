"""A frame with the optimiser's passes off and on: for each example that covers the whole picture, and for other blobs.

Usage: gallery.py [WIDTH HEIGHT]
"""

from racing import Track
from variations import variations

import shadergraph
from shadergraph.files import EXAMPLES
from shadergraph.optimiser.passes import passes_off
from shadergraph.targets.export import generate
from shadergraph.targets.live import LiveShader


def sources(graph):
    return LiveShader(graph).source, generate(graph).text


def main():
    track, untouched = Track(), []
    track.heading("graph", "live, off, ms", "live, times faster", "export, off, ms", "export, times faster")
    graphs = variations() | {path.stem: shadergraph.load(path) for path in sorted(EXAMPLES.glob("*.yaml"))}
    for name, graph in graphs.items():
        with passes_off():
            plain = sources(graph)
        same = [off == on for off, on in zip(plain, sources(graph), strict=True)]
        if all(same):
            untouched.append(name)
            continue
        drawers = track.off_and_on(graph)
        track.check_alike(*drawers[:2])
        track.check_alike(*drawers[2:])
        live, fast_live, export, fast_export = track.race(drawers)
        track.row(
            name,
            live,
            "same code" if same[0] else live / fast_live,
            export,
            "same code" if same[1] else export / fast_export,
        )
    print("\nThe passes leave these as they are:", ", ".join(untouched))


if __name__ == "__main__":
    main()

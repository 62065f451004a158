"""A shape's distance and colour at any points, unrounded, from the numpy evaluator."""

import numpy as np

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.views import first_signal
from shadergraph.language.evaluate import evaluate
from shadergraph.language.shapes import unpack
from shadergraph.targets.live import HOST, Frame
from shadergraph.targets.sketches import reader

PIXEL = 0.002


def measure(graph, points):
    """The distance and colour of the node called `it`. A point is a complex number."""
    analysis = Analysis(graph)
    lowering = Lowering(graph, analysis, HOST)
    lowering.lower(analysis.upstream(("it",)))
    roots = lowering.inliner.inline(unpack([lowering.on_screen(first_signal(lowering, ("it",)).field)]))
    fragments = (np.stack([points.real, points.imag], axis=-1) + 1) / PIXEL
    distance, color = evaluate(
        roots, reader(graph, analysis, Frame((2 / PIXEL, 2 / PIXEL), 0.0, (0.0, 0.0)), fragments)
    )
    return np.broadcast_to(distance[..., 0], points.shape), np.broadcast_to(color, (*points.shape, 4))

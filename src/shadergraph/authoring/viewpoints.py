"""Which camera an artist's gesture moves, and the edit that puts it somewhere else."""

from collections.abc import Collection

import numpy as np

from shadergraph.authoring import cameras, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.handled import setting_of
from shadergraph.authoring.placements import Placements
from shadergraph.authoring.probing import ball_around
from shadergraph.authoring.tracing import Placement
from shadergraph.compiler.views import Camera
from shadergraph.notation.literals import numbers
from shadergraph.problems import ShadergraphError
from shadergraph.targets.live import Frame


def uses_of(placements: Placements, draft: Draft, ids: Collection[str]) -> list[Placement]:
    """Those of nodes on the open sheet, and of all that is inside them."""
    depth = len(draft.path)
    return [
        use
        for address, uses in placements.by_node.items()
        if address[:depth] == draft.path and any(id in ids for id in address[depth : depth + 1])
        for use in uses
    ]


def scene_for(placements: Placements, draft: Draft, selected: Collection[str]) -> Placement | None:
    """Of several cameras, the one that is selected or that sees what is."""
    scenes = placements.scenes
    chosen = (use.scene or use for use in uses_of(placements, draft, selected)) if len(scenes) > 1 else ()
    return next((each for each in chosen if each in scenes), scenes[0] if scenes else None)


def with_camera(draft: Draft, placements: Placements, scene: Placement, old: Camera, new: Camera) -> Draft:
    """A point that comes from a parameter, or goes round a path, takes that along."""
    for port, before, after in (("eye", old.eye, new.eye), ("target", old.target, new.target)):
        if before != after:
            setting = setting_of(placements, scene, port)
            if setting is None or (value := draft.graph.value(setting)) is None:
                [source] = placements.shader.analysis.steps[scene.node].wires[port]
                cause = f"The {port} of {scene.node[-1]} comes from {source.node[-1]}, so it cannot be moved here."
                raise ShadergraphError(f"{cause} Pull that wire, or press C to pan and zoom the picture.")
            point = (*numbers(value), before[2]) if len(numbers(value)) == 2 else numbers(value)
            moved = np.round(np.resize(point, 3) + np.subtract(after, before), 9) + 0.0
            draft = wiring.set_value(draft, setting, tuple(map(float, moved)))
    return draft


def framing(placements: Placements, scene: Placement, uses: Collection[Placement], frame: Frame) -> Camera | None:
    """The camera that fits the shapes among the uses, or else all that it sees. None if they have no end."""
    shapes = [use for use in uses if use.scene == scene and placements.gives_shape(use)]
    fields = [placements.distances(each, frame) for each in shapes or filter(None, [placements.solid_of(scene)])]
    ball = fields and ball_around(lambda points: np.min([field(points) for field in fields], axis=0))
    return cameras.framing(placements.camera(scene, frame), *ball) if ball else None

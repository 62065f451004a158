"""Finds the box that a shape fills, whatever its size and place.

Seeds are scattered at every scale and slide down the distance by Newton's method, which needs no true distances.
"""

from typing import NamedTuple

import numpy as np

from shadergraph.baking.field import Box, Field
from shadergraph.drawing.probe import MOST_POINTS
from shadergraph.language.builtins import Array

ENDLESS = 1e4
"""A shape that reaches this far is taken to go on for ever."""
CLOSING = 2.0
"""Where such a shape is closed off."""
_LEAST_DEPTH = 0.5
_MARGIN = 0.02
_SEEDS, _STEPS, _MOST_ROUNDS = 1024, 8, 8
_OVERSHOOT = 1.02
_BESIDE = np.eye(4, 3, -1)[:, None]


class Bounds(NamedTuple):
    box: Box
    is_endless: bool


def find_bounds(field: Field) -> Bounds | None:
    """None if no point is inside the shape."""
    random = np.random.default_rng(0)
    ways = random.normal(size=(_SEEDS, 3))
    inside = _inside(field, ways * np.geomspace(1e-3, 10 * ENDLESS, _SEEDS)[:, None], 2 * _STEPS)
    if not len(inside):
        return None
    low, high = inside.min(axis=0), inside.max(axis=0)
    for _ in range(_MOST_ROUNDS):
        # Seeds around what is known find the tips that stick out of it.
        start, end = _closed(low, high)
        reach = (end - start).max() * np.geomspace(0.2, 4, _SEEDS)[:, None]
        seeds = random.uniform(start, end, (_SEEDS, 3)) + reach * random.uniform(-1, 1, (_SEEDS, 3))
        found = [low, high, _inside(field, seeds, _STEPS)]
        if not field.is_true:
            # A warped distance does not lead to every tip, so the space just outside is combed as well.
            comb = 0.5 * (start + end + (end - start) * _shell(random))
            distances = field.distances(comb)
            nearest = np.argpartition(distances, _SEEDS)[:_SEEDS]  # These lead to specks that slip through the comb.
            found += [comb[distances < 0], _inside(field, comb[nearest], _STEPS)]
        inside = np.vstack(found)
        low, high = inside.min(axis=0), inside.max(axis=0)
        if np.allclose(_closed(low, high), (start, end), rtol=0, atol=0.1 * _MARGIN * (end - start).max()):
            break
    start, end = _closed(low, high)
    margin = _MARGIN * (1 if field.is_true else 2) * (end - start).max()
    box = Box(*map(tuple, np.array([start - margin * (low > -ENDLESS), end + margin * (high < ENDLESS)]).tolist()))
    return Bounds(box, bool(low.min() <= -ENDLESS or high.max() >= ENDLESS))


def _closed(low: Array, high: Array) -> tuple[Array, Array]:
    start = np.where(low > -ENDLESS, low, np.minimum(-CLOSING, high - _LEAST_DEPTH))
    return start, np.where(high < ENDLESS, high, np.maximum(CLOSING, start + _LEAST_DEPTH))


def _shell(random: np.random.Generator) -> Array:
    """Points just outside the cube from -1 to 1, densest next to it."""
    points = random.uniform(-1, 1, (3, MOST_POINTS))
    return np.transpose(points * (1 + _MARGIN * np.geomspace(1, 20, MOST_POINTS)) / abs(points).max(axis=0))


def _inside(field: Field, points: Array, steps: int) -> Array:
    """All places inside the shape that the points visit on their way to its surface."""
    visited, distances = [], field.distances(points)
    for _ in range(steps):
        # Each nudge is long enough to show in single precision.
        nudges = 0.01 * np.minimum(abs(distances), ENDLESS)[:, None] + 2e-6 * abs(points) + 1e-9
        distances, *beside = field.distances(points + _BESIDE * nudges)
        visited.append(points[distances < 0])
        slopes = np.transpose(beside - distances) / nudges
        stride = _OVERSHOOT * distances / np.maximum((slopes**2).sum(axis=1), 1e-12)
        points = (points - stride[:, None] * slopes).clip(-100 * ENDLESS, 100 * ENDLESS)
        distances = field.distances(points)
    return np.vstack(visited)

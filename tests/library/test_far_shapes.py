"""A flat picture is the same however far from the origin its shapes lie, by every route."""

import pytest
from pictures import difference, picture, showing

MIDDLES = {
    "smin": "smin, wires: {shapes: [ball, slab]}",
    "mirror": "mirror, values: {center: HERE}, wires: {input: ball}",
    "radial": "radial_repeat, values: {center: HERE}, wires: {input: ball}",
    "squash": "squash, values: {center: HERE, factor: [2, 0.3]}, wires: {input: ball}",
    "twirl": "twirl, values: {center: HERE}, wires: {input: slab}",
}


def seen_at(place, middle):
    return showing(f"""
        ball: {{type: circle, values: {{center: [{place + 0.4}, {place + 0.2}], radius: 0.15}}}}
        slab: {{type: box, values: {{center: [{place}, {place}]}}}}
        both: {{type: {middle.replace("HERE", f"[{place}, {place}]")}}}
        camera: {{type: move, values: {{offset: [{-place}, {-place}]}}, wires: {{input: both}}}}
        it: {{type: mask, wires: {{shape: camera}}}}
    """)


@pytest.mark.parametrize("middle", MIDDLES)
def test_far_shapes_are_drawn_as_near_ones(middle):
    near = picture(seen_at(0, MIDDLES[middle]))
    assert near.std() > 10
    assert difference(picture(seen_at(20_000, MIDDLES[middle])), near) <= 1

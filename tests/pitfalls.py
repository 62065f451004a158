"""Graphs that shader editors often get wrong. Every engine draws them too."""

from pictures import showing

GREYS = showing("""
    tint: {type: parameter, values: {value: "#808080"}}
    constant: {type: circle, values: {center: [-0.6, 0], color: "#808080"}}
    exposed: {type: circle, values: {center: [0.6, 0]}, wires: {color: tint}}
    both: {type: union, wires: {shapes: [constant, exposed]}}
    it: {type: fill, wires: {shape: both}}
""")
NEAR_THE_TOP = showing("""
    blob: {type: circle, values: {center: [0, 0.75], radius: 0.2}}
    it: {type: mask, wires: {shape: blob}}
""")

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
# Each is a mid grey only if the engine's compiler keeps every digit of a tiny number, or a guard against 0 / 0.
TINY_NUMBERS = showing("""
    tiny: {type: parameter, values: {value: 1.0e-20}}
    row: {type: list, values: {value: [[1.0e-20], [2.0e-20]], index: 1}}
    it:
      type: code
      values:
        code: |
          in float tiny;
          in float item;
          float zero = max(-1.0 - abs(p.x), 0.0);
          if (p.y > 0.5) return vec3(max(zero, 1e-18) * 5e17, max(zero, 1.25e-13) * 4e12, min(zero, -1e-37) * -5e36);
          if (p.y > 0.0) return max(vec3(zero), vec3(1e-10 * 1e-10, 2.5e-15, 1e-30)) * vec3(5e19, 2e14, 5e29);
          if (p.y > -0.5) return vec3(tiny * 5e19, item * 2.5e19, 0.5 + unit_vector(vec2(zero)).x);
          return vec3(0.5 + 1e4 * (max(zero, 1.2345678e-10) * 1e10 - 1.2345678));
      wires: {tiny: tiny, item: row}
""")
# Microsoft's FXC refuses a hardware derivative in a loop that pixels leave at different times.
DERIVATIVE_IN_A_MARCH = showing("""
    noise: {type: value_noise}
    change: {type: fwidth, wires: {x: noise}}
    ball: {type: sphere}
    bumpy: {type: displace, wires: {shape: ball, field: change}}
    it: {type: raymarch, wires: {shape: bumpy}}
""")
# It has more rounds than Mesa allows a pixel, so its inner loop is unrolled, with a remainder.
UNROLLED_LOOPS = showing("""
    it:
      type: code
      values:
        code: |
          float sum = 0.0;
          for (int i = 0; i < 200; i++) {
              if (sum < 0.0) break;
              for (int j = 0; j < 601; j++) sum += step(0.0, p.x + j / 601.0 - i / 200.0);
          }
          return sum / 120200.0;
""")

"""The targets that need no engine."""

import numpy as np
from engines.jobs import JOBS, assert_alike, shipped
from pictures import draw_glsl, textures

FLAT = [job for job in JOBS if not job.is_mesh]


def _set(each):
    values = {}
    for one, rows in each.changes:
        padded = [*rows, *np.zeros_like(one.rows)[len(rows) :]]
        values[one.name] = np.squeeze(np.array(padded, bool if one.type == "bool" else float)).tolist()
        values |= {one.length: len(rows)} if len(rows) < len(one.rows) else {}
    return values


def _drawn(each, source):
    job = each.job
    return draw_glsl(source, job.size, job.time, job.mouse, job.click, **textures(each.export), **_set(each))


def test_glsl330(tmp_path):
    exports = shipped("glsl330", tmp_path, ".frag", FLAT)
    assert_alike(exports, {each.job.name: _drawn(each, each.path.read_text()) for each in exports})


def _calling(each):
    """A shader of one's own, into which the function is pasted."""
    text, uniforms = each.path.read_text(), each.export.uniforms
    click = ["vec4(u_click.xy / u_resolution, u_click.zw)"] * ("vec4 u_click" in text)
    given = ["gl_FragCoord.xy / u_resolution", "u_resolution", "u_time", "u_mouse / u_resolution", *click]
    lengths = [one.length for one in uniforms if one.length in _set(each)]
    given += [*(one.name for one in uniforms), *lengths]
    return "\n".join(
        [
            "#version 330",
            "uniform vec2 u_resolution, u_mouse; uniform float u_time; uniform vec4 u_click; out vec4 seen;",
            *(f"uniform {one.declared}{' = ' * bool(one.literal)}{one.literal};" for one in uniforms),
            *(f"uniform float {name};" for name in lengths),
            text,
            f"void main() {{ seen = {each.job.name}({', '.join(given)}); }}",
        ]
    )


def test_glsl_function(tmp_path):
    exports = shipped("glsl_function", tmp_path, ".glsl")
    assert_alike(exports, {each.job.name: _drawn(each, _calling(each)) for each in exports})

"""The GLSL ES targets, in WebGL 1 and 2. Shadertoy and GameMaker cannot run here, so stand-ins add what they do."""

import base64
import re
from pathlib import Path

import numpy as np
import pytest
from engines.browser import browsing, picture
from engines.jobs import CHECKER, JOBS, LATE, LEAST_SHARE, Job, assert_alike, share_alike, shipped
from pictures import showing
from PIL import Image

import shadergraph
from shadergraph.document.images import STAND_IN

STAND_INS = Path(__file__).parent / "stand_ins"
CORNERS = "attribute vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }"
CORNERS_300 = f"#version 300 es\n{CORNERS.replace('attribute', 'in')}"
SHADERTOY = """#version 300 es
precision highp float;
uniform vec3 iResolution; uniform float iTime; uniform vec4 iMouse;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
%s
out vec4 outColor;
void main() { mainImage(outColor, gl_FragCoord.xy); }
"""
PRESSED = Job(
    "pressed",
    showing("""
    mouse: {type: mouse}
    click: {type: click}
    ball: {type: circle, values: {radius: 0.2}, wires: {center: mouse}}
    mark: {type: circle, values: {radius: 0.3}, wires: {center: click, color: click.held}}
    both: {type: smin, wires: {shapes: [ball, mark]}}
    own: {type: sprite}
    it: {type: fill, wires: {shape: both, background: own}}
    """),
)
ALL = [*JOBS, PRESSED]


@pytest.fixture(scope="module")
def page():
    with browsing(STAND_INS) as page:
        page.goto("/")
        for script in ("webgl.js", "gamemaker.js"):
            page.add_script_tag(url=script)
        yield page


def _pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def _texture(pixels, wrap=None):
    """With a way to wrap, it has mipmaps."""
    return {
        "wrap": wrap,
        "width": pixels.shape[1],
        "height": pixels.shape[0],
        "bytes": base64.b64encode(pixels.tobytes()).decode(),
    }


def _image(each, uniform):
    return _pixels(uniform.file if uniform.is_sprite else each.path.with_name(f"{each.path.stem}_{uniform.name}.png"))


def _in_pixels(job, position):
    return [part * side for part, side in zip(job.in_uv(position), job.size, strict=True)]


def _flat(rows):
    return np.ravel(rows).astype(float).tolist()


def _viewport(page, each, vertex, fragment, uniforms, textures):
    scene = {"size": each.job.size, "vertex": vertex, "fragment": fragment, "uniforms": uniforms, "textures": textures}
    return picture(page.evaluate("scene => drawViewport(scene)", scene))


def _plain(page, each, vertex):
    """Each parameter is set to what the comment beside it says."""
    job, text = each.job, each.path.read_text()
    uniforms = {"u_resolution": job.size, "u_time": [job.time % 64], "u_mouse": _in_pixels(job, job.mouse)}
    uniforms["u_click"] = [*_in_pixels(job, job.click.position), job.click.time % 64, 1]
    uniforms["u_epoch"] = [job.time // 64 * 64, job.click.time // 64 * 64]
    images = {one.name: _image(each, one) for one in each.export.uniforms if one.is_image}
    uniforms |= {f"size_of_{name}": pixels.shape[1::-1] for name, pixels in images.items()}
    for one in (one for one in each.export.uniforms if not one.is_image):
        default = re.search(rf'{re.escape(one.declared)};  // (.*?)(, from | \("|$)', text, re.MULTILINE)[1]
        rows = re.findall(r"\((.*?)\)", default) or [{"true": "1", "false": "0"}.get(default, default)]
        rows = rows[0].split(", ") if len(rows) < len(one.rows) else rows  # A list of floats has no brackets.
        uniforms[one.name] = _flat([np.resize(np.array(row.split(","), float), len(one.rows[0])) for row in rows])
    uniforms |= {one.name: _flat(rows) for one, rows in each.changes}
    uniforms |= {one.length: [len(one.rows) - len(rows)] for one, rows in each.changes if one.length}
    wraps = dict(re.findall(r"sampler2D (\w+);.*with mipmaps, and set to (\w+)", text))
    return _viewport(
        page, each, vertex, text, uniforms, {name: _texture(images[name], wraps.get(name)) for name in images}
    )


@pytest.mark.parametrize(
    ("target", "version", "vertex"), [("essl300", "webgl2", CORNERS_300), ("essl100", "webgl", CORNERS)], ids=[300, 100]
)
def test_plain(page, tmp_path, target, version, vertex):
    page.evaluate("version => { openContext(version); gl.getExtension('OES_standard_derivatives'); }", version)
    exports = shipped(target, tmp_path, ".frag", [*ALL, *LATE])
    assert len(exports) == len(LATE) + sum(
        not job.is_mesh and (job.name, target) != ("mipmaps", "essl100") for job in ALL
    )
    assert_alike(exports, {each.job.name: _plain(page, each, vertex) for each in exports})


def test_without_mipmaps_a_small_image_does_not_shimmer(page, tmp_path):
    page.evaluate("openContext('webgl')")
    job = Job("small", showing(f"it: {{type: image, values: {{file: '{CHECKER}', radius: 0.17, wrap: repeat}}}}"))
    alpha = _plain(page, *shipped("essl100", tmp_path, ".frag", [job]), CORNERS)[..., 3]
    assert abs(alpha.mean() - 155) < 3 and alpha.std() < 25


def _shadertoy(page, each, mouse=None):
    """Its parameters are changed by typing over their constants."""
    job, text = each.job, each.path.read_text()
    for one, rows in each.changes:
        items = ", ".join(f"{one.type}({', '.join(map(str, row))})" for row in rows)
        literal = f"{one.type}[]({items})" if one.kind == "list" else items
        text = re.sub(rf"(const {re.escape(one.declared)} =)[^;]*", rf"\1 {literal}", text)
    x, y = _in_pixels(job, job.click.position)
    uniforms = {"iResolution": [*job.size, 1], "iTime": [job.time]}
    uniforms["iMouse"] = mouse or [*_in_pixels(job, job.mouse), x, -y]
    images = [one for one in each.export.uniforms if one.is_image]
    channels = {f"iChannel{index}": _texture(_image(each, one)[::-1], one.wrap) for index, one in enumerate(images)}
    return _viewport(page, each, CORNERS_300, SHADERTOY % text, uniforms, channels)


def _over_black(pixels):
    return np.dstack([pixels[..., :3] * (pixels[..., 3:] / 255), np.full(pixels.shape[:2], 255)])


def test_shadertoy(page, tmp_path):
    page.evaluate("openContext('webgl2')")
    exports = shipped("shadertoy", tmp_path, ".glsl", [job for job in ALL if job.name != "list_short"])
    shares = {each.job.name: share_alike(_over_black(each.job.expected), _shadertoy(page, each)) for each in exports}
    assert not {name: share for name, share in shares.items() if share < LEAST_SHARE}
    untouched = _over_black(shadergraph.render(PRESSED.graph, PRESSED.size))
    assert share_alike(untouched, _shadertoy(page, exports[-1], [0, 0, 0, 0])) >= LEAST_SHARE


@pytest.mark.parametrize(
    ("target", "nodes", "node"),
    [
        ("shadertoy", "press: {type: click}\nit: {type: reroute, wires: {input: press.age}}", "press"),
        ("gamemaker", "p: {type: position}\nit: {type: fwidth, wires: {x: p}}", "it"),
        (
            "shadertoy",
            "".join(f"image{index}: {{type: image}}\n" for index in range(5))
            + "it: {type: layers, wires: {layers: [image0, image1, image2, image3, image4]}}",
            r"image\d",
        ),
    ],
    ids=["click", "fwidth", "images"],
)
def test_refusals(tmp_path, target, nodes, node):
    with pytest.raises(shadergraph.ShadergraphError, match=rf"'{node}'.*These targets can: glsl330"):
        shadergraph.export(showing(nodes), tmp_path / "shader", target)
    assert not [*tmp_path.iterdir()]


def _sprite(pixels):
    """Cropped, and among others on a page."""
    box = np.add(Image.fromarray(pixels[..., 3]).getbbox(), (-1, -1, 1, 1))  # An edge fades into the pixel beside it.
    left, top, right, bottom = box.clip(0, pixels.shape[1::-1] * 2).tolist()
    kept = pixels[top:bottom, left:right]
    page = np.pad(kept, [(9, 23 + -len(kept) % 32), (20, 12 + -kept.shape[1] % 32), (0, 0)], constant_values=255)
    sprite = {"size": pixels.shape[1::-1], "kept": [left, top, right - left, bottom - top], "corner": [20, 9]}
    return sprite | {"page": _texture(page)}


def _gamemaker(page, each, is_turned=False, **set_later):
    """An instance that fills a room, which is shown at twice its size. Turned, it is a quarter anticlockwise."""
    job, script, own = each.job, each.path.with_suffix(".gml").read_text(), _pixels(STAND_IN)
    own = next((_image(each, one) for one in each.export.uniforms if one.is_sprite), own)
    (width, height), shown = np.divide(job.size, 2), job.size[:: -1 if is_turned else 1]

    def in_room(u, v):
        return ((1 - v) * height, (1 - u) * width) if is_turned else (u * width, (1 - v) * height)

    def frame(seconds, position, button):
        x, y = in_room(*job.in_uv(position))
        return {"current_time": 1000 * seconds, "mouse_x": x, "mouse_y": y, "button": button}

    variables = dict(zip("xy", in_room(0.25, 0.5), strict=True))
    variables |= {"sprite_xoffset": width / 4, "sprite_yoffset": height / 2, "image_angle": 90 * is_turned}
    variables |= {"sprite_width": width, "image_xscale": width / own.shape[1], "room_width": shown[0] / 2}
    variables |= {"sprite_height": height, "image_yscale": height / own.shape[0], "application_surface": shown}
    variables |= {"sprite_index": _sprite(own), "image_index": 0, "image_blend": 0xFFFFFF, "image_alpha": 1}
    for file, name in re.findall(r"// Import (.*) as a sprite called (\w+)", script):
        variables[name] = _sprite(_pixels(each.path.with_name(file)))
    scene = {
        "name": re.search(r"shd_\w+", each.path.read_text())[0],
        "vertex": each.path.with_suffix(".vsh").read_text(),
        "fragment": each.path.read_text(),
        "script": script,
        "variables": variables | set_later,
        "frames": [frame(job.click.time, job.click.position, "pressed"), frame(job.time, job.mouse, "held")],
        "changes": {one.name: rows[0][0] if np.size(rows) == 1 else _flat(rows) for one, rows in each.changes},
    }
    return picture(page.evaluate("scene => drawRoom(scene)", scene))


def test_gamemaker(page, tmp_path):
    page.evaluate("openContext('webgl')")
    exports = shipped("gamemaker", tmp_path, ".fsh", [*ALL, *LATE])
    assert_alike(exports, {each.job.name: _gamemaker(page, each) for each in exports})


def test_gamemaker_turns_tints_and_fades(page, tmp_path):
    page.evaluate("openContext('webgl')")
    [each] = shipped("gamemaker", tmp_path, ".fsh", [PRESSED])
    pixels = _gamemaker(page, each, is_turned=True, image_blend=0x3399FF, image_alpha=0.5)
    assert share_alike(np.rot90(PRESSED.expected) * (1, 0.6, 0.2, 0.5), pixels) >= LEAST_SHARE

"""Unity and Unreal cannot run here. Their files are compiled whole, inside stand-ins for what the engines add."""

import re
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from engines import slang
from engines.jobs import JOBS, LATE, LONG_LIST, SHORT_LIST, Job, assert_alike, share_alike, shipped
from pictures import showing
from PIL import Image, ImageColor

GAMMA = "UNITY_COLORSPACE_GAMMA"
# The colour space touches only what goes in and comes out, so the gamma one is spared most nodes.
IN_GAMMA = [job for job in JOBS if not job.name.startswith("node_") or job.name in ("node_image", "node_sprite")]
# Every sprite lies in an atlas four times as wide and high, between these left, first, right and last edges.
REGION = (0.25, 0.125, 0.5, 0.375)
WHITE = (1, 1, 1, 1)
POINTED = Job(
    "pointed at",
    showing("""
    mouse: {type: mouse}
    click: {type: click}
    ball: {type: circle, values: {radius: 0.2}, wires: {center: mouse}}
    mark: {type: circle, wires: {center: click, radius: click.age, color: click.held}}
    both: {type: smin, wires: {shapes: [ball, mark]}}
    own: {type: sprite}
    it: {type: fill, wires: {shape: both, background: own}}
    """),
)


def _linear(colors):
    rgb = np.array(colors, float)[..., :3]
    rgb = np.where(rgb < 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return np.concatenate([rgb, np.array(colors)[..., 3:]], axis=-1)


def _shown(pixels, is_linear):
    rgb = pixels[..., :3].clip(0, 1)
    if is_linear:
        rgb = np.where(rgb < 0.0031308, rgb * 12.92, 1.055 * rgb ** (1 / 2.4) - 0.055)
    return np.rint(np.dstack([rgb, pixels[..., 3]]) * 255)


def _texture(path, is_linear, is_bottom_up, in_atlas):
    with Image.open(path) as image:
        pixels = np.asarray(image.convert("RGBA"))[:: -1 if is_bottom_up else 1] / 255
    if in_atlas:
        height, width = pixels.shape[:2]
        extruded = np.pad(pixels, [(1, 1), (1, 1), (0, 0)], "edge")  # As a packer does, for the sampler.
        margins = np.array([(height // 2, height * 5 // 2), (width, 2 * width), (1, 1)]) - 1
        pixels = np.pad(extruded, margins, constant_values=1)
    return _linear(pixels) if is_linear else pixels


def _corners(is_bottom_up=True, color=WHITE, region=REGION):
    left, first, right, last = region
    bottom, top = (first, last) if is_bottom_up else (last, first)
    positions = [(-1, -1, 0, 1), (1, -1, 0, 1), (-1, 1, 0, 1), (1, 1, 0, 1)]
    return [positions, [color] * 4, [(left, bottom), (right, bottom), (left, top), (right, top)]]


def _set_by_the_game(each):
    job, click = each.job, each.job.click
    values = {"u_region": REGION, "u_time": job.time, "u_mouse": job.in_uv(job.mouse)}
    values["u_click"] = (*job.in_uv(click.position), click.time, click.is_held)
    for uniform, rows in each.changes:
        names = [f"item{index}_of_{uniform.name}" for index in range(len(rows))]
        values |= zip(names if uniform.kind == "list" else [uniform.name], rows, strict=True)
        if len(rows) < len(uniform.rows):
            values[f"item{len(rows)}_of_{uniform.name}"] = (1e30, 0)
            values |= {
                uniform.name: np.pad(rows, [(0, len(uniform.rows) - len(rows)), (0, 2)]),
                uniform.length: len(rows),
            }
    return values


def _sprite(each):
    return next(one.file for one in each.export.uniforms if one.is_sprite)


def _unity(each, defined=(), color=WHITE, **set_later):
    """A material starts with the shader's Properties, and a linear project decodes its colours and textures."""
    text, is_linear = each.path.read_text(), GAMMA not in defined
    form = r'^ +(?:\[\w+] )?(\w+) \("[^"]*", (Float|Color|Vector|2D|Range\([-\d., ]+\))\) = (.*)$'
    properties = re.findall(form, text, re.MULTILINE)
    assert len(properties) == re.search(r"Properties \{\n(.*?)^    }", text, re.DOTALL | re.MULTILINE)[1].count("\n")
    values = {"_Time": (0, each.job.time, 0, 0), "_UIVertexColorAlwaysGammaSpace": 0, "_ClipRect": (0, 0, 0, 0)}
    values |= {"_UIMaskSoftnessX": 0, "_UIMaskSoftnessY": 0}
    given = _set_by_the_game(each)
    values |= {
        one.name: given.get(one.name, np.zeros((len(one.rows), 4))) for one in each.export.uniforms if one.length
    }
    for name, type, default in properties:
        if type != "2D":
            value = given.get(name.lstrip("_"), [float(part) for part in default.strip("()").split(",")])
            values[name] = _linear(value) if type == "Color" and is_linear else value
        elif name != "_MainTex":
            values[name] = _texture(each.path.with_name(default.split("// ")[1]), is_linear, True, False)
        elif "_MainTex" in each.export.images:
            values[name] = _texture(_sprite(each), is_linear, True, True)
    program = each.path.with_suffix(".hlsl")
    program.write_text(re.sub(r"#pragma .*", "", re.search(r"CGPROGRAM\n(.*)ENDCG", text, re.DOTALL)[1]))
    pixels = slang.draw(slang.compiled(program, defined), each.job.size, _corners(color=color), values | set_later)
    assert "Blend One OneMinusSrcAlpha" in text
    return _shown(np.dstack([pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-9), pixels[..., 3]]), is_linear)


def _inputs(each, is_linear, is_bottom_up):
    """The type and the value of each input, as someone would set them up who followed the file's header."""
    types, values, given = {}, {}, _set_by_the_game(each)
    for name, type, about in re.findall(r"^//   (\w+) +(\w+(?: \w+)?)  +(.*)$", each.path.read_text(), re.MULTILINE):
        types[name], default = type, about.split(" (")[0]
        if type.startswith("Texture"):
            is_sprite = default == "the sprite's texture"
            file = _sprite(each) if is_sprite else each.path.with_name(default)
            values[name] = _texture(file, is_linear, is_bottom_up, is_sprite)
        elif default.startswith("#"):
            color = given.get(name, np.array(ImageColor.getrgb(default)) / 255)
            values[name] = _linear(color) if is_linear else color
        elif name != "texture_uv":
            values[name] = given[name] if name in given else [float(part) for part in default.split(",")]
    return types, {f"given{list(types).index(name)}": value for name, value in values.items()}


def _in_material(each, types, code, defined=()):
    uniforms = "".join(f"uniform {type} given{index};\n" for index, type in enumerate(types) if index)
    main = f"float4 pixel_stage(Varyings at) : SV_Target {{ float2 given0 = at.uv; {code[1]} }}"
    program = each.path.with_suffix(".material.hlsl")
    program.write_text(f'#include "material.hlsl"\n{uniforms}{code[0]}\n{main}')
    return slang.compiled(program, defined)


def _shader_graph(each, defined=()):
    ports, values = _inputs(each, GAMMA not in defined, is_bottom_up=True)
    types = [each.replace("Float", "float").replace("Vector ", "float").replace(" ", "") for each in ports.values()]
    given = [f"held(given{index})" if type == "Texture2D" else f"given{index}" for index, type in enumerate(types)]
    name = re.search(r'"(\w+)" as its Name', each.path.read_text())[1]
    code = f'#include "{each.path.name}"\n' * 2, f"float4 seen; {name}_float({', '.join(given)}, seen); return seen;"
    pixels = slang.draw(_in_material(each, types, code, defined), each.job.size, _corners(), values)
    return _shown(pixels, GAMMA not in defined)


def _unreal(each):
    types, values = _inputs(each, is_linear=True, is_bottom_up=False)
    declared = "".join(f", {type} {name}" for name, type in types.items())
    given = "".join(f", given{index}" for index in range(len(types)))
    for name in (name for name, type in types.items() if type == "Texture2D"):
        declared, given = f"{declared}, SamplerState {name}Sampler", f"{given}, engine_sampler"
    code = (
        f"float4 CustomExpression0(FMaterialPixelParameters Parameters{declared})\n{{\n{each.path.read_text()}\n}}",
        f"FMaterialPixelParameters made; made.SvPosition = at.position; return CustomExpression0(made{given});",
    )
    stages = _in_material(each, types.values(), code)
    repeats = "tiling: Wrap" in each.path.read_text()
    return _shown(slang.draw(stages, each.job.size, _corners(is_bottom_up=False), values, repeats), is_linear=True)


@pytest.mark.parametrize(("defined", "jobs"), [([], JOBS), ([GAMMA], IN_GAMMA)], ids=["linear", "gamma"])
@pytest.mark.parametrize(
    ("target", "suffix", "drawn"),
    [("unity", ".shader", _unity), ("unity_function", ".hlsl", _shader_graph)],
    ids=["shader", "function"],
)
def test_unity(tmp_path, target, suffix, drawn, defined, jobs):
    exports = shipped(target, tmp_path, suffix, [*jobs, POINTED])
    assert_alike(exports, {each.job.name: drawn(each, defined) for each in exports})


def test_unreal(tmp_path):
    exports = shipped("unreal", tmp_path, ".hlsl", [*JOBS, POINTED])
    assert_alike(exports, {each.job.name: _unreal(each) for each in exports})


@pytest.mark.parametrize("softness", [0, 0.8])
def test_unity_tints_fades_and_masks(tmp_path, softness):
    [each] = shipped("unity", tmp_path, ".shader", [POINTED])
    expected = POINTED.expected * (1, 0.5, 0.25, 0.5)
    # As Unity's UI shader: twice the way in from the nearest edge, over the softness and two pixels.
    x = (np.arange(96) + 0.5) / 48 - 1
    expected[..., 3] *= np.clip((1 - abs(2 * x - 1)) / (softness + 2 / 48), 0, 1)
    defined = [GAMMA, "UNITY_UI_CLIP_RECT", "UNITY_UI_ALPHACLIP"]
    mask = {"_ClipRect": (0, -2, 1, 2), "_UIMaskSoftnessX": softness}
    pixels = _unity(each, defined, (1, 0.5, 1, 0.5), _RendererColor=(1, 1, 0.25, 1), **mask)
    assert share_alike(expected, pixels) == 1


@pytest.mark.parametrize(("x", "y"), [(-1, 1), (1, -1)])
def test_unity_flips(tmp_path, x, y):
    [each] = shipped("unity", tmp_path, ".shader", [POINTED])
    assert share_alike(POINTED.expected[::y, ::x], _unity(each, [GAMMA], _Flip=(x, y, 1, 1))) == 1


def test_unity_decodes_the_tint_of_a_canvas_that_keeps_it_in_gamma(tmp_path):
    [each] = shipped(
        "unity", tmp_path, ".shader", [Job("white", showing("it: {type: color, values: {value: '#ffffff'}}"))]
    )
    assert (_unity(each, color=(0.2, 0.4, 0.6, 1), _UIVertexColorAlwaysGammaSpace=1) == (51, 102, 153, 255)).all()


def test_a_word_of_shaderlab_is_never_a_property(tmp_path):
    graph = showing("""
    blend: {type: parameter, values: {value: 1.0e-7}}
    Offset: {type: parameter, values: {value: "#336699"}}
    it: {type: add, wires: {a: blend, b: Offset}}
    """)
    [each] = exports = shipped("unity", tmp_path, ".shader", [Job("words", graph)])
    assert re.search(r'_blend \("blend", .*\) = 0\.0000001\n +_Offset \("Offset", Color', each.path.read_text())
    assert_alike(exports, {"words": _unity(each)})


def _sent_by_companion(each, component="Image", input="ENABLE_INPUT_SYSTEM", places=()):
    folder, job = each.path.parent, each.job
    scene, sources = folder / "scene.exe", [Path(__file__).parent / "stand_ins/Unity.cs", *folder.glob("*.cs")]
    subprocess.run(["mcs", f"-define:{input}", f"-out:{scene}", *sources], check=True)
    words = [sources[1].stem.replace(" ", "_"), component, job.click.time, job.time, *np.ravel(places)]
    printed = subprocess.check_output(["mono", scene, *map(str, words)], text=True)
    return {name: [*map(float, numbers)] for name, *numbers in map(str.split, printed.splitlines())}


@pytest.mark.parametrize("component", ["SpriteRenderer", "Image"])
@pytest.mark.parametrize("input", ["ENABLE_LEGACY_INPUT_MANAGER", "ENABLE_INPUT_SYSTEM"])
def test_unity_companion(tmp_path, component, input):
    [each] = shipped("unity", tmp_path, ".shader", [POINTED])
    sent = _sent_by_companion(each, component, input)
    assert sent.keys() == {"u_region", "u_mouse", "u_click", "u_clock"}
    assert_alike([each], {POINTED.name: _unity(each, **sent)})


@pytest.mark.parametrize("job", LATE, ids=lambda job: job.name)
def test_unity_moves_evenly_after_a_year(tmp_path, job):
    [each] = shipped("unity", tmp_path, ".shader", [job])
    assert_alike([each], {job.name: _unity(each, **_sent_by_companion(each))})


def test_unity_takes_a_list_as_one_array(tmp_path):
    [each] = shipped("unity", tmp_path, ".shader", [Job("list", showing(LONG_LIST))])
    short, whole = (replace(each.job, changed={"places": SHORT_LIST * times}) for times in (1, 3))
    assert share_alike(short.expected, _unity(each, **_sent_by_companion(each, places=SHORT_LIST))) == 1
    assert share_alike(whole.expected, _unity(each, places=np.pad(SHORT_LIST * 3, [(0, 0), (0, 2)]))) == 1

"""One scene gives one picture: live and exported, with the passes on and off, and wherever and however large it is."""

from functools import cache

import numpy as np
import pytest
from optics import camera_rays, hit_sphere, unit
from pictures import draw_glsl, gpu_colors, showing

from shadergraph.optimiser.passes import passes_off
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

SIZE = (96, 64)
EYE, TARGET = np.array([0.8, 1.2, 3.6]), np.array([0.0, 0.1, 0.0])
ORIGIN, REMOTE = (0, 0, 0), (1000, -300, 700)
MATERIALS = {
    "default": "",
    "shadow": "look: {type: soft_shadow, wires: {shape: scene}}",
    "occlusion": "look: {type: occlusion, wires: {shape: scene}}",
    "studio": "look: {type: studio, wires: {shape: scene}}",
    "jelly": "look: {type: jelly, wires: {shape: scene}}",
    "fog": "lit: {type: phong}\nlook: {type: fog, values: {@}, wires: {input: lit}}",
    "reflection": "lit: {type: diffuse}\nlook: {type: reflection, wires: {input: lit}}",
}


def routes(graph, size=SIZE):
    """The live picture and the exported one, in levels."""
    live = 255 * gpu_colors(LiveShader(graph), Frame(size, 1.0)).clip(0, 1)
    return live, draw_glsl(generate(graph).text, size, 1.0).astype(float)


def share_over(levels, a, b):
    return np.mean(abs(a - b).max(axis=-1) > levels)


def still_life(material, scale=1, place=ORIGIN, view="raymarch"):
    """Every length is multiplied out, as by someone who works in other units."""

    def at(*point):
        return (scale * np.array(point, float) + place).tolist()

    camera = f"eye: {at(*EYE)}, target: {at(*TARGET)}"
    look = ", material: look" * bool(MATERIALS[material])
    fixed = f"level: 0, inside: below, stride: {0.05 * scale}"
    return showing(f"""
ball: {{type: sphere, values: {{center: {at(-0.3, 0, 0)}, radius: {0.5 * scale}, color: "#ff6b54"}}}}
head: {{type: sphere, values: {{center: {at(0.2, 0.5, 0)}, radius: {0.3 * scale}, color: "#ffc53d"}}}}
blob: {{type: smin, values: {{k: {0.2 * scale}}}, wires: {{shapes: [ball, head]}}}}
box: {{type: cube, values: {{center: {at(0.9, -0.2, 0.4)}, size: {[0.6 * scale] * 3}, rounding: {0.05 * scale}}}}}
floor: {{type: plane, values: {{center: {at(0, -0.5, 0)}}}}}
scene: {{type: union, wires: {{shapes: [blob, box, floor]}}}}
{MATERIALS[material].replace("@", f"start: {2 * scale}, density: {0.25 / scale}")}
raymarch: {{type: raymarch, values: {{{camera}}}, wires: {{shape: scene{look}}}}}
march: {{type: march, values: {{{camera}, {fixed}}}, wires: {{field: scene{look}}}}}
it: {{type: reroute, wires: {{input: {view}}}}}""")


@cache
def reference(material, view):
    with passes_off():
        return routes(still_life(material, view=view))[0]


@pytest.mark.parametrize(("scale", "place"), [(1, REMOTE), (0.01, ORIGIN), (100, ORIGIN), (0.001, (3, 2, 1))])
@pytest.mark.parametrize(
    ("material", "view"), [*((each, "raymarch") for each in MATERIALS), ("default", "march"), ("studio", "march")]
)
def test_a_scene_looks_the_same_anywhere_and_in_any_units(material, view, scale, place):
    for found in routes(still_life(material, scale, place, view)):
        assert share_over(2, found, reference(material, view)) < 0.003


def swarm(shape, scale=1, place=ORIGIN):
    camera = f"eye: {np.add(place, (0, scale, 3 * scale)).tolist()}, target: {[*place]}"
    return showing(f"""
        path: {{type: wiggle, values: {{reach: [1, 0.8, 0.8]}}}}
        ball: {{type: sphere, values: {{radius: 0.08}}, wires: {{center: path}}}}
        swarm: {{type: copies, values: {{count: 40, k: 0.2}}, wires: {{input: ball}}}}
        wider: {{type: squash, values: {{factor: [1.3, 0.8, 1]}}, wires: {{input: swarm}}}}
        sized: {{type: scale, values: {{factor: {scale}}}, wires: {{input: {shape}}}}}
        moved: {{type: move, values: {{offset: {[*place]}}}, wires: {{input: sized}}}}
        it: {{type: raymarch, values: {{{camera}}}, wires: {{shape: moved}}}}""")


def test_a_scene_that_is_dragged_far_away_looks_the_same_in_the_same_shader():
    shader = LiveShader(still_life("reflection"))
    assert shader.adopt(still_life("reflection", place=REMOTE))
    found = 255 * gpu_colors(shader, Frame(SIZE, 1.0)).clip(0, 1)
    assert share_over(2, found, reference("reflection", "raymarch")) < 0.003


@pytest.mark.parametrize("scale", [1, 0.01])
@pytest.mark.parametrize("shape", ["swarm", "wider"])
def test_leaving_out_far_shapes_moves_no_hit(shape, scale):
    live, exported = routes(swarm(shape, scale), (160, 120))
    hits = abs(exported[..., 0] - 26) > 1
    assert hits.sum() > 2000 and share_over(1.5, live[hits], exported[hits]) < 0.005


@pytest.mark.parametrize(("scale", "place"), [(1, ORIGIN), (1, REMOTE), (0.01, ORIGIN), (100, ORIGIN)])
def test_depths_and_normals_are_those_of_a_true_sphere(scale, place):
    def seen(output):
        camera = f"eye: {(scale * EYE + place).tolist()}, target: {[*place]}"
        graph = showing(f"""
            ball: {{type: sphere, values: {{radius: {0.8 * scale}}}}}
            moved: {{type: move, values: {{offset: {[*place]}}}, wires: {{input: ball}}}}
            view: {{type: raymarch, values: {{{camera}}}, wires: {{shape: moved}}}}
            it: {{type: reroute, wires: {{input: view.{output}}}}}""")
        return gpu_colors(LiveShader(graph), Frame(SIZE))[..., :3]

    rays = camera_rays(SIZE, EYE, np.zeros(3), 45)
    depth, passes = hit_sphere(EYE, rays, np.zeros(3), 0.8)
    on = passes < -0.1
    assert abs(seen("depth")[..., 0] / scale - depth)[on].max() < 0.0015
    assert abs(seen("normal") - unit(EYE + rays * depth[..., None]))[on].max() < 0.002


@pytest.mark.parametrize("share", [0.02, 100])
def test_a_target_that_only_aims_the_camera_leaves_the_things_in_view_as_they_are(share):
    def aimed(target):
        camera = f"eye: {EYE.tolist()}, target: {target.tolist()}"
        return showing(f"""
            ball: {{type: sphere}}
            slab: {{type: cube, values: {{center: [0, -0.6, 0], size: [2, 0.2, 2]}}}}
            scene: {{type: union, wires: {{shapes: [ball, slab]}}}}
            look: {{type: studio, wires: {{shape: scene}}}}
            it: {{type: raymarch, values: {{{camera}}}, wires: {{shape: scene, material: look}}}}""")

    found, expected = (routes(aimed(EYE * (1 - each)))[0] for each in (share, 1))
    assert share_over(8, found, expected) < 0.03


@pytest.mark.parametrize(
    "view",
    ["raymarch, wires: {shape: floor, material: slope}", "march, wires: {field: depth, material: slope}"],
    ids=["raymarch", "march"],
)
def test_a_hit_moves_from_pixel_to_pixel_within_the_surface(view):
    code = "in vec3 at; return vec3(pixel_gradient(at.z), pixel_dx(at.x));"
    graph = showing(f"""
        floor: {{type: plane}}
        depth: {{type: code, values: {{code: "return -p.y;"}}}}
        place: {{type: position}}
        slope: {{type: code, values: {{code: "{code}"}}, wires: {{at: place}}}}
        it: {{type: {view}, values: {{eye: [1, 2, 2], background: "#000"}}}}""")
    eye, fine = np.array([1.0, 2, 2]), 101
    rays = camera_rays((24 * fine, 16 * fine), eye, np.zeros(3), 45)
    places = eye - rays * 2.5 / rays[..., 1:2]
    down, right = (fine * each[fine // 2 :: fine, fine // 2 :: fine] for each in np.gradient(places, axis=(0, 1)))
    expected = np.stack([right[..., 2], -down[..., 2], right[..., 0]], axis=-1)
    found = gpu_colors(LiveShader(graph), Frame((24, 16)))[..., :3]
    assert np.allclose(found[4:], expected[4:], rtol=0.01, atol=0.001)


def test_a_distant_target_leaves_near_normals_fine():
    graph = showing("""
        ball: {type: sphere}
        warped: {type: code, values: {code: "in float d; return d + 1e-9 * floor(p.x);"}, wires: {d: ball}}
        view: {type: raymarch, values: {eye: [0, 0, 3], target: [0, 0, -5000]}, wires: {shape: warped}}
        it: {type: reroute, wires: {input: view.normal}}""")
    eye = np.array([0.0, 0, 3])
    rays = camera_rays(SIZE, eye, np.zeros(3), 45)
    depth, passes = hit_sphere(eye, rays, np.zeros(3), 0.5)
    found = gpu_colors(LiveShader(graph), Frame(SIZE))[..., :3]
    assert abs(found - unit(eye + rays * depth[..., None]))[passes < -0.1].max() < 0.02

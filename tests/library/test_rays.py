"""Raymarching and light, against rays and spheres worked out in closed form."""

import numpy as np
import pytest
from optics import camera_rays, hit_sphere, phong, unit
from pictures import at, difference, gpu_colors, graph_of, numbers_of, picture, positions, showing

import shadergraph
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

SIZE = (64, 48)
EYE, TARGET, CENTER = np.array([1.0, 2.0, 2.5]), np.array([0.1, 0.0, -0.2]), np.array([0.3, -0.1, 0.2])
CAMERA = f"eye: {EYE.tolist()}, target: {TARGET.tolist()}, fov: 50"
BALL = f'ball: {{type: sphere, values: {{center: {CENTER.tolist()}, radius: 0.8, color: "#cc6633"}}}}\n'
RAYS = camera_rays(SIZE, EYE, TARGET, 50)
DEPTH, PASSES = hit_sphere(EYE, RAYS, CENTER, 0.8)
AT = EYE + RAYS * DEPTH[..., None]
NORMAL, ON, OFF = unit(AT - CENTER), PASSES < -0.03, PASSES > 0.01
BASE, LIGHT = np.array([0.8, 0.4, 0.2]), unit(np.array([-0.55, 0.75, 0.55]))


def seen(nodes, output, view=f"raymarch, values: {{{CAMERA}}}, wires: {{shape: ball}}", size=SIZE):
    graph = graph_of(f"{nodes}\nview: {{type: {view}}}\nout: {{type: output, wires: {{color: view.{output}}}}}")
    return gpu_colors(LiveShader(graph), Frame(size))[..., :3]


@pytest.mark.parametrize(
    "view",
    [
        f"raymarch, values: {{{CAMERA}}}, wires: {{shape: ball}}",
        f'march, values: {{{CAMERA}, level: 0, inside: below, paint: "#cc6633"}}, wires: {{field: ball}}',
    ],
    ids=["raymarch", "march"],
)
def test_every_output(view):
    expected = {
        "hit": 1 + 0 * AT,
        "normal": NORMAL,
        "position": AT,
        "depth": DEPTH[..., None],
        "view": RAYS,
        "color": BASE + 0 * AT,
    }
    for output, numbers in expected.items():
        found = seen(BALL, output, view)
        assert np.isfinite(found).all() and difference(found[ON], numbers[ON]) < 0.006, output
    assert seen(BALL, "hit", view)[OFF].max() == 0 and ON.sum() > 300


def test_the_fixed_march_unrefined_stops_at_its_first_step_inside():
    view = f"march, values: {{{CAMERA}, level: 0, inside: below, stride: 0.11, refine: false}}, wires: {{field: ball}}"
    assert np.mean(abs(seen(BALL, "depth", view)[ON][:, 0] - np.ceil(DEPTH[ON] / 0.11) * 0.11) < 1e-4) > 0.99


@pytest.mark.parametrize("type", ["raymarch, wires: {shape: ball}", "march, wires: {field: ball}"])
@pytest.mark.parametrize(
    "camera",
    ["eye: [0, 3, 0]", "eye: [0, -3, 0]", "eye: [0, 0, 0]", "eye: [0, 0, 0], target: [1, 0, 0]", "fov: 0", "fov: 180"],
)
def test_awkward_cameras_give_no_nan(type, camera):
    for output in ("picture", "normal"):
        assert np.isfinite(seen("ball: {type: sphere}", output, f"{type}, values: {{{camera}}}", (9, 9))).all()


def test_looking_straight_down_keeps_x_to_the_right():
    view = "raymarch, values: {eye: [0, 3, 0]}, wires: {shape: ball}"
    hit = seen("ball: {type: sphere, values: {center: [0.7, 0, -0.7], radius: 0.3}}", "hit", view)[..., 0]
    assert hit[:24, 32:].sum() == hit.sum() > 50


def test_the_outline_is_smoothed_but_hit_is_not():
    view = f'raymarch, values: {{{CAMERA}, material: "#ffffff", background: "#000000"}}, wires: {{shape: ball}}'
    shades = seen(BALL, "picture", view)[..., 0]
    assert np.sum((shades > 0.05) & (shades < 0.95)) > 50 and set(seen(BALL, "hit").ravel()) == {0, 1}


TO_LAMP = np.array([2.0, 1.0, 2.0]) - AT
FACING = np.maximum((NORMAL * LIGHT).sum(axis=-1, keepdims=True), 0)
GRAZE = 1 + (NORMAL * RAYS).sum(axis=-1, keepdims=True)


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("it: {type: diffuse}", BASE * FACING),
        ("it: {type: specular, values: {exponent: 8}}", phong(NORMAL, RAYS, LIGHT, 8)[1]),
        ("it: {type: phong}", BASE * (0.2 + 0.8 * FACING) + 0.6 * phong(NORMAL, RAYS, LIGHT, 32)[1]),
        ('it: {type: ambient, values: {above: "#fff", below: "#000"}}', BASE * (1 + NORMAL[..., 1:2]) / 2),
        ('it: {type: fresnel, values: {rim: "#fff", power: 2}}', BASE + (1 - BASE) * GRAZE**2),
        (
            'it: {type: fog, values: {haze: "#000", start: 1, density: 0.5}}',
            BASE * np.exp(0.5 - 0.5 * DEPTH[..., None]),
        ),
        ("it: {type: surface}", NORMAL),
        ("it: {type: position}", AT),
        (
            "sun: {type: sun, values: {around: 90, height: 30}}\nit: {type: diffuse, wires: {light: sun}}",
            BASE * phong(NORMAL, RAYS, np.array([0.75**0.5, 0.5, 0]), 1)[0],
        ),
        (
            'lamp: {type: point_light, values: {place: [2, 1, 2], tint: "#fff", strength: 1, reach: 2}}\n'
            "it: {type: diffuse, wires: {light: lamp, light_color: lamp.color}}",
            BASE * phong(NORMAL, RAYS, unit(TO_LAMP), 1)[0] / (1 + (TO_LAMP**2).sum(axis=-1, keepdims=True) / 4),
        ),
        (
            's: {type: surface}\nit: {type: reflection, values: {input: "#fff", metal: 1}, wires: {sky: s.view}}',
            RAYS + 2 * (1 - GRAZE) * NORMAL,
        ),
    ],
    ids=lambda each: each.split("it: {type: ")[1][:20] if isinstance(each, str) else "",
)
def test_materials(nodes, expected):
    view = f"raymarch, values: {{{CAMERA}}}, wires: {{shape: ball, material: it}}"
    assert difference(seen(BALL + nodes, "picture", view)[ON], (expected + 0 * AT)[ON]) < 0.015


def test_toon_has_as_many_tones_as_steps():
    view = f"raymarch, values: {{{CAMERA}}}, wires: {{shape: ball, material: it}}"
    reds = seen(BALL + "it: {type: toon, values: {steps: 4, highlight: 0, ink: 0}}", "picture", view)[ON][:, 0]
    counts = np.sort(np.unique(reds.round(3), return_counts=True)[1])
    assert counts[-4:].sum() > 0.93 * len(reds) and counts[-4] > 15


GROUND = """
p: {type: position}
xyz: {type: split, wires: {vector: p}}
ball: {type: sphere, values: {center: [0, 0.5, 0]}}
scene: {type: union, wires: {shapes: [ball, xyz.y]}}
"""


def on_the_ground(material):
    """The material's value on the plane y = 0, and the x and z there, where the ball does not hide it."""
    eye, view = np.array([0.0, 4, 3]), "raymarch, values: {eye: [0, 4, 3]}, wires: {shape: scene, material: it}"
    rays = camera_rays((96, 96), eye, np.zeros(3), 45)
    shows = hit_sphere(eye, rays, np.array([0, 0.5, 0]), 0.5)[1] > 0.05
    return seen(GROUND + material, "picture", view, (96, 96))[shows][:, 0], (eye - rays * 4 / rays[..., 1:2])[shows]


def test_a_shadow_falls_where_the_ball_blocks_the_light_and_softens_with_softness():
    edges = []
    for softness in (0.02, 0.2):
        lit, places = on_the_ground(
            f"it: {{type: soft_shadow, values: {{softness: {softness}}}, wires: {{shape: scene}}}}"
        )
        passes = hit_sphere(places, LIGHT, np.array([0, 0.5, 0]), 0.5)[1]
        assert lit[passes < -0.25].max() < 0.05 and lit[passes > 0.3].min() > 0.99
        assert np.mean((lit > 0.5) == (passes > 0)) > 0.99
        edges.append(np.sum((lit > 0.05) & (lit < 0.95)))
    assert edges[1] > 3 * edges[0]


def test_occlusion_darkens_only_near_the_contact():
    open, places = on_the_ground("it: {type: occlusion, values: {reach: 0.4}, wires: {shape: scene}}")
    away = np.hypot(places[:, 0], places[:, 2])
    assert open[away > 0.95].min() > 0.97 and open[away < 0.4].max() < 0.6


@pytest.mark.parametrize(
    "warped",
    [
        "displace, values: {amount: 0.6}, wires: {shape: ball}",
        "displace, values: {amount: 0.3}, wires: {shape: ball, field: fine}",
        "warp, values: {amount: [0.3, 0.3, 0.3]}, wires: {input: ball}",
        "wave, values: {height: 0.25, length: 0.5}, wires: {input: ball}",
        "twirl, values: {amount: 500}, wires: {input: thin}",
        "bend, values: {amount: 200}, wires: {input: thin}",
        "squash, values: {factor: [1.5, 0.15, 1]}, wires: {input: ball}",
        "multiply, values: {b: 5}, wires: {a: ball}",
        "sphere, wires: {radius: fine}",
    ],
)
def test_warped_fields_have_no_holes(warped):
    nodes = f"""
ball: {{type: sphere, values: {{radius: 0.7}}}}
fine: {{type: simplex_noise, values: {{scale: 3}}}}
dot: {{type: sphere, values: {{radius: 0.1}}}}
thin: {{type: elongate, values: {{size: [1.6, 0, 0.6]}}, wires: {{shape: dot}}}}
it: {{type: {warped}}}"""
    dense = "march, values: {level: 0, inside: below, steps: 1024, stride: 0.005}, wires: {field: it}"
    truth, found = (seen(nodes, "depth", view)[..., 0] for view in (dense, "raymarch, wires: {shape: it}"))
    assert np.sum(truth < 5) > 100 and np.mean(abs(found - truth)[truth < 5] > 0.03) < 0.015


def test_true_distances_take_the_quick_way_and_shading_is_skipped_on_a_miss():
    text = generate(
        showing(BALL + "m: {type: move, wires: {input: ball}}\nit: {type: raymarch, wires: {shape: m}}")
    ).text
    assert "i < 128" in text and text.count("if (it_is_near) {") == 3
    assert (
        "i < 320"
        in generate(
            showing(BALL + "m: {type: warp, wires: {input: ball}}\nit: {type: raymarch, wires: {shape: m}}")
        ).text
    )


def test_supersampling_averages_within_the_pixel():
    edge = "p: {type: position}\nxy: {type: split, wires: {vector: p}}\n"
    edge += "hard: {type: step, values: {edge: 0.125}, wires: {x: xy}}\n"
    graph = showing(edge + "it: {type: supersample, wires: {input: hard}}")
    assert numbers_of(graph, (4, 4))[0, :, 0].tolist() == [0, 0, 0.75, 1]
    picture(graph)


def test_a_2d_shape_in_a_3d_port_is_told_how_to_become_solid():
    for nodes, cause in {
        "it: {type: raymarch, wires: {shape: disc}}": "takes a 3D shape, not a 2D shape. Extrude or Revolve",
        "it: {type: smin, wires: {shapes: [ball, disc]}}": "cannot join 2D and 3D shapes. Extrude or Revolve",
        "it: {type: fill, wires: {shape: ball}}": "not a 3D shape. Raymarch",
    }.items():
        [problem] = shadergraph.check(showing(f"{BALL}disc: {{type: circle}}\n{nodes}"))
        assert problem.node == ("it",) and cause in problem.cause


def scaled_scene(scale):
    return showing(f"""
        ball: {{type: sphere, values: {{center: [0, 0.2, 0]}}}}
        floor: {{type: sphere, values: {{center: [0, -3.5, 0], radius: 3}}}}
        both: {{type: smin, wires: {{shapes: [ball, floor]}}}}
        sized: {{type: scale, values: {{factor: {scale}}}, wires: {{input: both}}}}
        it: {{type: raymarch, values: {{eye: [0, {scale}, {3 * scale}]}}, wires: {{shape: sized}}}}""")


@pytest.mark.parametrize("scale", [0.002, 0.04, 0.3, 8, 30, 500])
def test_a_scene_of_any_size_keeps_its_outline_and_its_shadows(scale):
    found, usual = (shadergraph.render(scaled_scene(each), SIZE)[..., 0] for each in (scale, 1))
    assert np.mean((found > 60) != (usual > 60)) < 0.01
    rays = camera_rays(SIZE, [0, 1, 3], np.zeros(3), 45)
    depth, passes = hit_sphere(np.array([0, 1, 3]), rays, np.array([0, -3.5, 0]), 3)
    ball = np.array([0, 0.2, 0])
    shows = (passes < -0.02) & (hit_sphere(np.array([0, 1, 3]), rays, ball, 0.5)[1] > 0.05)
    blocked = hit_sphere((0, 1, 3) + rays * depth[..., None], LIGHT, ball, 0.5)[1]
    shadow, lit = shows & (blocked < -0.1), shows & (blocked > 0.3)
    assert shadow.sum() > 5 and found[shadow].max() + 40 < np.median(found[lit])


def test_the_mask_of_a_3d_shape_paints_a_spot_on_another():
    pixels = picture(
        showing("""
        spot: {type: sphere, values: {center: [0, 0, 1], radius: 0.3}}
        inside: {type: mask, wires: {shape: spot}}
        ball: {type: sphere, values: {radius: 1}}
        it: {type: raymarch, values: {eye: [0, 0, 3], background: "#f00"}, wires: {shape: ball, material: inside}}"""),
        leeway=0.01,
    )
    assert (at(pixels, 0, 0), at(pixels, 0.6, 0)) == ((255, 255, 255, 255), (0, 0, 0, 255))


def test_a_far_shape_shows_in_full():
    view = 'raymarch, values: {eye: [0, 0, 3], material: "#ffffff"}, wires: {shape: ball}'
    assert seen("ball: {type: sphere, values: {center: [0, 0, -25], radius: 4}}", "picture", view)[24, 32, 0] == 1


def test_a_ray_does_not_step_through_a_flattened_ball():
    graph = showing("""
        ball: {type: sphere, values: {radius: 0.4}}
        flat: {type: squash, values: {factor: [4, 1, 0.02]}, wires: {input: ball}}
        view: {type: raymarch, values: {eye: [0, 0, 3], fov: 90}, wires: {shape: flat}}
        it: {type: reroute, wires: {input: view.hit}}
    """)
    x, y, _ = positions((96, 64))
    inside = np.hypot(3 * x / 4, 3 * y) < 0.38
    assert gpu_colors(LiveShader(graph), Frame((96, 64)))[..., 0][inside].all()


def test_a_ray_stops_on_a_morph_that_goes_past_its_end():
    graph = showing("""
        small: {type: sphere, values: {radius: 0.1, center: [0, 0, -2]}}
        large: {type: sphere, values: {radius: 0.5}}
        beyond: {type: morph, values: {t: 2}, wires: {a: small, b: large}}
        view: {type: raymarch, values: {eye: [0, 0, -1.9], target: [0, 0, 0]}, wires: {shape: beyond}}
        it: {type: multiply, wires: {a: view.position, b: view.hit}}
    """)
    points = numbers_of(graph)[..., :3].reshape(-1, 3)
    points = points[points.any(axis=1)]
    gaps = 2 * (np.linalg.norm(points, axis=1) - 0.5) - (np.linalg.norm(points - (0, 0, -2), axis=1) - 0.1)
    assert len(gaps) > 100 and abs(gaps).max() < 0.005

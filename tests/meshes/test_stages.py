"""Which stage computes what, what cannot be done, and how a mesh's pixels come out."""

from dataclasses import replace

import moderngl
import numpy as np
import pytest
from optics import camera_rays, hit_sphere, unit
from pictures import at, difference, draw_pair, graph_of, picture, positions, share_unlike
from PIL import Image

import shadergraph
from shadergraph.compiler.analysis import Analysis
from shadergraph.document import edits
from shadergraph.drawing import offscreen
from shadergraph.files import EXAMPLES
from shadergraph.geometry.forms import FORMS
from shadergraph.notation.literals import Points
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader
from shadergraph.targets.sketches import Sketcher

SIZE, EDGES = (64, 48), 0.01
BALL = "m: {type: sphere_mesh}"
SEEN_BALL = "ball: {type: sphere_mesh, values: {segments: 128}}\nm: {type: camera, wires: {mesh: ball}}"
CARD = "m: {type: rectangle_mesh, values: {size: [2, 2]}}"


def on(mesh, nodes="", wires="color: it"):
    return graph_of(f"{mesh}\n{nodes}\nout: {{type: output, wires: {{mesh: m, {wires}}}}}")


def code(text, id="it"):
    return f'{id}: {{type: code, values: {{code: "{text}"}}}}'


def problems(graph):
    return [(problem.node, problem.cause) for problem in shadergraph.check(graph)]


def test_a_surface_has_the_position_normal_and_view_that_a_ray_finds():
    eye = np.array([0, 1, 3])
    rays = camera_rays(SIZE, eye, (0, 0, 0), 45)
    depth, passes = hit_sphere(eye, rays, np.zeros(3), 0.8)
    place = eye + rays * depth[..., None]
    for name, expected in {"p": place, "facing": unit(place), "view": rays}.items():
        pixels = picture(on(SEEN_BALL, code(f"0.5 + 0.5 * {name}")), leeway=EDGES)
        assert difference(pixels[passes < -0.06, :3], 127.5 + 127.5 * expected[passes < -0.06]) <= 1.5
        assert not pixels[passes > 0.06].any()


def test_uv_is_the_meshs_but_the_backgrounds_and_the_pixels_are_the_screens():
    x, y, _ = positions()
    inside = (abs(x) < 0.45) & (abs(y) < 0.45)
    card = "m: {type: rectangle_mesh, values: {size: [1, 1]}}"
    pixels = picture(on(card, "it: {type: uv}", "color: it, background: it"))
    assert difference(pixels[inside, :2], 255 * (0.5 + np.dstack([x, y])[inside])) <= 1
    assert difference(pixels[abs(x) > 0.55, 1], 127.5 * (1 + y[abs(x) > 0.55])) <= 1
    counted = picture(on(card, "xy: {type: pixel}\nit: {type: divide, values: {b: 255}, wires: {a: xy}}"))
    assert difference(counted[inside, 0], (32 + 24 * x)[inside]) <= 0.51


@pytest.mark.parametrize(
    "text",
    [
        "step(1.5, vertex_index) + 0.0 * p.x",
        "vertex_index > 1.5 ? 1.0 : 0.0",
        "out float a; float f(float i, float x) { return min(step(1.5, i) * sqrt(i * i) / max(i, 1.0), 9.0 + x); }"
        " a = 0.5 * f(vertex_index, p.x) + 0.5 * f(vertex_index, p.y);",
        "out float a; for (int i = 0; i < 4; i++) a += min(0.25 * step(1.5, vertex_index), 9.0 + p.x * i);",
    ],
)
def test_what_is_made_of_the_index_is_computed_for_each_vertex_and_blended(text):
    _, y, _ = positions((48, 48))
    assert difference(picture(on(CARD, code(text)), (48, 48))[..., 0], 127.5 * (1 + y)) <= 1


def test_a_test_of_the_index_picks_between_pixels_colours_halfway():
    pixels = picture(on(CARD, code("vertex_index > 1.5 ? abs(p.x) + 1.0 : -abs(p.x)")), (48, 48))
    assert pixels[:24, :, 0].min() == 255 and pixels[24:, :, 0].max() == 0


def test_each_stage_has_only_its_own_work_and_the_cpu_has_what_is_alike_for_all():
    graph = on(CARD, code("sin(time) * exp(vertex_index) * sqrt(uv.x)"))
    live, export = LiveShader(graph).source.draws[0], generate(graph)
    assert [word in live.vertex for word in ("sin(", "exp(", "sqrt(")] == [False, True, False]
    assert [word in live.nearest for word in ("sin(", "exp(", "sqrt(")] == [False, False, True]
    assert "exp(" in export.files[".vert"].text and "exp(" not in export.text and "u_time" not in export.text


@pytest.mark.parametrize("form", ["sphere", "torus", "cube"])
def test_a_solid_is_shut_and_faces_outwards(form):
    mesh = FORMS[form](7)
    position = mesh.attribute("position")
    faces = np.unique(position, axis=0, return_inverse=True)[1].ravel()[mesh.faces]
    edges = [(a, b) for face in faces.tolist() for a, b in zip(face, [*face[1:], face[0]], strict=True)]
    assert len(set(edges)) == len(edges) and set(edges) == {(b, a) for a, b in edges}
    a, b, c = position[mesh.faces.T]
    assert (np.cross(b - a, c - a) * mesh.attribute("normal")[mesh.faces].sum(axis=1)).sum(axis=1).min() > 0


def test_random_offsets_tear_no_seam_and_no_pole():
    nodes = "r: {type: vertex_random}\nn: {type: vertex_normal}\npush: {type: multiply, wires: {a: n, b: r}}"
    for target in ([0, 0, -1], [0, 1, 0], [0, -1, 0]):
        inside = f"ball: {{type: sphere_mesh}}\nm: {{type: camera, values: {{eye: [0, 0, 0], target: {target}}}, wires: {{mesh: ball}}}}"  # noqa: E501
        pixels = shadergraph.render(on(inside, nodes, "offset: push, color: r"), (128, 128))
        assert pixels[..., 3].min() == 255 and pixels[..., 0].std() > 25


def test_an_offset_that_bends_the_surface_turns_its_normals():
    sheet = "m: {type: plane_mesh, values: {lies: upright}}"
    nodes = code("0.5 + 0.5 * facing") + "\n" + code("vec3(0.0, 0.0, 0.5 * p.x * p.x)", "bowl")
    x, _, _ = positions((48, 48))
    pixels = picture(on(sheet, nodes, "color: it, offset: bowl"), (48, 48))
    assert difference(pixels[..., :3], 127.5 + 127.5 * unit(np.dstack([-x, 0 * x, x**0]))) <= 2


def test_a_normal_follows_a_squashed_mesh_and_the_back_of_a_face_is_lit_as_its_front():
    turned = "card: {type: rectangle_mesh}\nm: {type: place_mesh, values: {turn: 135}, wires: {mesh: card}}"
    squashed = turned.replace("m:", "t:") + "\nm: {type: place_mesh, values: {scale: [1, 1, 0.5]}, wires: {mesh: t}}"
    for mesh, normal in {turned: (-1, 0, 1), squashed: (-1, 0, 2)}.items():
        pixels = picture(on(mesh, code("0.5 + 0.5 * facing")), leeway=EDGES)
        assert difference(at(pixels, 0, 0)[:3], 127.5 + 127.5 * unit(np.array(normal))) <= 1


def test_the_nearest_face_shows_whatever_the_order_and_a_clear_one_is_a_hole():
    near, far = "[-1, -1, 0.5], [1, -1, 0.5], [0, 1, 0.5]", "[-1, -1, 0], [1, -1, 0], [0, 1, 0]"
    for points in (f"{near}, {far}", f"{far}, {near}"):
        mesh = f"m: {{type: vertices, values: {{points: [{points}]}}}}"
        pixels = picture(on(mesh, code("vec4(2.0 * p.z, 0.0, 1.0, step(p.z * p.x, 0.0))")), leeway=EDGES)
        assert (at(pixels, -0.3, -0.5), at(pixels, 0.3, -0.5)) == ((255, 0, 255, 255), (0, 0, 255, 255))


def test_edges_are_smooth_and_have_no_dark_fringe():
    pixels = picture(on("m: {type: disc_mesh, values: {sides: 7, color: '#ffcc66'}}", wires=""), leeway=EDGES)
    assert len(np.unique(pixels[..., 3])) == 5 and np.all(pixels[pixels[..., 3] > 0, :3] == (255, 204, 102))
    assert pixels[..., 3].sum() / 255 / 24**2 == pytest.approx(3.5 * 0.64 * np.sin(2 * np.pi / 7), rel=0.005)


@pytest.mark.parametrize("mode", ["triangles", "lines", "points"])
def test_tiles_and_strokes_change_nothing(mode, monkeypatch):
    mesh = f"t: {{type: torus_mesh, values: {{segments: 9}}}}\nd: {{type: draw_as, values: {{mode: {mode}, size: 0.1}}, wires: {{mesh: t}}}}"  # noqa: E501
    graph = on(mesh + "\nm: {type: camera, wires: {mesh: d}}", "it: {type: vertex_uv}")
    whole = shadergraph.render(graph, (128, 96))
    monkeypatch.setattr(offscreen, "_FIRST_STROKE_PIXELS", 1)
    monkeypatch.setattr(offscreen, "_STROKE_SECONDS", 1e-9)
    monkeypatch.setattr(offscreen, "_PIXELS_A_PRIMITIVE", 0)
    assert np.array_equal(shadergraph.render(replace(graph), (128, 96)), whole) and whole[..., 3].mean() > 10
    monkeypatch.setattr(offscreen, "_TILE", 32)
    assert share_unlike(shadergraph.render(replace(graph), (128, 96)), whole) < 0.002


@pytest.mark.parametrize("mode", ["triangles", "lines"])
def test_a_floor_that_runs_behind_the_eye_is_drawn_up_to_it(mode):
    floor = f"f: {{type: plane_mesh, values: {{size: [40, 40], segments: 2}}}}\nd: {{type: draw_as, values: {{mode: {mode}, size: 0.2}}, wires: {{mesh: f}}}}"  # noqa: E501
    pixels = picture(on(floor + "\nm: {type: camera, wires: {mesh: d}}", wires=""), leeway=0.02)
    assert at(pixels, 0, -0.95)[3] == 255 and at(pixels, 0, 0.95)[3] == 0


@pytest.mark.parametrize("eye", [[0, 3, 0], [0, -3, 0], [0, 0, 0]])
def test_a_camera_that_looks_straight_down_or_at_itself_still_sees(eye):
    graph = on(f"b: {{type: sphere_mesh}}\nm: {{type: camera, values: {{eye: {eye}}}, wires: {{mesh: b}}}}", wires="")
    assert at(shadergraph.render(graph, SIZE), 0, 0)[3] == 255
    assert np.isfinite(Sketcher(Analysis(graph)).colors(graph, ("out",), Frame(SIZE))).all()


def test_an_image_can_move_vertices_and_colour_pixels_at_once(tmp_path):
    Image.new("RGB", (2, 2), (255, 0, 0)).save(tmp_path / "red.png")
    nodes = f"it: {{type: image, values: {{file: '{tmp_path / 'red.png'}', wrap: clamp}}}}"
    pixels = picture(on(CARD, nodes, "color: it, offset: it"), (48, 48))
    assert not pixels[:, :24].any() and np.all(pixels[:, 24:] == (255, 0, 0, 255))


def test_moving_a_vertex_compiles_nothing():
    graph = on("m: {type: vertices}", wires="")
    moved = replace(graph, main=edits.set_value(graph.main, "m", "points", Points(((0, 0), (1, 0), (1, 1)))))
    assert LiveShader(graph).adopt(moved)
    assert [at(shadergraph.render(each, SIZE), 0.9, 0.5)[3] for each in (graph, moved)] == [0, 255]


@pytest.mark.parametrize("node", ["fwidth, wires: {x: x}", "pixel", "dither"])
def test_a_node_that_needs_pixels_cannot_move_vertices(node):
    nodes = f"x: {{type: position}}\nbad: {{type: {node}}}\nit: {{type: length, wires: {{x: bad}}}}"
    assert problems(on(BALL, nodes)) == []
    for graph in (on(BALL, nodes, "offset: it"), on("m: {type: sphere_mesh, wires: {radius: it}}", nodes, "")):
        [(address, cause)] = problems(graph)
        assert address == ("bad",) and "screen's pixels" in cause


@pytest.mark.parametrize(
    ("nodes", "blamed", "words"),
    [
        ("it: {type: vertex_index}\nout: {type: output, wires: {color: it}}", "it", "there are none"),
        ("it: {type: time}\nout: {type: output, wires: {offset: it}}", "out", "there are none"),
        (BALL + "\nit: {type: vertex_uv}\nout: {type: output, wires: {mesh: m, background: it}}", "it", "background"),
        (BALL + "\nout: {type: output, wires: {color: m}}", "out", "'mesh' port"),
        (BALL + "\nit: {type: move, wires: {input: m}}\nout: {type: output}", "it", "Place Mesh"),
        ("m: {type: sphere}\nout: {type: output, wires: {mesh: m}}", "out", "takes a mesh, not a 3D shape"),
        (
            "it: {type: value_noise}\nm: {type: camera, wires: {fov: it}}\nout: {type: output, wires: {mesh: m}}",
            "it",
            "fov",
        ),
    ],
)
def test_what_makes_no_sense_is_a_problem_on_its_node(nodes, blamed, words):
    [(address, cause)] = problems(graph_of(nodes))
    assert address == (blamed,) and words in cause


def test_the_export_writes_a_function_once_for_both_the_offset_and_the_colour():
    vertex = generate(shadergraph.load(EXAMPLES / "pulsing_sphere.yaml")).files[".vert"].text
    assert vertex.count("524288.0") == 1 and vertex.count("16384.0") == 1


def test_too_many_varyings_are_a_problem():
    def waves(count):
        return on(CARD, code(" + ".join(f"0.05 * sin(vertex_index * {n}.5) * p.x" for n in range(count))))

    assert picture(waves(13), leeway=EDGES)[..., 0].max() > 0
    assert "more than 14" in problems(waves(14))[0][1]


def test_a_mesh_passes_through_groups_and_a_users_own_node():
    nodes = "c: {type: rectangle_mesh}\ng: {type: shift, wires: {in: c}}\nout: {type: output, wires: {mesh: g}}"
    rest = """
    groups:
      shift:
        nodes:
          in: {type: group_input}
          up: {type: lift, wires: {mesh: in}}
          moved: {type: group_output, wires: {value: up}}
    definitions:
      lift: {inputs: {mesh: {type: mesh}}, outputs: {mesh: mesh}, body: "mesh.position += vec3(0.0, 0.5, 0.0);"}
    """
    pixels = picture(graph_of(nodes, rest), leeway=EDGES)
    assert (at(pixels, 0, 0.9)[3], at(pixels, 0, -0.3)[3]) == (255, 0)


def test_the_export_is_a_pair_that_obeys_the_usual_matrices(tmp_path):
    graph = on(CARD, "a_position: {type: parameter, values: {value: '#ff0000'}}", "color: a_position")
    assert shadergraph.export(graph, tmp_path / "card.frag") == [tmp_path / "card.frag", tmp_path / "card.vert"]
    shadergraph.export(graph, tmp_path / "other.vert")
    export, card = generate(graph), FORMS["rectangle"]()
    for stem in ("card", "other"):
        assert [(tmp_path / f"{stem}.{end}").read_text().splitlines()[2:] for end in ("frag", "vert")] == [
            export.text.splitlines()[2:],
            export.files[".vert"].text.splitlines()[2:],
        ]
    shrunk, moved, squashed = np.diag([0.5, 0.5, 1, 1]), np.eye(4), np.diag([1, 0.5, 1, 1])
    moved[3, 0] = 0.5
    matrices = {"u_model": shrunk.ravel(), "u_view": moved.ravel(), "u_projection": squashed.ravel()}
    rows, columns = draw_pair(export, card.table, card.faces, **matrices)[..., 0].nonzero()
    assert (rows.min(), rows.max(), columns.min(), columns.max()) == (18, 29, 32, 63)


def test_the_export_starts_with_the_graphs_camera_and_draws_round_points():
    mesh = "v: {type: vertices}\nd: {type: draw_as, values: {mode: points, size: 0.3}, wires: {mesh: v}}"
    graph = on(mesh + "\nm: {type: camera, wires: {mesh: d}}", wires="")
    frame = Frame((160, 90))
    table, _ = LiveShader(graph).data(frame).mesh
    drawn = draw_pair(generate(graph), table, range(3), moderngl.POINTS, frame)
    live = shadergraph.render(graph, frame.size)
    for channel in range(3):
        exported, previewed = (np.argwhere(each[..., channel] > 0) for each in (drawn, live))
        assert exported.mean(axis=0) == pytest.approx(previewed.mean(axis=0), abs=1)
    for each in (drawn, live):
        assert each[..., 3].sum() / 255 == pytest.approx(3 * np.pi * 6.75**2, rel=0.05)

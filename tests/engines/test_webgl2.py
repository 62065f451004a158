"""The self-contained page, opened as a file and worked through its own controls."""

from dataclasses import replace

import pytest
from engines.browser import browsing, picture
from engines.jobs import JOBS, LATE, Job, assert_alike, share_alike, shipped
from engines.web import crowded
from pictures import graph_of, showing

import shadergraph

# The tests say when a frame is drawn, and so at what size.
HOLD_FRAMES = "window.requestAnimationFrame = (callback) => { window.nextFrame = callback; window.onHeld?.(); }"
OPEN = """async ([width, height]) => {
    await new Promise((resolve, reject) => {
        const problem = document.querySelector("#problem");
        window.onHeld = resolve;
        window.onerror = reject;
        if (window.nextFrame) resolve();
        if (!problem.hidden) reject(problem.textContent);
    });
    document.querySelector("canvas").style = `position: fixed; inset: 0; width: ${width}px; height: ${height}px`;
}"""
ACT = """({size: [width, height], click, mouse, times, changes}) => {
    const canvas = document.querySelector("canvas"), time = document.querySelector("#time");
    const type = (input, value) => {
        input[input.type === "checkbox" ? "checked" : "value"] = value;
        input.dispatchEvent(new Event("input", {bubbles: true}));
    };
    const point = (name, [u, v]) =>
        canvas.dispatchEvent(new PointerEvent(name, {clientX: u * width, clientY: (1 - v) * height, bubbles: true}));
    document.querySelector("#play").click();
    type(time, times[0]);
    point("pointerdown", click);
    type(time, times[1]);
    point("pointermove", mouse);
    for (const [label, entries] of changes) {
        const control = [...document.querySelectorAll("#controls > *")]
            .find((each) => each.querySelector(".title").textContent === label);
        control.querySelectorAll("input:not([type=range])").forEach((input, place) => type(input, entries[place]));
    }
}"""
DRAW = """(now) => { nextFrame(now); return readPixels(document.querySelector("canvas").getContext("webgl2")); }"""

SCENES = {
    "orbit": """
        far: {type: parameter, values: {value: [1.5, 1, 2.5]}}
        ring: {type: torus_mesh}
        view: {type: camera, wires: {mesh: ring, eye: far}}
        sky: {type: image}
        out: {type: output, wires: {mesh: view, background: sky}}
    """,
    "points": """
        ball: {type: sphere_mesh, values: {segments: 6}}
        dots: {type: draw_as, values: {mode: points, size: 0.2}, wires: {mesh: ball}}
        index: {type: vertex_index}
        shade: {type: multiply, values: {b: 0.03}, wires: {a: index}}
        out: {type: output, values: {background: "#20408080"}, wires: {mesh: dots, color: shade}}
    """,
    "lines_past_the_eye": """
        floor: {type: cube_mesh}
        wires: {type: draw_as, values: {mode: lines, size: 0.1}, wires: {mesh: floor}}
        view: {type: camera, values: {eye: [0.1, 0.2, 0.3], fov: 140}, wires: {mesh: wires}}
        place: {type: vertex_position}
        out: {type: output, wires: {mesh: view, color: place}}
    """,
}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with browsing(tmp_path_factory.mktemp("nothing")) as page:
        page.add_init_script(HOLD_FRAMES)
        page.set_viewport_size({"width": 320, "height": 600})
        yield page


def _entries(uniform, rows):
    if uniform.kind == "color":
        return ["#" + bytes(round(255 * each) for each in rows[0][:3]).hex(), rows[0][3]]
    return [each for row in rows for each in row]


def _open(page, path, size):
    page.goto(path.as_uri())
    page.evaluate(OPEN, size)


def _frame(page, now=0):
    return picture(page.evaluate(DRAW, now), is_premultiplied=True)


def _drawn(page, each):
    job = each.job
    _open(page, each.path, job.size)
    pointer = {"click": job.in_uv(job.click.position), "mouse": job.in_uv(job.mouse)}
    changes = [(one.node[0], _entries(one, rows)) for one, rows in each.changes]
    page.evaluate(ACT, {"size": job.size, "times": [job.click.time, job.time], "changes": changes, **pointer})
    return _frame(page)


def _check(page, folder, jobs):
    exports = shipped("webgl2", folder, ".html", jobs)
    assert len(exports) == len(jobs) == len([*folder.glob("*.*")])
    assert_alike(exports, {each.job.name: _drawn(page, each) for each in exports})


def test_every_job(page, tmp_path):
    _check(page, tmp_path, [*(job for job in JOBS if job.name != "list_short"), *LATE])  # No game sends it a list.


def test_a_mesh_has_its_camera_background_and_widths(page, tmp_path):
    jobs = [Job(name, graph_of(nodes)) for name, nodes in SCENES.items()]
    _check(
        page, tmp_path, [*jobs, replace(jobs[0], name="moved", changed={"far": (-1, 2, 2)}), crowded("webgl2", jobs[2])]
    )


def test_a_real_mouse_works_the_picture_and_its_controls(page, tmp_path):
    nodes = """
        mouse: {type: mouse}
        click: {type: click}
        size: {type: parameter, values: {value: 0.25}, range: [0, 0.5]}
        under: {type: circle, wires: {center: mouse, radius: size}}
        pressed: {type: circle, wires: {center: click.position, radius: click.age}}
        back: {type: fill, wires: {shape: pressed, background: click.held}}
        it: {type: fill, wires: {shape: under, background: back}}
    """
    job = Job("worked", showing(nodes), (200, 200), {"size": 0.5})
    [each] = shipped("webgl2", tmp_path, ".html", [job])
    _open(page, each.path, job.size)
    _frame(page, 1000)
    bar = page.get_by_role("slider", name="size")
    bar.click(position={"x": bar.bounding_box()["width"] - 1, "y": 10})
    _frame(page, 1500)
    page.mouse.move(80, 60)
    page.mouse.down()
    page.mouse.move(130, 80)
    assert_alike([each], {job.name: _frame(page, 1700)})

    page.mouse.up()
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Reset").click()
    assert share_alike(shadergraph.render(job.graph, job.size), _frame(page, 5000)) == 1


def test_names_stay_text(page, tmp_path):
    name = "é </script><img src=x onerror=alert(1)> `${x}"
    graph = showing(f"'{name}': {{type: parameter}}\nit: {{type: reroute, wires: {{input: '{name}'}}}}")
    shadergraph.export(graph, path := tmp_path / "<b>&amp; --> {{ 1 }}.html", "webgl2")
    _open(page, path, (8, 8))
    assert page.title() == page.inner_text("h1") == path.stem
    assert page.inner_text(".title") == name

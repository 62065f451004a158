"""What every engine has to draw, and how its pictures are judged. `JOBS=PATTERN` narrows a run to some of them."""

import os
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pictures import showing
from PIL import Image
from pitfalls import DERIVATIVE_IN_A_MARCH, GREYS, NEAR_THE_TOP, TINY_NUMBERS, UNROLLED_LOOPS
from specimens import DEFINITIONS, WIRED, shown
from variations import variations

import shadergraph
from shadergraph.document import edits
from shadergraph.document.graph import Graph
from shadergraph.files import EXAMPLES
from shadergraph.notation.literals import Text
from shadergraph.targets.engines import target_named
from shadergraph.targets.export import Export, generate
from shadergraph.targets.live import Click

LEAST_SHARE, MOST_LEVELS = 0.995, 2
_FOLDER = TemporaryDirectory()


def _saved(name, pixels, type=np.uint8):
    Image.fromarray(pixels.astype(type)).save(path := Path(_FOLDER.name) / name)
    return path


def _badge():
    """Small, and gentle in colour, so that it matters neither whether an engine has mipmaps nor if it filters light."""
    y, x = np.indices((12, 16))
    alpha = 255 * np.clip(4.6 - np.hypot(0.75 * (x - 7.5), y - 5.5), 0, 1) * np.where(x + y < 10, 0.6, 1)
    return np.dstack([60 + 3 * x, 200 - 4 * y, 90 + x + y, alpha])


BADGE = _saved("badge.png", _badge())
# Its alpha is a checker of single pixels, which mipmaps make even.
CHECKER = _saved("checker.png", np.array([(0, 0, 255, 255), (0, 0, 255, 55)])[np.indices((64, 64)).sum(axis=0) % 2])


# It rises by less than one level of a byte from each pixel to the next.
SLOPE = _saved("slope.png", 20_000 + 90 * np.indices((16, 16))[1], np.uint16)
DEEP_HEIGHTS = f"""
slope: {{type: image, values: {{file: '{SLOPE}', radius: 2, wrap: clamp}}}}
red: {{type: split, wires: {{vector: slope}}}}
steep: {{type: multiply, values: {{b: 100}}, wires: {{a: red}}}}
it: {{type: normal_map, wires: {{height: steep}}}}
"""


def with_badges(graph):
    sheet = graph.main
    for id in (*sheet.ids_of("image"), *sheet.ids_of("sprite")):
        if "file" not in sheet.nodes[id].values:
            sheet = edits.set_value(sheet, id, "file", Text(BADGE.as_posix()))
    return graph.with_sheet(None, sheet)


@dataclass(frozen=True, eq=False)
class Job:
    name: str
    graph: Graph
    size: tuple[int, int] = (96, 64)
    changed: dict = field(default_factory=dict)
    """Parameters that the engine has to set through its own interface, by their names in the graph."""
    time = 0.7
    mouse = (0.3, 0.2)
    click = Click((-0.2, 0.4), 0.5, is_held=True)

    def __post_init__(self):
        object.__setattr__(self, "graph", with_badges(self.graph))

    def in_uv(self, position):
        return tuple(0.5 + each * min(self.size) / (2 * side) for each, side in zip(position, self.size, strict=True))

    @cached_property
    def wanted(self):
        return shadergraph.with_parameters(self.graph, self.changed)

    @cached_property
    def expected(self):
        return shadergraph.render(self.wanted, self.size, self.time, self.mouse, self.click)

    @property
    def is_mesh(self):
        return "mesh" in self.graph.main.nodes["out"].wires


@dataclass(frozen=True)
class Shipped:
    """A job's files for one target, as `shadergraph export` writes them."""

    job: Job
    path: Path
    export: Export

    @property
    def changes(self):
        """Each uniform that the engine has to set, with its new rows of numbers."""
        return (
            [
                (each, new.rows)
                for each, new in zip(self.export.uniforms, generate(self.job.wanted).uniforms, strict=False)
                if each.rows != new.rows
            ]
            if self.job.changed
            else []
        )


EVERY_KIND = """
amount: {type: parameter, values: {value: 0.3}, range: [0, 2]}
place: {type: parameter, values: {value: [0.3, 0.4]}}
glow: {type: parameter, values: {value: [0.1, 0.2, 0.3]}}
corners: {type: parameter, values: {value: [0.2, 0.1, 0, 0]}}
tint: {type: parameter, values: {value: "#808080"}}
lit: {type: toggle}
ball: {type: circle, wires: {center: place, radius: amount, color: tint}}
dots: {type: dots, wires: {staggered: lit}}
glowing: {type: multiply, wires: {a: dots, b: glow}}
paint: {type: fill, wires: {shape: ball, background: glowing}}
it: {type: add, wires: {a: paint, b: corners}}
"""
CHANGES = {
    "amount": 0.5,
    "place": (-0.4, 0.1),
    "glow": (0.6, 0.1, 0.4),
    "corners": (0, 0.1, 0.2, 0),
    "tint": "#3c9a70c0",
    "lit": False,
}
LISTED = """
places: {type: list}
ball: {type: circle, wires: {center: places}}
blob: {type: copies, values: {count: 4}, wires: {input: ball}}
it: {type: fill, wires: {shape: blob}}
"""
LONG_LIST = f"""
places: {{type: list, values: {{value: {[[0.02 * index - 0.6, -0.5] for index in range(60)]}}}}}
ball: {{type: circle, values: {{radius: 0.08}}, wires: {{center: places}}}}
blob: {{type: copies, values: {{count: 60, k: 0.05}}, wires: {{input: ball}}}}
grey: {{type: divide, values: {{b: 100}}, wires: {{a: places.length}}}}
it: {{type: fill, wires: {{shape: blob, background: grey}}}}
"""
SHORT_LIST = [(0.125 * index - 1.25, 0.5 + 0.25 * (index % 2)) for index in range(20)]
MOVING = """
place: {type: wiggle, values: {speed: 0.9}}
click: {type: click}
ball: {type: circle, wires: {center: place, radius: click.age}}
swarm: {type: copies, wires: {input: ball}}
time: {type: time}
sine: {type: sin, wires: {x: time}}
clouds: {type: gradient_noise, values: {drift: [0.7, 0.3]}}
it: {type: fill, wires: {shape: swarm, background: tinted}}
tinted: {type: combine, wires: {x: clouds, y: sine}}
"""


class Late(Job):
    """After a year, when a 32-bit float counts the seconds in twos. The click is in the lap before."""

    time = 64 * 490_003 + 0.075
    click = Job.click._replace(time=64 * 490_003 - 0.125)


LATE = [Late("late", showing(MOVING)), Late("late_loop", showing(MOVING, "picture: {loop: 7}"))]
# Each is a word of some target, or holds what would end a string, a comment or a script.
NAMES = [
    "float",
    "PI",
    "TIME",
    "UV",
    "color",
    "Texel",
    "lerp",
    "half",
    "a b",
    "a_b",
    "2nd",
    "main",
    *("String", "MultiplyUV", "vert_img", "ODSOffset", "samplerRECT", "wchar_t", "errno", "LOOP", "u_epoch"),
    "é */ </script> `${x}\\\"'",
]


def _awkward_names():
    nodes, last = "sum: {type: uv}\n", "sum"
    for index, name in enumerate(NAMES):
        quoted = "'" + name.replace("'", "''") + "'"
        nodes += f"{quoted}: {{type: parameter, values: {{value: {0.002 * index}}}}}\n"
        nodes += f"sum{index}: {{type: add, wires: {{a: {last}, b: {quoted}}}}}\n"
        last = f"sum{index}"
    return showing(nodes + f"it: {{type: reroute, wires: {{input: {last}}}}}")


def _all_jobs():
    for path in sorted(EXAMPLES.glob("*.yaml")):
        yield Job(f"gallery_{path.stem}", shadergraph.load(path))
    for type in WIRED:
        yield Job(f"node_{type}", shown(type, next(iter(DEFINITIONS[type].sockets))))
    yield Job("parameters", showing(EVERY_KIND))
    yield Job("parameters_changed", showing(EVERY_KIND), changed=CHANGES)
    yield Job("list_changed", showing(LISTED), changed={"places": [(0.5, 0.5), (-0.5, 0.5), (0.9, -0.6), (-0.9, 0)]})
    yield Job("list_short", showing(LONG_LIST), changed={"places": SHORT_LIST})
    yield Job("names_changed", _awkward_names(), changed={"PI": 0.2, "a b": -0.1, "color": 0.1})
    yield Job("frog_changed", shadergraph.load(EXAMPLES / "clay_character.yaml"), changed={"skin": "#d070ff"})
    for name, graph in variations(balls=12).items():
        yield Job("culled_" + "_".join(re.findall(r"\w+", name)[:3]), graph)
    for wrap in ("clamp", "repeat", "mirror"):
        yield Job(f"image_{wrap}", showing(f"it: {{type: image, values: {{radius: 0.5, wrap: {wrap}}}}}"))
    yield Job("image_sharp", showing("it: {type: image, values: {radius: 0.75, filter: sharp}}"))
    yield Job("mipmaps", showing(f"it: {{type: image, values: {{file: '{CHECKER}', radius: 0.17, wrap: repeat}}}}"))
    yield Job("deep_heights", showing(DEEP_HEIGHTS))
    yield Job("greys", GREYS)
    yield Job("near_the_top", NEAR_THE_TOP)
    yield Job("tiny_numbers", TINY_NUMBERS)
    yield Job("derivative_in_a_march", DERIVATIVE_IN_A_MARCH)
    yield Job("unrolled_loops", UNROLLED_LOOPS, (16, 16))
    yield Job("negative_mod", showing("p: {type: position}\nit: {type: mod, values: {b: 0.7}, wires: {a: p}}"))
    for size in ((33, 120), (301, 7), (640, 360)):
        yield Job("size_{}x{}".format(*size), shadergraph.load(EXAMPLES / "metaballs.yaml"), size)


JOBS = [job for job in _all_jobs() if re.search(os.environ.get("JOBS", ""), job.name)]


def without_background(job):
    """A mesh's background is not exported."""
    sheet = edits.set_wires(edits.set_value(job.graph.main, "out", "background", None), "out", "background", ())
    return replace(job, graph=job.graph.with_sheet(None, sheet))


def shipped(target, folder, suffix, jobs=JOBS):
    """Every job that the target can draw. Only a refusal that names other targets excuses one."""
    found = []
    for job in (job for job in jobs if job.name != "mipmaps" or target_named(target).dialect.has_mipmaps):
        try:
            shadergraph.export(job.graph, path := folder / f"{job.name}{suffix}", target)
        except shadergraph.ShadergraphError as error:
            assert "These targets can" in str(error), job.name
        else:
            found.append(Shipped(job, path, generate(job.graph, target, stem=job.name)))
    return found


def share_alike(expected, pixels):
    """Colours count for as much as they show: an engine may keep them multiplied by their alphas."""
    ours, theirs = (np.dstack([each[..., :3] * (each[..., 3:] / 255), each[..., 3]]) for each in (expected, pixels))
    return np.mean(abs(ours - theirs).max(axis=-1) <= MOST_LEVELS + 0.5)


def assert_alike(exports, pictures):
    """`pictures` has each job's by its name: straight RGBA bytes, top row first."""
    shares = {each.job.name: share_alike(each.job.expected, pictures[each.job.name]) for each in exports}
    wrong = {name: f"{share:.2%}" for name, share in shares.items() if share < LEAST_SHARE}
    assert shares and not wrong, wrong

"""Scenes of sprites, drawn in the browser by a driver for three.js or PixiJS."""

import re
import shutil
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engines.browser import browsing, picture
from engines.jobs import LATE, Job
from engines.sprites import FLAT, READS_ALL, assert_drawn, orders, scenes_for
from pictures import showing

from shadergraph.document.graph import Link, Node
from shadergraph.targets.export import generate

DRIVERS = Path(__file__).parent / "drivers"
PACKAGES = Path(__file__).parents[2] / ".engines" / "web" / "node_modules"


class Beside(Job):
    mouse = (1.6, 0.2)


def crowded(target, job, text=None):
    """With a parameter named after every word of the text, or of its own export. Each adds a little light."""
    text = text or generate(job.graph, target).text
    words = sorted(set(re.findall(r"\b[A-Za-z]\w{,40}\b", text)) - {*job.graph.main.nodes})
    nodes, out = dict(job.graph.main.nodes), job.graph.main.nodes["out"]
    last = (Link(words[0]),)
    for word in words:
        nodes[word] = Node("parameter", {"value": 0.0002})
        nodes[f"plus {word}"] = Node("add", wires={"a": last, "b": (Link(word),)})
        last = (Link(f"plus {word}"),)
    # They are summed apart, as a driver takes minutes over hundreds of sums in each pixel.
    nodes["the sum"] = Node("add", wires={"a": out.wires["color"], "b": last})
    nodes["out"] = replace(out, wires={**out.wires, "color": (Link("the sum"),)})
    return Job(f"crowded_{job.name}", job.graph.with_sheet(None, replace(job.graph.main, nodes=nodes)))


def web_scenes(target, folder):
    own = Job("own", showing(READS_ALL))
    # The crowd adds to alpha too, which would bring out the rough colours of nearly clear pixels.
    backed = Job("own", showing(READS_ALL.replace("[small,", "[back, small,") + "back: {type: color}"))
    return scenes_for(target, folder, ".js", [*FLAT, *LATE, Beside("beside", own.graph), crowded(target, backed)])


class Site:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def draw(self, scenes):
        return {each["name"]: self._picture(each) for each in orders(scenes)}

    def check(self, scenes):
        assert_drawn(scenes, self.draw(scenes).get)

    def _picture(self, scene):
        for order in scene["sprites"]:
            if order["texture"]:
                order["texture"] = "/textures/" + Path(shutil.copy(order["texture"], self.folder / "textures")).name
        read = self.page.evaluate("async (scene) => (await import('/driver.js')).draw(scene)", scene)
        return picture(read, is_premultiplied=True)


@contextmanager
def site_for(driver, folder):
    (folder / "packages").symlink_to(PACKAGES.resolve(strict=True))
    (folder / "textures").mkdir()
    shutil.copy(DRIVERS / "web.html", folder)
    shutil.copy(DRIVERS / driver, folder / "driver.js")
    with browsing(folder) as page:
        page.goto("web.html")
        yield Site(page, folder)

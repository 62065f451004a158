"""The jobs as sprites for a game engine to draw, and some as a game would use them: tinted, turned, from an atlas."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from engines.jobs import CHANGES, EVERY_KIND, JOBS, LEAST_SHARE, Job, Shipped, share_alike, shipped
from pictures import showing
from PIL import Image

FLAT = [job for job in JOBS if not job.is_mesh]
SOME = "(?!node_|gallery_|frog)|.*sprite|gallery_metaballs$"
"""For a second renderer: the names of all but most of the nodes and the gallery."""
TINT = (1.0, 0.6, 0.2, 0.8)
AWKWARD_STEM = "it's é ]] #1 %d ${x}"
READS_ALL = """
own: {type: sprite, values: {wrap: repeat}}
soft: {type: blur, wires: {input: own}}
small: {type: scale, values: {factor: 0.7}, wires: {input: soft}}
badge: {type: image, values: {radius: 0.3}, wires: {center: mouse}}
mouse: {type: mouse}
click: {type: click}
ball: {type: circle, values: {color: "#ff3060"}, wires: {center: click.position, radius: click.age}}
held: {type: opacity, wires: {input: ball_paint, opacity: click.held}}
ball_paint: {type: fill, values: {background: "#00000000"}, wires: {shape: ball}}
it: {type: layers, wires: {layers: [small, badge, held]}}
"""


@dataclass(frozen=True)
class Sprite:
    shipped: Shipped
    left: int = 0
    tint: tuple = (1, 1, 1, 1)
    is_turned: bool = False
    """A quarter of a turn clockwise."""
    atlas: Path | None = None
    region: tuple | None = None
    is_bare: bool = False
    """It is drawn without its companion."""

    @property
    def expected(self):
        return np.rot90(self.shipped.job.expected * np.array(self.tint), -self.is_turned)

    def on_screen(self, position):
        (width, height), (u, v) = self.shipped.job.size, self.shipped.job.in_uv(position)
        x, y = (v * height, u * width) if self.is_turned else (u * width, (1 - v) * height)
        return self.left + x, y

    @property
    def order(self):
        """Plain data, for a script in the engine."""
        job, uniforms = self.shipped.job, self.shipped.export.uniforms
        texture = self.atlas or next((each.file for each in uniforms if each.is_sprite), "")
        return {
            "stem": self.shipped.path.stem,
            "size": job.size,
            "times": (job.click.time, job.time),
            "left": self.left,
            "tint": self.tint,
            "is_turned": self.is_turned,
            "is_bare": self.is_bare,
            "texture": str(texture),
            "region": self.region,
            "mouse": self.on_screen(job.mouse),
            "mouse_uv": job.in_uv(job.mouse),
            "click": self.on_screen(job.click.position),
            "changes": [
                {"name": each.name, "kind": each.kind, "rows": [[*map(float, row)] for row in rows]}
                for each, rows in self.shipped.changes
            ],
        }


def scenes_for(target, folder, suffix, jobs=FLAT):
    """Each scene by its name. Its sprites stand side by side."""
    scenes = {each.job.name: [Sprite(each)] for each in shipped(target, folder, suffix, jobs)}
    used = [Job("twins", showing(EVERY_KIND)), Job(AWKWARD_STEM, showing(READS_ALL))]
    plain, textured = map(Sprite, shipped(target, folder, suffix, used))
    other = replace(plain.shipped, job=replace(plain.shipped.job, changed=CHANGES))
    return scenes | {
        "twins": [plain, Sprite(other, left=other.job.size[0]), replace(plain, left=2 * other.job.size[0])],
        "tinted": [replace(textured, tint=TINT)],
        "turned": [replace(textured, is_turned=True)],
        "atlas": [_in_atlas(textured, folder / "atlas.png", (3701, 133))],
        "atlas_corner": [_in_atlas(textured, folder / "atlas_corner.png", (0, 0))],
    }


def _in_atlas(sprite, path, corner):
    """Amid a loud colour, in an atlas that is too wide for half precision to say where."""
    atlas = Image.new("RGBA", (4301, 703), "magenta")
    with Image.open(sprite.order["texture"]) as image:
        atlas.paste(image, corner)
        atlas.save(path)
        return replace(sprite, atlas=path, region=(*corner, *image.size))


def expected(scene):
    return np.hstack([each.expected for each in scene])


def orders(scenes):
    return [
        {"name": name, "size": expected(scene).shape[1::-1], "sprites": [each.order for each in scene]}
        for name, scene in scenes.items()
    ]


def read_picture(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"), float)


def straightened(pixels):
    """Of what was blended over a clear background."""
    return np.dstack([pixels[..., :3] * 255 / pixels[..., 3:].clip(1), pixels[..., 3]])


def assert_drawn(scenes, picture_of):
    shares = {name: share_alike(expected(scene), picture_of(name)) for name, scene in scenes.items()}
    wrong = {name: f"{share:.2%}" for name, share in shares.items() if share < LEAST_SHARE}
    assert not wrong, wrong

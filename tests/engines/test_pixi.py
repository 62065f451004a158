"""PixiJS, with its WebGL renderer."""

from dataclasses import dataclass, field

import pytest
from engines.jobs import BADGE, EVERY_KIND, Job, shipped
from engines.sprites import Sprite
from engines.web import site_for, web_scenes
from pictures import showing
from PIL import Image


@dataclass(frozen=True)
class Packed(Sprite):
    packing: dict = field(default_factory=dict)

    @property
    def order(self):
        return super().order | {"packing": self.packing}


def _packed(sprite, path):
    """As a sprite sheet's packer leaves it: with less of its clear margins, and turned."""
    atlas = Image.new("RGBA", (700, 600), "magenta")
    with Image.open(BADGE) as image:
        left, top, right, bottom = box = 1, 0, 15, 12
        atlas.paste(image.crop(box).rotate(-90, expand=True), (31, 17))
        atlas.save(path)
        size, whole = {"w": right - left, "h": bottom - top}, {"w": image.width, "h": image.height}
    places = {"frame": {"x": 31, "y": 17, **size}, "spriteSourceSize": {"x": left, "y": top, **size}}
    return Packed(sprite.shipped, atlas=path, packing={**places, "sourceSize": whole, "rotated": True, "trimmed": True})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_for("pixi.js", tmp_path_factory.mktemp("pixi")) as site:
        yield site


def test_sprites(site):
    scenes = web_scenes("pixi", site.folder)
    site.check(scenes | {"packed": [_packed(scenes["atlas"][0], site.folder / "packed.png")]})


def test_parameters_take_the_types_of_pixi(site):
    shipped("pixi", site.folder, ".js", [Job("typed", showing(EVERY_KIND))])
    tint, place, size = site.page.evaluate("""async () => {
        const PIXI = await import("pixi.js"), { default: Sprite } = await import("/typed.js");
        const { uniforms, width, height } = new Sprite({ parameters: { tint: 0xff8000, place: new PIXI.Point(1, 2) } });
        return [uniforms.tint, uniforms.place, [width, height]];
    }""")
    assert tint == pytest.approx([1, 128 / 255, 0, 1]) and place == [1, 2] and size == [640, 360]

"""A sprite sheet, and its JSON in Aseprite's hash form, which is TexturePacker's with durations and tags."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from shadergraph.drawing.offscreen import Pixels
from shadergraph.files import replacing
from shadergraph.recording import png
from shadergraph.recording.bands import Band, bands
from shadergraph.recording.camera import Camera
from shadergraph.recording.job import Job

_UNSEEN_LEVELS = 2
"""A sampler mixes in half of a neighbour at most, so such a difference shows as one level."""


class _EdgesDiffer(Exception):
    """Frames that touch would bleed into each other."""


def write(job: Job, camera: Camera) -> None:
    """Frames touch, as a game that slices by their size expects, unless filtering would show that they do."""
    try:
        _write(job, camera)
    except _EdgesDiffer:
        assert job.guttered
        camera.start_over()
        _write(replace(job, grid=job.guttered, guttered=None), camera)


def _write(job: Job, camera: Camera) -> None:
    picture, data = job.files()
    drawn = bands(camera, job.grid, job.timing.frames)
    with replacing(data) as data_draft:
        data_draft.write_bytes(json.dumps(_described(job), indent=2).encode() + b"\n")
        with replacing(picture) as draft:
            png.save(draft, job.grid.size, png.pack(job, _with_one_edge_color(drawn) if job.guttered else drawn))


def _with_one_edge_color(drawn: Iterable[Band]) -> Iterator[Band]:
    """That colour, which is usually clear, also fills the places that have no frame."""
    color = None
    for band in drawn:
        color = band.cells[0, 0, 0] * (band.cells[0, 0, 0, 3] > _UNSEEN_LEVELS) if color is None else color
        if any(abs(_premultiplied(each) - _premultiplied(color)).max() > _UNSEEN_LEVELS for each in band.edges()):
            raise _EdgesDiffer
        yield replace(band, blank_alpha=color[3])


def _premultiplied(pixels: Pixels) -> NDArray[np.float64]:
    return np.concatenate([pixels[..., :3] * (pixels[..., 3:] / 255), pixels[..., 3:]], -1)


def _described(job: Job) -> dict[str, object]:
    name, count = job.path.stem, job.grid.count
    return {
        # Phaser looks a tag's frames up by their bare numbers.
        "frames": {str(index): _frame(job, index) for index in range(count)},
        "animations": {name: [str(index) for index in range(count)]},
        "meta": {
            "app": "shadergraph",
            "version": "1.0",
            "image": job.path.name,
            "format": "RGBA8888",
            "size": dict(zip("wh", job.grid.size, strict=True)),
            "scale": "1",
            "frameTags": [{"name": name, "from": 0, "to": count - 1, "direction": "forward"}],
        },
    }


def _frame(job: Job, index: int) -> dict[str, object]:
    (x, y), size = job.grid.corner(index), dict(zip("wh", job.size, strict=True))
    return {
        "frame": {"x": x, "y": y, **size},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": {"x": 0, "y": 0, **size},
        "sourceSize": size,
        "duration": job.timing.delay(index, 1000),
    }

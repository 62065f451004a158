"""GIF, a frame at a time. A frame stores only the pixels that differ from what already shows."""

import math
import struct
from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np
from PIL import GifImagePlugin, Image

from shadergraph.drawing.offscreen import Pixels
from shadergraph.files import replacing
from shadergraph.recording.camera import Camera
from shadergraph.recording.changes import box_around
from shadergraph.recording.job import Job
from shadergraph.recording.overlap import overlapped
from shadergraph.recording.palette import CLEAR, Palette

_HAS_256_COLORS = 0xF7
_LOOP_FOR_EVER, _END = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00", b"\x3b"
_KEEP, _WIPE = 1, 2
"""What becomes of a frame's box when its time is up."""
_GLANCE_PIXELS, _CLOSE_LOOKS = 128 * 128, 3


def write(job: Job, camera: Camera) -> None:
    with replacing(job.path) as draft, draft.open("wb") as stream:
        palette = Palette(_survey(job, camera))
        stream.write(b"GIF89a" + struct.pack("<2H3B", *job.size, _HAS_256_COLORS, CLEAR, 0))
        stream.write(bytes(palette) + _LOOP_FOR_EVER)
        frames = overlapped(palette.indices, camera.frames(), math.prod(job.size))
        for index, (corner, patch, disposal) in enumerate(_patches(frames)):
            delay = 10 * job.timing.delay(index, 100)
            parts = GifImagePlugin.getdata(
                Image.fromarray(patch), corner, duration=delay, disposal=disposal, transparency=CLEAR
            )
            stream.writelines(parts)
            parts.clear()  # Pillow's list lives on until the garbage collector comes by.
        stream.write(_END)


def _survey(job: Job, camera: Camera) -> Iterator[Pixels]:
    """Every frame small, so that a flash gets its colours, and a few in full, for what only shows at that size."""
    frames, (width, height) = job.timing.frames, job.size
    scale = min(1, math.sqrt(_GLANCE_PIXELS / (width * height)))
    small = math.ceil(width * scale), math.ceil(height * scale)
    close = frames[:: math.ceil(len(frames) / _CLOSE_LOOKS)] if scale < 1 else range(0)
    camera.expect(len(frames) * math.prod(small) + len(close) * width * height)
    return chain((camera.frame(number, small) for number in frames), map(camera.frame, close))


def _patches(frames: Iterator[Pixels]) -> Iterator[tuple[tuple[int, int], Pixels, int]]:
    """Nothing but a wipe makes a pixel transparent again, so each frame has to look at the one that follows."""
    first = next(frames)
    blank = shown = np.full_like(first, CLEAR)
    for frame, following in pairwise(chain([first], frames, [first])):
        is_changed, is_solid = frame != shown, frame != CLEAR
        wipes = (is_solid & (following == CLEAR)).any()
        rows, columns = box_around(np.ones_like(is_solid) if frame is first else is_solid if wipes else is_changed)
        patch = frame[rows, columns] | (~is_changed[rows, columns] * np.uint8(CLEAR))  # All its bits are set.
        yield (columns.start, rows.start), patch, _WIPE if wipes else _KEEP
        shown = blank if wipes else frame

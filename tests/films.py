"""Graphs that move, and what decoders make of the files that they are written to."""

import av
import numpy as np
from pictures import showing
from PIL import Image, ImageSequence

import shadergraph

SIZE = (96, 64)
HIDDEN_GREEN = "#00ff0000"


def orbiting(background="#203040", loop=1):
    """An orange ball that goes once round a blue one in a loop, and melts into it."""
    return showing(
        f"""
        path: {{type: orbit, values: {{reach: [0.8, 0.5], speed: {1 / loop!r}}}}}
        moon: {{type: circle, values: {{radius: 0.3, color: "#ff6633"}}, wires: {{center: path}}}}
        planet: {{type: circle, values: {{radius: 0.35, color: "#33aaff"}}}}
        blob: {{type: smin, values: {{k: 0.4}}, wires: {{shapes: [moon, planet]}}}}
        it: {{type: fill, values: {{background: "{background}"}}, wires: {{shape: blob}}}}
        """,
        f"picture: {{size: {list(SIZE)}, loop: {loop}}}",
    )


def drawn(graph, times, size=None):
    return np.array([shadergraph.render(graph, size, time) for time in times])


def over(pixels, color):
    alpha = pixels[..., 3:] / 255
    return pixels[..., :3] * alpha + np.array(color) * (1 - alpha)


def visible(pixels):
    """With no colour in the pixels that are clear."""
    return pixels * (pixels[..., 3:] > 0)


def read_picture(path):
    with Image.open(path) as image:
        image.verify()
    with Image.open(path) as image:
        return np.asarray(image)


def read_animation(path):
    """The frames, their milliseconds, and the loop count, by Pillow."""
    with Image.open(path) as image:
        pairs = [(np.asarray(each.convert("RGBA")), each.info["duration"]) for each in ImageSequence.Iterator(image)]
        frames, delays = zip(*pairs, strict=True)
        return np.array(frames), list(delays), image.info["loop"]


def read_video(path, format="rgba"):
    with av.open(str(path)) as container:
        return np.array([frame.to_ndarray(format=format) for frame in container.decode(video=0)])

"""What a person would write: a moderngl loop over the exported shader, into Pillow or FFmpeg.

WebP and MP4 have the same settings as ours, and PNG and GIF have Pillow's defaults.

Usage: plain_recorder.py SHADER OUT FORMAT WIDTH HEIGHT FRAMES
"""

import math
import sys
from functools import cache
from pathlib import Path

import moderngl
from PIL import Image

FPS = 25
COVER = """#version 330
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }"""


@cache
def context():
    return moderngl.create_context(standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {}))


@cache
def program(source):
    return context().program(vertex_shader=COVER, fragment_shader=source)


def pictures(source, size, count):
    surface = context().framebuffer(context().renderbuffer(size))
    surface.use()
    cover = context().vertex_array(program(source), [])
    program(source)["u_resolution"], program(source)["u_mouse"] = size, (size[0] / 2, size[1] / 2)
    for frame in range(count):
        program(source)["u_time"] = frame / FPS
        cover.render(vertices=3)
        yield Image.frombytes("RGBA", size, surface.read(components=4), "raw", "RGBA", 0, -1)
    surface.color_attachments[0].release()
    surface.release()


def record(source, path, format, size, count):
    frames = pictures(source, size, count)
    if format in ("png", "frames"):
        for number, frame in enumerate(frames):
            frame.save(str(path).replace("####", f"{number:04}"))
    elif format == "sheet":
        across = math.ceil(math.sqrt(count))
        sheet = Image.new("RGBA", (across * size[0], math.ceil(count / across) * size[1]))
        for number, frame in enumerate(frames):
            sheet.paste(frame, (number % across * size[0], number // across * size[1]))
        sheet.save(path)
    elif format == "mp4":
        encode_video(frames, path, size)
    else:
        first, *others = frames
        first.save(path, save_all=True, append_images=others, duration=1000 // FPS, loop=0, quality=90, method=2)


def encode_video(frames, path, size):
    import av

    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", FPS, {"crf": "16.8", "preset": "veryfast"})
        codec = stream.codec_context
        codec.width, codec.height, codec.thread_type = *size, "FRAME"
        for frame in frames:
            container.mux(stream.encode(av.VideoFrame.from_bytes(frame.tobytes(), *size)))
        container.mux(stream.encode())


if __name__ == "__main__":
    shader, path, format, *numbers = sys.argv[1:]
    width, height, count = map(int, numbers)
    record(Path(shader).read_text(), path, format, (width, height), count)

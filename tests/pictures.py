"""Small graphs from text, and their pictures by each of the three routes: live, exported, and numpy."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from textwrap import dedent, indent

import moderngl
import numpy as np

import shadergraph
from shadergraph.compiler.analysis import Analysis
from shadergraph.document.reading import from_text
from shadergraph.drawing.programs import Programs
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.geometry.vertices import ATTRIBUTES
from shadergraph.targets.export import generate
from shadergraph.targets.live import NO_CLICK, Frame, LiveShader
from shadergraph.targets.sketches import Sketcher, camera_matrices
from shadergraph.targets.uniforms import Uniform

SIZE = (64, 48)
CORNERS = "#version 330\nin vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }"
_thread = ThreadPoolExecutor(1)


def graph_of(nodes, rest=""):
    return from_text(f"shadergraph: 1\nnodes:\n{indent(dedent(nodes).strip(), '  ')}\n{dedent(rest)}")


def showing(nodes, rest=""):
    """A graph that outputs the node called `it`."""
    return graph_of(dedent(nodes).strip() + "\nout: {type: output, wires: {color: it}}", rest)


def new_context():
    return moderngl.create_context(standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {}))


def _in_pixels(position, size):
    return tuple(side / 2 + each * min(size) / 2 for side, each in zip(size, position, strict=True))


def draw_glsl(source, size=SIZE, time=0.0, mouse=(0.0, 0.0), click=NO_CLICK, **uniforms):
    """What plain moderngl makes of a fragment shader. A sampler is given one of an export's `textures`."""
    return _thread.submit(_draw, source, size, uniforms | _host(size, time, mouse, click)).result()


def draw_pair(export, table, indices, mode=moderngl.TRIANGLES, frame=None, **uniforms):
    """What plain moderngl makes of a mesh's two shaders, with four samples: colours multiplied by their alphas."""
    frame = frame or Frame(SIZE)
    uniforms |= textures(export) | _host(frame.size, frame.time, frame.mouse, frame.click)
    return _thread.submit(_draw_pair, export, table, indices, mode, frame.size, uniforms).result()


def textures(export):
    return {each.name: each for each in export.uniforms if each.is_image}


def _host(size, time, mouse, click):
    pressed = (*_in_pixels(click.position, size), click.time, click.is_held)
    return {"u_resolution": size, "u_time": time, "u_mouse": _in_pixels(mouse, size), "u_click": pressed}


_context = cache(new_context)


def _program(vertex, fragment, uniforms):
    context = _context()
    program = context.program(vertex_shader=vertex, fragment_shader=fragment)
    for slot, (name, value) in enumerate(uniforms.items()):
        if isinstance(value, Uniform):
            pixels = value.bitmap.pixels
            texture = context.texture(value.bitmap.size, 4, pixels.tobytes(), dtype=f"f{pixels.itemsize}")
            texture.repeat_x = texture.repeat_y = value.repeats
            texture.build_mipmaps()
            texture.use(slot)
        if name in program or not name.startswith("u_"):
            program[name].value = slot if isinstance(value, Uniform) else value
    return context, program


def _draw_pair(export, table, indices, mode, size, uniforms):
    context, program = _program(export.files[".vert"].text, export.text, uniforms)
    columns = np.split(table, np.cumsum([*ATTRIBUTES.values()])[:-1], axis=1)
    content = [
        (context.buffer(column.tobytes()), f"{width}f", f"a_{name}")
        for (name, width), column in zip(ATTRIBUTES.items(), columns, strict=True)
        if f"a_{name}" in program
    ]
    samples, surface = context.simple_framebuffer(size, samples=4), context.simple_framebuffer(size)
    samples.use()
    samples.clear()
    context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND | moderngl.PROGRAM_POINT_SIZE)
    context.depth_func, context.blend_func = "<=", (moderngl.SRC_ALPHA, moderngl.ZERO, moderngl.ONE, moderngl.ZERO)
    context.vertex_array(program, content, context.buffer(np.array(indices, "u4"))).render(mode)
    context.enable_only(moderngl.NOTHING)
    context.copy_framebuffer(surface, samples)
    return _read(surface)


def _read(surface):
    return np.frombuffer(surface.read(components=4), np.uint8).reshape(*surface.size[::-1], 4)[::-1]


def _draw(source, size, uniforms):
    context, program = _program(CORNERS, source, uniforms)
    surface = context.simple_framebuffer(size)
    surface.use()
    corners = context.buffer(np.array([-1, -1, 3, -1, -1, 3], "f4"))
    context.vertex_array(program, corners, "corner").render()
    return _read(surface)


def gpu_colors(shader, frame):
    """A live shader's colours as floats, so that neither a NaN nor a number past 1 is hidden."""
    return _thread.submit(_draw_floats, shader, frame).result()


_programs = cache(lambda: Programs(_context(), Unlocked(_context().mglo._context.load_opengl_function)))
_float_surface = cache(lambda size: _context().simple_framebuffer(size, dtype="f4"))


def _draw_floats(shader, frame):
    program, surface = _programs()[shader.source], _float_surface(frame.size)
    surface.use()
    program.feed(shader.data(frame))
    _programs().draw(program)
    return np.frombuffer(surface.read(components=4, dtype="f4"), "f4").reshape(*frame.size[::-1], 4)[::-1]


def difference(a, b):
    return np.abs(np.asarray(a, float) - np.asarray(b, float)).max()


def share_unlike(a, b):
    """Of the pixels, how many differ by more than one level. The colour of a clear one does not count."""
    unlike = np.abs(np.asarray(a, float) - b) > 1
    return np.where(np.maximum(a, b)[..., 3] > 0, unlike.any(axis=-1), False).mean()


def picture(graph, size=SIZE, time=0.0, mouse=(0.0, 0.0), click=NO_CLICK, leeway=0.0):
    """The live picture, once the export and the numpy evaluator are seen to agree with it.

    `leeway` is the share of pixels that may differ, for pictures with hard edges on which rounding picks a side.
    """
    frame, analysis, export = Frame(size, time, mouse, click=click), Analysis(graph), generate(graph)
    if click == NO_CLICK:
        live = shadergraph.render(graph, size, time, mouse)
    else:
        live = np.rint(gpu_colors(LiveShader(graph), frame).clip(0, 1) * 255).astype(np.uint8)
    if ".vert" in export.files:
        _check_pair(graph, export, frame, live, leeway)
    else:
        assert share_unlike(live, draw_glsl(export.text, size, time, mouse, click, **textures(export))) <= leeway
    assert share_unlike(live, Sketcher(analysis).sketch(graph, analysis.output, frame)) <= leeway
    return live


def live_and_sketched(graph, size=SIZE, leeway=0.0):
    """The live picture, once numpy is seen to agree. It is for what an export leaves to the game, such as sorting."""
    live, analysis = shadergraph.render(graph, size), Analysis(graph)
    assert share_unlike(live, Sketcher(analysis).sketch(graph, analysis.output, Frame(size))) <= leeway
    return live


def _check_pair(graph, export, frame, live, leeway):
    """An export has no background, and OpenGL draws its points and lines in its own way."""
    shader = LiveShader(graph)
    matrices = {f"u_{name}": each.T.ravel() for name, each in camera_matrices(graph, shader.analysis, frame).items()}
    drawn = draw_pair(export, *shader.data(frame).mesh, frame=frame, **matrices)
    if shader.mesh.mode.is_filled:
        output = graph.main.nodes[shader.node[0]]
        shows = drawn[..., 3] == 255 if "background" in output.values | output.wires else True
        weighted = np.dstack([live[..., :3] * (live[..., 3:] / 255), live[..., 3]])
        assert np.mean(shows & (abs(weighted - drawn) > 2).any(axis=-1)) <= leeway


def numbers_of(graph, size=SIZE, time=0.0):
    """The output's colours in doubles, neither rounded nor clipped."""
    analysis = Analysis(graph)
    return Sketcher(analysis).colors(graph, analysis.output, Frame(size, time))


def positions(size=SIZE):
    """The x and y of each pixel, and a pixel's width."""
    pixel = 2 / min(size)
    y, x = np.mgrid[size[1] - 0.5 : 0 : -1, 0.5 : size[0]]
    return (x - size[0] / 2) * pixel, (y - size[1] / 2) * pixel, pixel


def at(pixels, x, y):
    height, width = pixels.shape[:2]
    scale = min(width, height) / 2
    return tuple(int(each) for each in pixels[int(height / 2 - y * scale), int(width / 2 + x * scale)])


def grey(numbers):
    return np.clip(numbers, 0, 1) * 255

"""Draws HLSL. Slang compiles it to GLSL for Mesa, because slangpy cannot open Debian 12's Vulkan driver."""

import ctypes
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import moderngl
import numpy as np
from pictures import new_context

_context = cache(new_context)


@cache
def _compiler():
    slang = ctypes.CDLL(next(Path(find_spec("slangpy").origin).parent.glob("libslang-compiler*")))
    slang.spCreateSession.restype = slang.spCreateCompileRequest.restype = ctypes.c_void_p
    slang.spGetDiagnosticOutput.restype = slang.spGetEntryPointSource.restype = ctypes.c_char_p
    return slang, ctypes.c_void_p(slang.spCreateSession(None))


def compiled(path, defined=()):
    """The file's `vertex_stage` and `pixel_stage`. Even a warning fails."""
    slang, session = _compiler()
    words = [str(path), "-target", "glsl", "-line-directive-mode", "none", *(f"-D{each}" for each in defined)]
    words += ["-I", str(Path(__file__).parent / "stand_ins")]
    words += ["-entry", "vertex_stage", "-stage", "vertex", "-entry", "pixel_stage", "-stage", "fragment"]
    request = ctypes.c_void_p(slang.spCreateCompileRequest(session))
    slang.spProcessCommandLineArguments(request, (ctypes.c_char_p * len(words))(*map(str.encode, words)), len(words))
    status, said = slang.spCompile(request), slang.spGetDiagnosticOutput(request).decode()
    assert not status and not said, said
    stages = [_for_opengl(slang.spGetEntryPointSource(request, index).decode()) for index in range(2)]
    slang.spDestroyCompileRequest(request)
    return stages


def _for_opengl(code):
    """Only declarations change: Slang writes them for Vulkan."""
    code = re.sub(r"#extension GL_EXT_(samplerless|control_flow).*|layout\(binding = \d+\)|\[\[\w+]]", "", code)
    code = re.sub(r"layout\(std140\) uniform block_(\w+)\s*\{[^}]*}", r"uniform \1 ", code)
    # OpenGL joins a texture and its sampler, so a sampler becomes a number that nothing reads.
    code = re.sub(r"sampler2D\(([\w.]+), *[\w.]+\)", r"\1", code)
    code = re.sub(r"uniform sampler (\w+);", r"const int \1 = 0;", code)
    code = re.sub(r"\bsampler (\w+)", r"int \1", code)
    return re.sub(r"\btexture2D ", "sampler2D ", code)


def draw(stages, size, corners, uniforms, repeats=False):
    """Floats, top row first. `corners` has each attribute's rows for a strip, and a texture is its rows of floats."""
    with _context() as context:
        program, textures = context.program(*stages), []
        given = {name.strip("_"): value for name, value in uniforms.items()}
        for member in (program[name] for name in program if isinstance(program[name], moderngl.Uniform)):
            value = np.array(given[re.fullmatch(r"(?:\w+\.)?_?(\w+)_\d+", member.name)[1]], "f4")
            if value.ndim == 3:
                textures.append(context.texture(value.shape[1::-1], 4, value.tobytes(), dtype="f4"))
                textures[-1].repeat_x = textures[-1].repeat_y = (
                    any("repeat_sampler" in each for each in stages) or repeats
                )
                textures[-1].build_mipmaps(max_level=0 if "MainTex" in member.name else 1000)
                textures[-1].use(len(textures))
                member.value = len(textures)
            else:
                member.write(value.ravel()[: member.dimension * member.array_length].astype(member.fmt[-1]).tobytes())
        content = [
            (context.buffer(np.array(corners[each.location], "f4")), f"{each.dimension}f", each.name)
            for each in (program[name] for name in program)
            if isinstance(each, moderngl.Attribute)
        ]
        surface = context.simple_framebuffer(size, dtype="f4")
        surface.use()
        surface.clear()
        context.vertex_array(program, content).render(moderngl.TRIANGLE_STRIP)
        pixels = np.frombuffer(surface.read(components=4, dtype="f4"), "f4").reshape(*size[::-1], 4)[::-1]
        program.release()
        return pixels

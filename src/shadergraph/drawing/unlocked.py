"""The slow OpenGL calls, made through ctypes so that other threads run meanwhile.

moderngl holds Python's lock for as long as the driver works, and cannot adopt a program that was made elsewhere.
So it makes a trivial program, and the real shader is linked into that one from here.
"""

import ctypes
import sys
from collections.abc import Callable, Mapping
from ctypes import byref, c_char_p, c_int, c_uint, c_void_p
from typing import Any

import moderngl

from shadergraph.drawing.program import Program, cover_stages, driver_refusal, slots
from shadergraph.problems import ShadergraphError

FindFunction = Callable[[str], int]
"""Gives the address of an OpenGL function in the current context."""

if sys.platform == "win32":
    _prototype = ctypes.WINFUNCTYPE
else:
    _prototype = ctypes.CFUNCTYPE

_BLANK = "#version 330\nout vec4 frag_color;\nvoid main() { frag_color = vec4(0.0); }"
_TRIANGLES, _FRAGMENT_SHADER, _VERTEX_SHADER, _COMPILE_STATUS, _LINK_STATUS = 0x0004, 0x8B30, 0x8B31, 0x8B81, 0x8B82
_GEOMETRY_SHADER, _UNSIGNED_INT, _UNUSED = 0x8DD9, 0x1405, 0xFFFFFFFF


class Unlocked:
    def __init__(self, find: FindFunction) -> None:
        self._find = find

    def compile(self, context: moderngl.Context, fragment: str, vertex: str = "", geometry: str = "") -> Program:
        """Without a vertex shader, it covers the surface."""
        if not vertex:
            vertex, fragment = cover_stages(context, fragment)
        stages = {_VERTEX_SHADER: vertex, _GEOMETRY_SHADER: geometry, _FRAGMENT_SHADER: fragment}
        program = Program(context, _BLANK)
        try:
            self._link(program, {stage: source for stage, source in stages.items() if source})
        except ShadergraphError:
            program.release()
            raise
        return program

    def _link(self, program: Program, stages: Mapping[int, str]) -> None:
        """Make the program run these shaders instead."""
        name, count, attached = program.program.glo, c_int(), (c_uint * 2)()
        self._gl("GetAttachedShaders", name, 2, byref(count), attached)
        for shader in attached[: count.value]:
            self._gl("DetachShader", name, shader)
        for stage, source in stages.items():
            self._attach(name, stage, source)
        self._gl("LinkProgram", name)
        self._require("Program", name, _LINK_STATUS)
        self._gl("UseProgram", name)
        for member, slot in slots("".join(stages.values())):
            if member.startswith("image"):
                self._gl("Uniform1i", self._gl("GetUniformLocation", name, member.encode()), slot)
            elif (index := self._gl("GetUniformBlockIndex", name, member.encode())) != _UNUSED:
                self._gl("UniformBlockBinding", name, index, slot)

    def draw(self, program: Program) -> None:
        """Many drivers put off most of the compiling until a program first draws."""
        self._gl("UseProgram", program.program.glo)
        self._gl("BindVertexArray", program.cover.glo)
        self._gl("DrawArrays", _TRIANGLES, 0, 3)

    def draw_indexed(self, program: Program, array: moderngl.VertexArray, mode: int, count: int) -> None:
        self._gl("UseProgram", program.program.glo)
        self._gl("BindVertexArray", array.glo)
        self._gl("DrawElements", mode, count, _UNSIGNED_INT, None)

    def finish(self) -> None:
        self._gl("Finish")

    def _attach(self, program: int, stage: int, source: str) -> None:
        shader = self._gl("CreateShader", stage)
        self._gl("AttachShader", program, shader)
        self._gl("DeleteShader", shader)  # It lives on for as long as it is attached.
        self._gl("ShaderSource", shader, 1, byref(c_char_p(source.encode())), None)
        self._gl("CompileShader", shader)
        self._require("Shader", shader, _COMPILE_STATUS)

    def _require(self, kind: str, name: int, status: int) -> None:
        succeeded, log = c_int(), ctypes.create_string_buffer(2048)
        self._gl(f"Get{kind}iv", name, status, byref(succeeded))
        if not succeeded:
            self._gl(f"Get{kind}InfoLog", name, len(log), None, log)
            raise driver_refusal(log.value.decode(errors="replace"))

    def _gl(self, name: str, *args: Any) -> int:
        types = [c_uint if isinstance(arg, int) else c_void_p for arg in args]
        return int(_prototype(c_uint, *types)(self._find(f"gl{name}"))(*args))

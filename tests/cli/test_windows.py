"""What Windows does differently, with stand-ins for its shells and its system calls."""

import errno
import io
import os
import shutil
import sys
import time
from pathlib import Path

import pytest

import shadergraph
from shadergraph.cli.main import main
from shadergraph.files import FIRST_EXAMPLE


@pytest.fixture(autouse=True)
def in_a_folder_with_graphs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("art [old]").mkdir()
    for name in ("b.yaml", "a.yaml", ".hidden.yaml", "art [old]/しずく.yaml"):
        shutil.copy(FIRST_EXAMPLE, name)


def run(*words):
    """No shell has touched the words, as in cmd."""
    try:
        return main(words)
    except SystemExit as exit:
        return exit.code


def names(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def test_commands_that_take_several_files_expand_wildcards(capsys):
    assert run("export", "*.yaml", "art [old]/*.yaml", "-o", "shaders") == 0
    assert names("shaders") == ["a.frag", "b.frag", "しずく.frag"]
    assert run("check", "?.yaml", "*.yml", "*/*.yaml") == 1
    said = capsys.readouterr()
    assert [line.split(":")[0] for line in said.out.splitlines()] == ["a.yaml", "b.yaml", "art [old]/しずく.yaml"]
    assert said.err == "*.yml: Cannot read it: No such file or directory.\n"


def test_a_command_that_takes_one_file_takes_a_wildcard_with_one_match(capsys):
    assert run("render", "a*.yaml", "-o", "a.png", "--size", "8x8") == 0
    assert run("render", "*.yaml", "-o", "b.png") == 2 and "matches 2 files" in capsys.readouterr().err


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "art [old]"))
    assert run("export", "~/*.yaml", "-o", "~/out/") == run("render", "a.yaml", "-o", "~/a.png", "--size", "8x8") == 0
    assert names("art [old]") == ["a.png", "out", "しずく.yaml"]


def test_a_quoted_folder_may_end_in_a_backslash(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("export", "a.yaml", "-o", 'my shaders"') == 0 and names("my shaders") == ["a.frag"]


def test_a_file_whose_name_has_a_wildcard_is_only_itself(capsys):
    shutil.copy("a.yaml", "?.yaml")
    assert run("check", "?.yaml") == 0 and capsys.readouterr().out == "?.yaml: no problems\n"


@pytest.mark.parametrize("words", [["nodes"], ["check", "a.yaml"], ["export", "a.yaml", "-o", "-"]])
def test_a_reader_that_has_gone_ends_a_command_quietly(words, monkeypatch, capsys):
    class Pipe(io.RawIOBase):
        def writable(self):
            return True

        def write(self, content):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BufferedWriter(Pipe())))
    assert run(*words) == 141 and capsys.readouterr().err == ""


def test_piped_output_is_utf8_with_plain_line_ends(monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n"))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    assert run("check", "art [old]/しずく.yaml") == 0
    assert pipe.buffer.getvalue() == "art [old]/しずく.yaml: no problems\n".encode()


@pytest.fixture
def hold_open(monkeypatch):
    """Makes a file refuse to be renamed or replaced for so many seconds, which pass only in sleep."""

    def hold_open(name, seconds):
        Path(name).write_text("old")
        slept = []

        def move(source, target, move=os.replace):
            if Path(target).name == name and sum(slept) < seconds:
                raise PermissionError(errno.EACCES, "Access is denied")
            move(source, target)

        monkeypatch.setattr(time, "sleep", slept.append)
        monkeypatch.setattr(os, "replace", move)
        monkeypatch.setattr(os, "rename", move)
        return slept

    return hold_open


WRITES = {
    "a.png": lambda graph, name: shadergraph.render_file(graph, name, size=(8, 8)),
    "a.mp4": lambda graph, name: shadergraph.render_file(graph, name, size=(8, 8), duration=0.1),
    "a.frag": shadergraph.export,
    "c.yaml": shadergraph.save,
}


@pytest.mark.parametrize("name", WRITES)
def test_a_file_that_is_in_use_for_a_moment_is_written(name, hold_open):
    hold_open(name, 1)
    WRITES[name](shadergraph.load("a.yaml"), name)
    assert Path(name).read_bytes() != b"old"


@pytest.mark.parametrize("name", WRITES)
def test_a_file_that_stays_in_use_is_soon_said_to_be(name, hold_open):
    slept, before = hold_open(name, 60), names()
    with pytest.raises(shadergraph.ShadergraphError, match=f"{name}: .* in use by another program"):
        WRITES[name](shadergraph.load("a.yaml"), name)
    assert sum(slept) < 3 and names() == before and Path(name).read_text() == "old"


def test_a_graph_that_is_in_use_for_a_moment_is_read(monkeypatch):
    refusals = [PermissionError(errno.EACCES, "Permission denied")] * 2

    def refusing(path, *rest, open=Path.open):
        if path.name == "a.yaml" and refusals:
            raise refusals.pop()
        return open(path, *rest)

    monkeypatch.setattr(Path, "open", refusing)
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("check", "a.yaml") == 0


def test_an_export_whose_shader_is_in_use_changes_no_companion(hold_open, monkeypatch):
    hold_open("a.gdshader", 60)
    before = names()
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("export", "a.yaml", "--target", "godot4", "-o", "a.gdshader") == 1 and names() == before

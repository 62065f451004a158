"""A draft that a killed process left goes at the next write. A live process's stays."""

import os
import subprocess
import sys
from contextlib import contextmanager

import shadergraph
from shadergraph.files import FIRST_EXAMPLE

RENDER = """
import sys, shadergraph

def pause(share, paused=[]):
    if share > 0.5 and not paused:
        paused.append(print("halfway", flush=True))
        input()

shadergraph.render_file(shadergraph.load(sys.argv[1]), sys.argv[2], size=(16, 16), duration=2, progress=pause)
"""


@contextmanager
def halfway_through(file):
    command = [sys.executable, "-c", RENDER, FIRST_EXAMPLE, file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"halfway\n"
        yield process


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_the_next_write_removes_a_killed_renders_draft_and_nothing_else(tmp_path):
    others = {".notes.tmp", ".0123456789ab.tmp", "shadergraph.lock"}
    for name in others:
        (tmp_path / name).touch()
    with halfway_through(tmp_path / "live.mp4") as live:
        in_use = names(tmp_path)
        with halfway_through(tmp_path / "killed.mp4") as killed:
            killed.kill()
        assert names(tmp_path) > in_use > others
        for file in tmp_path.iterdir():
            os.utime(file, (0, 0))  # Age alone does not make a draft stale.
        shadergraph.save(shadergraph.load(FIRST_EXAMPLE), tmp_path / "next.yaml")
        assert names(tmp_path) == in_use | {"next.yaml"}
        live.communicate(b"\n")
    assert live.returncode == 0 and names(tmp_path) == others | {"next.yaml", "live.mp4"}

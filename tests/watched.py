"""Opens a graph under an audit hook. Usage: watched.py api|check|editor FILE

It prints, as JSON, each file that was read or asked about, and each event that writes, runs or connects.
"""

import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import shadergraph

ACTS = ("subprocess.", "socket.", "urllib.", "shutil.", "tempfile.", "webbrowser.", "pickle.", "os.")
HARMLESS = ("os.listdir", "os.scandir", "os.walk", "os.putenv", "os.unsetenv")
seen = {"read": [], "asked": [], "written": [], "acts": [], "compiled": []}


def hear(event, args):
    if event == "open" and not isinstance(args[0], int):
        seen["written" if args[2] & (os.O_WRONLY | os.O_RDWR) else "read"].append(os.fsdecode(args[0]))
    elif event in ("os.mkdir", "os.remove", "os.rename", "os.chmod"):
        seen["written"].append(str(args[0]))
    elif event == "compile" and "touch" in str(args[0]) and str(args[1]).startswith("<"):
        seen["compiled"].append(str(args[0]))
    elif event.startswith(ACTS) and event not in HARMLESS:
        seen["acts"].append(f"{event} {args}")


def noting(ask):
    """Asking about a file raises no audit event, and is all that it takes to sign in to a share."""
    return lambda path, *args, **options: seen["asked"].append(str(path)) or ask(path, *args, **options)


def api():
    def job(file):
        shadergraph.check(graph := shadergraph.load(file))
        shadergraph.render(graph, (8, 8))

    job(shadergraph.files.FIRST_EXAMPLE)  # Looking for the OpenGL library starts a process.
    return job


def check():
    from shadergraph.cli.main import main

    return lambda file: main(["check", str(file)])


def editor():
    from artist import Artist, wait_until

    from shadergraph.editor.application import start
    from shadergraph.editor.window import Window

    application, artist = start(), Artist(Window())

    def job(file):
        artist.window.filing.open(file)
        artist.settle()
        looks = []
        artist.window.panels.watch.timeout.connect(lambda: looks.append(application))
        wait_until(lambda: looks)
        artist.settle()
        assert artist.graph.file == file and artist.pixels().any()
        artist.window.close()

    return job


if __name__ == "__main__":
    import shadergraph.files

    job = {"api": api, "check": check, "editor": editor}[sys.argv[1]]()
    os.stat, os.lstat = noting(os.stat), noting(os.lstat)
    sys.addaudithook(hear)
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        job(Path(sys.argv[2]))
    print(json.dumps(seen), flush=True)
    os._exit(0)

"""Exporting in batches and on every change, as real processes."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image
from specimens import DISC

import shadergraph
from shadergraph.cli.main import main
from shadergraph.targets.export import generate
from shadergraph.targets.names import target_names
from shadergraph.targets.seals import sealed

COMMAND = [sys.executable, "-m", "shadergraph", "export"]
PHOTO = """\
shadergraph: 1
nodes:
  photo: {type: image, values: {file: photo.png}}
  out: {type: output, wires: {color: photo}}
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_graphs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("disc.yaml").write_text(DISC)
    Path("card.yaml").write_text(PHOTO)
    Path("bad.yaml").write_text(DISC.replace("circle", "circel"))
    Image.new("RGB", (2, 2), "red").save("photo.png")


def apart(line):
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, timeout=60)


def run(line):
    try:
        return main(["export", *line.split()])
    except SystemExit as exit:
        return exit.code


def shader_of(name):
    return sealed(generate(shadergraph.load(name), stem=Path(name).stem).text.encode()).decode()


def names_in(folder):
    return {path.name for path in Path(folder).iterdir()}


def test_a_bad_graph_does_not_stop_the_others_and_the_status_says_so():
    result = apart("bad.yaml disc.yaml gone.yaml card.yaml -o new/shaders")
    assert result.returncode == 1 and b"bad.yaml:3: node 'disc'" in result.stderr and b"gone.yaml" in result.stderr
    assert names_in("new/shaders") == {"disc.frag", "card.frag", "card_photo.png"}
    assert Path("new/shaders/disc.frag").read_text() == shader_of("disc.yaml")


def test_a_dash_prints_the_shader_and_names_what_it_leaves_out():
    before, result = names_in("."), apart("card.yaml -o -")
    assert (result.returncode, result.stdout) == (0, shader_of("card.yaml").encode())
    assert b"card_photo.png" in result.stderr and names_in(".") == before


def test_help_lists_the_targets_without_loading_the_compiler():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(name in result.stdout for name in target_names())
    assert "shadergraph.cli" in result.stderr and "shadergraph.compiler" not in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("disc.yaml other/Disc.yaml -o out", "would write this file"),
        ("disc.yaml card.yaml -o photo.png", "should be a folder"),
        ("disc.yaml card.yaml -o -", "one graph's shader"),
        ("disc.yaml -o - --watch", "one graph's shader"),
        ("disc.yaml -o out/ --target glsl33", "Did you mean 'glsl330'?"),
        ("disc.yaml", "--remembered"),
        ("disc.yaml --remembered -o out", "not allowed"),
        ("disc.yaml --remembered --target glsl330", "Leave out --target"),
    ],
)
def test_a_wrong_call_writes_nothing(line, message, capsys):
    before = names_in(".")
    assert run(line) == 2 and message in capsys.readouterr().err and names_in(".") == before


def test_two_graphs_cannot_share_a_companion(capsys):
    Path("a.yaml").write_text(PHOTO.replace("photo:", "b_c:").replace("color: photo", "color: b_c"))
    Path("a_b.yaml").write_text(PHOTO.replace("photo:", "c:").replace("color: photo", "color: c"))
    assert run("a.yaml a_b.yaml -o out --force") == 1 and "a_b_c.png: Both a.yaml" in capsys.readouterr().err
    assert names_in("out") == {"a.frag", "a_b_c.png"}


def test_one_graphs_targets_share_its_images():
    Path("card.yaml").write_text(PHOTO + "exports: {a.frag: {target: glsl330}, a.glsl: {target: glsl_function}}")
    assert run("card.yaml --remembered") == 0 and names_in(".") >= {"a.frag", "a.glsl", "a_photo.png"}


@pytest.mark.parametrize(("output", "mine"), [("card.frag", "card_photo.png"), ("./", "card.frag")])
def test_only_a_file_that_was_named_or_exported_is_replaced(output, mine, capsys):
    Path(mine).write_text("-- My game. Its shader was Made with shadergraph.")
    before = names_in(".")
    assert run(f"card.yaml -o {output}") == 1 and "did not write" in capsys.readouterr().err
    assert Path(mine).read_text().startswith("-- My game") and names_in(".") == before
    assert run(f"card.yaml -o {output} --force") == 0
    Image.new("RGB", (3, 3), "blue").save("photo.png")
    Path("card.yaml").write_text(PHOTO.replace("photo.png", "./photo.png, filter: sharp"))
    assert run(f"card.yaml -o {output}") == 0 and Path("card.frag").read_text() == shader_of("card.yaml")
    with Image.open("card_photo.png") as copy:
        assert copy.size == (3, 3)


def test_keep_writes_all_but_the_companion_whose_name_is_taken():
    Path("card_photo.png").write_text("mine")
    assert run("card.yaml -o card.frag --keep") == 0
    assert Path("card_photo.png").read_text() == "mine" and Path("card.frag").read_text() == shader_of("card.yaml")


def test_the_named_file_is_replaced_and_an_unchanged_one_is_left_alone():
    Path("disc.frag").write_text("old")
    assert run("disc.yaml -o disc.frag") == 0 and Path("disc.frag").read_text() == shader_of("disc.yaml")
    os.utime("disc.frag", (1, 1))
    assert run("disc.yaml -o disc.frag") == 0 and Path("disc.frag").stat().st_mtime == 1


def test_remembered_exports_are_written_only_when_asked_for(capsys):
    Path("art").mkdir()
    exports = "{x.frag: {target: vrml}, ../a.frag: {target: glsl330}, b.glsl: {target: glsl_function}}"
    Path("art/disc.yaml").write_text(f"{DISC}exports: {exports}")
    assert run("art/disc.yaml -o plain.frag") == 0 and names_in("art") == {"disc.yaml"}
    assert run("art/disc.yaml card.yaml --remembered") == 1
    said = capsys.readouterr()
    assert "art/disc.yaml: There is no target 'vrml'" in said.err and "card.yaml: It remembers no exports" in said.err
    assert "vec4 b(" in Path("art/b.glsl").read_text() and Path("a.frag").exists() and "a.frag" in said.out


@pytest.fixture
def watching():
    """Starts a watch, and gives the process and what waits for it to say something."""
    processes, reader = [], ThreadPoolExecutor(1)

    def start(line):
        process = subprocess.Popen(
            [*COMMAND, *line.split(), "--watch"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background shell ignores it.
        )
        processes.append(process)

        def says(words):
            assert reader.submit(lambda: any(words in each for each in process.stdout)).result(30)

        says("Watching")
        return process, says

    yield start
    for process in processes:
        with process:
            process.kill()
    reader.shutdown()


@pytest.mark.skipif(os.name == "nt", reason="It sends a signal.")
def test_a_watch_follows_graphs_and_images_through_broken_saves_until_ctrl_c(watching):
    process, says = watching("disc.yaml card.yaml later.yaml -o out")
    Path("disc.yaml").write_text(DISC[:60])
    says("disc.yaml:")
    Path("disc.yaml").unlink()
    says("Cannot read it")
    assert "0.41" in Path("out/disc.frag").read_text()
    Path("draft").write_text(DISC.replace("0.41", "0.77"))
    Path("draft").replace("disc.yaml")
    says("wrote")
    assert "0.77" in Path("out/disc.frag").read_text()

    Path("photo.png").write_text("half an image")
    says("is not a PNG")
    Image.new("RGB", (2, 2), "blue").save("photo.png")
    says("card_photo.png")
    with Image.open("out/card_photo.png") as copy:
        assert copy.getpixel((0, 0)) == (0, 0, 255, 255)
    Path("later.yaml").write_text(DISC)
    says("later.frag")

    process.send_signal(signal.SIGINT)
    assert process.stdout.read() == "" and process.wait(30) == 0
    assert names_in("out") == {"disc.frag", "card.frag", "card_photo.png", "later.frag"}


@pytest.mark.skipif(os.name == "nt", reason="It sets a signal's handler.")
def test_a_change_during_a_watch_cannot_send_files_elsewhere(watching):
    Path("disc.yaml").write_text(DISC + "exports: {here.frag: {target: glsl330}}")
    _, says = watching("disc.yaml --remembered")
    Path("disc.yaml").write_text(DISC.replace("0.41", "0.77") + "exports: {there.frag: {target: glsl330}}")
    says("wrote")
    assert "0.77" in Path("here.frag").read_text() and not Path("there.frag").exists()

"""What is saved and exported depends on neither the locale nor the hash seed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TEXT = """\
shadergraph: 1
nodes:
  größe: {type: parameter, values: {value: 0.5}}
  pair: {type: ball, wires: {size: größe}}
  lone: {type: CIRCLE, values: {RADIUS: 0.125, center: [0.123456789, 1e-7]}}
  blob: {type: SMIN, wires: {shapes: [pair, lone]}}
  paint: {type: FILL, wires: {shape: blob}}
  out: {type: output, wires: {color: paint}}
groups:
  ball:
    nodes:
      size: {type: group_input}
      it: {type: ring, wires: {radius: size}}
      shape: {type: group_output, wires: {value: it}}
"""
JOB = """
import locale, pathlib
locale.setlocale(locale.LC_ALL, "")  # As Qt does.
print(locale.localeconv()["decimal_point"])

import shadergraph
from shadergraph.authoring.arranging import with_places
from shadergraph.document import clips, groups
from shadergraph.targets.names import target_names

graph = shadergraph.load("in.yaml")
shadergraph.save(graph, "same.yaml")
graph = with_places(shadergraph.with_parameters(graph, {"gr\\xf6\\xdfe": 0.25}))
graph, _ = clips.duplicate(graph, None, clips.Selection.of("pair", "lone"), (9, 9))
graph, _ = groups.group(graph, None, clips.Selection.of("lone", "blob", "paint"))
shadergraph.save(graph, "edited.yaml")
for target in target_names():
    pathlib.Path(target).mkdir()
    shadergraph.export(shadergraph.load("edited.yaml"), f"{target}/blob.txt", target=target)
"""
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def written(folder, **environment):
    """The decimal point that was in force, and every file."""
    folder.mkdir()
    (folder / "in.yaml").write_bytes(TEXT.encode())
    said = subprocess.check_output([sys.executable, "-c", JOB], cwd=folder, env={**os.environ, **environment})
    return said.strip(), {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    _, files = written(tmp_path_factory.mktemp("usual") / "job", PYTHONHASHSEED="1")
    assert files[Path("same.yaml")] == TEXT.encode() and b"{value: 0.25}" in files[Path("edited.yaml")]
    shader = files[Path("glsl330/blob.txt")]
    assert b"= 0.25;" in shader and b"vec2(0.123456789, 1e-7)" in shader and b"\r" not in shader
    return files


def test_another_hash_seed_and_an_ascii_locale_give_the_same_bytes(usual, tmp_path):
    assert written(tmp_path / "job", PYTHONHASHSEED="2", **ASCII)[1] == usual


@pytest.mark.skipif(not shutil.which("localedef"), reason="It builds its locales with glibc's localedef.")
@pytest.mark.parametrize("name", ["de_DE.ISO-8859-1", "ru_RU.KOI8-R", "tr_TR.ISO-8859-9"])
def test_a_locale_with_a_decimal_comma_gives_the_same_bytes(usual, name, tmp_path):
    language, encoding = name.split(".")
    subprocess.run(["localedef", "-i", language, "-f", encoding, tmp_path / name], check=True)
    assert written(tmp_path / "job", LOCPATH=str(tmp_path), LC_ALL=name, PYTHONUTF8="0") == (b",", usual)

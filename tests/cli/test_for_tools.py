"""The version, shell completion and the JSON Schema."""

import json
import shutil
import subprocess
import sys
import tomllib
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import shadergraph
from shadergraph.cli.arguments import SHELLS
from shadergraph.cli.main import main
from shadergraph.document.reading import from_text
from shadergraph.files import EXAMPLES

ROOT = Path(__file__).parents[2]


def printed(*words):
    with redirect_stdout(StringIO()) as output:
        assert main(words) == 0
    return output.getvalue()


def test_the_version_is_the_projects(capsys):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"shadergraph {version} (graph format 1)\n" and shadergraph.__version__ == version


def test_no_other_command_imports_what_these_need():
    script = "import sys; from shadergraph.cli.main import make_parser; make_parser(); print(*sys.modules)"
    assert not {"shtab", "importlib.metadata"} & {
        *subprocess.check_output([sys.executable, "-c", script], text=True).split()
    }


@pytest.mark.parametrize("shell", SHELLS)
def test_each_shells_script_has_the_commands_options_and_targets(shell):
    script = printed("completion", shell)
    assert all(word in script for word in ("render", "remembered", "godot4"))


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="It needs a recent bash.")
@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", ["render"]),
        ("render b", ["blob.yaml"]),
        ("render blob.yaml --si", ["--size"]),
        ("render blob.yaml -o b", ["blob.png", "blob.yaml"]),
        ("export blob.yaml --target god", ["godot4"]),
    ],
)
def test_bash_completes(line, offered, tmp_path):
    for name in ("blob.yaml", "blob.png"):
        (tmp_path / name).touch()
    press_tab = f"""
        COMP_WORDS=(shadergraph {line}); COMP_CWORD={len(line.split())}
        _shtab_shadergraph; echo "${{COMPREPLY[@]}}"
    """
    script = printed("completion", "bash") + press_tab
    assert sorted(subprocess.check_output(["bash"], input=script, cwd=tmp_path, text=True).split()) == offered


@pytest.fixture(scope="module")
def validator():
    return Draft7Validator(json.loads(printed("schema")))


def test_the_schema_is_one(validator):
    Draft7Validator.check_schema(validator.schema)


def test_the_gallery_and_the_samples_of_the_format_validate(validator):
    samples = [path for path in (ROOT / "tests" / "format1").glob("*.yaml") if path.stem != "library"]
    assert samples
    for path in (*EXAMPLES.glob("*.yaml"), *samples):
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


def with_node(node, rest=""):
    return f"shadergraph: 1\nnodes:\n  a: {node}\n  12: {{type: uv}}\n  out: {{type: output}}\n{rest}"


@pytest.mark.parametrize(
    "text",
    [
        with_node("{type: cirle}"),
        with_node("{values: {}}"),
        with_node("{type: circle, values: {raduis: 1}}"),
        with_node("{type: circle, values: {radius: big}}"),
        with_node("{type: circle, values: {radius: [1, 2]}}"),
        with_node("{type: circle, values: {center: [1, 2, 3]}}"),
        with_node('{type: circle, values: {color: "#ff663"}}'),
        with_node("{type: circle, wires: {center: [12, 12]}}"),
        with_node("{type: parameter, wires: {value: 12}}"),
        with_node("{type: image, values: {wrap: twice}}"),
        with_node("{type: copies, values: {count: 2000}}"),
        with_node("{type: ramp, values: {stops: [[0, 1]]}}"),
        with_node("{type: uv, muted: perhaps}"),
        with_node("{type: uv}", "layout: {a: [1]}"),
        with_node("{type: uv}", "picture: {size: [0, 9]}"),
        with_node("{type: g}", "groups: {g: {nodes: {b: {type: circle, values: {size: 1}}}}}"),
        with_node("{type: d}", "definitions: {d: {outputs: {r: flaot}, body: r = 1.0;}}"),
        with_node("{type: uv}").replace("  a:", "  a.b:"),
    ],
    ids=lambda text: " ".join(text.split()[4:])[:60],
)
def test_a_mistake_does_not_validate_and_check_agrees(validator, text):
    assert not validator.is_valid(json.loads(json.dumps(yaml.safe_load(text)))) and shadergraph.check(from_text(text))


def test_what_check_takes_validates(validator):
    text = with_node('{type: circle, values: {radius: 5e-1, color: "#F63"}, wires: {center: 12}, mood: calm}', "by: me")
    validator.validate(json.loads(json.dumps(yaml.safe_load(text))))
    assert shadergraph.check(from_text(text)) == []

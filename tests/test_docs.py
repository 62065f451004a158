"""The manual's examples work, and its generated page is current."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from pictures import picture, showing

import shadergraph
from shadergraph.document.reading import from_text
from shadergraph.editor.actions import MENUS
from shadergraph.notation.reading import read_yaml
from shadergraph.notation.writing import flow

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "text",
    [text for page in ("graph-files", "3d", "meshes", "animation") for text in blocks(f"docs/{page}.md", "yaml")],
)
def test_the_example_graphs_draw(text):
    leeway = 0.01 if "mesh:" in text else 0.003
    assert shadergraph.check(from_text(text)) == [] and picture(from_text(text), leeway=leeway).std() > 10


@pytest.mark.parametrize("text", blocks("docs/writing-nodes.md", "yaml"))
def test_the_example_nodes_draw(text):
    assert picture(showing("it: {type: own}", f"definitions: {{own: {flow(read_yaml(text))}}}")).std() > 10


@pytest.mark.parametrize("code", blocks("docs/code-node.md", "glsl"))
def test_the_example_code_draws(code):
    graph = showing(f"it: {{type: code, values: {{code: {flow(code)}}}}}")
    assert shadergraph.check(graph) == [] and picture(graph)[..., :3].std() > 10


def test_the_python_example_runs(tmp_path):
    (tmp_path / "blob.yaml").write_text(blocks("docs/graph-files.md", "yaml")[0])
    subprocess.run([sys.executable, "-c", blocks("docs/commands.md", "python")[0]], cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.iterdir()} == {"blob.yaml", "blob.frag", "blob.gif", "green.yaml"}


def test_the_generated_pages_are_current():
    for name, text in runpy.run_path(ROOT / "scripts" / "reference.py")["pages"]().items():
        assert text == (ROOT / "docs" / name).read_text(encoding="utf-8"), "Run scripts/docs."


def anchors(page):
    """Those that GitHub gives its headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def test_every_link_anchor_and_picture_is_there_and_every_page_is_linked():
    pages, linked = {ROOT / "README.md", *ROOT.glob("docs/**/*.md")}, set()
    for page in pages:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
            target = (page.parent / path).resolve() if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page, path, anchor)
            linked |= {target} - {page}
    assert pages <= linked


def test_the_editors_page_lists_the_keys_of_its_menus():
    def entry(action):
        return f"{action.title.rstrip('…')} " + " or ".join(f"`{keys}`" for keys in action.keys.split())

    rows = (f"| {menu} | {', '.join(entry(a) for a in actions if a and a.keys)} |\n" for menu, actions in MENUS.items())
    assert f"| --- | --- |\n{''.join(rows)}\n" in prose(ROOT / "docs" / "editor.md")


def test_the_baking_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("solid.yaml").write_text(blocks("docs/3d.md", "yaml")[0])
    exec(blocks("docs/baking.md", "python")[0])
    assert Path("solid.glb").read_bytes().startswith(b"glTF")

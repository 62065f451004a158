"""A name with #### gets numbered meshes."""

import pytest
import trimesh
from pictures import showing

import shadergraph
from shadergraph.cli.main import main

GROWING = showing("now: {type: time}\nit: {type: sphere, wires: {radius: now}}")


def radii(folder):
    return {each.stem: trimesh.load_mesh(each).vertices.max(initial=0) for each in folder.glob("b_*")}


@pytest.mark.parametrize("suffix", [".glb", ".gltf", ".obj"])
def test_each_frame_is_the_shape_at_its_time_and_may_be_empty(tmp_path, suffix, caplog):
    shares = []
    shadergraph.bake(GROWING, tmp_path / f"b_##{suffix}", fps=2, duration=1.5, resolution=24, progress=shares.append)
    assert radii(tmp_path) == pytest.approx({"b_00": 0, "b_01": 0.5, "b_02": 1}, rel=0.01)
    assert shares == sorted(shares) and shares[-2] < shares[-1] == 1 and "empty in 1 of 3 frames" in caplog.text


def test_the_command_takes_renders_timing_options(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shadergraph.save(GROWING, "a.yaml")
    line = "bake a.yaml -o b_####.glb --time 1 --fps 10 --frames 30-31 --resolution 24"
    assert main(line.split()) == 0
    assert radii(tmp_path) == pytest.approx({"b_0030": 4, "b_0031": 4.1}, rel=0.005)
    with pytest.raises(SystemExit, match="2"):
        main(["bake", "a.yaml", "-o", "b.glb", "--fps", "10"])
    assert "put #### in the name" in capsys.readouterr().err

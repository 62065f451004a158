import pytest
from pictures import difference, graph_of, picture

SCENES = {
    "raymarch": ("shape: solid", "color"),
    "march": ("field: solid", "color"),
    "camera": ("mesh: cube", "mesh"),
}


@pytest.mark.parametrize("type", SCENES)
@pytest.mark.parametrize(("port", "depth"), [("eye", 3), ("target", 0)])
def test_the_mouse_can_be_a_cameras_eye_or_target(type, port, depth):
    wire, shown_as = SCENES[type]
    scene = "solid: {type: cube}\ncube: {type: cube_mesh}\nmouse: {type: mouse}\n"
    scene += f"out: {{type: output, wires: {{{shown_as}: it}}}}\nit: {{type: {type}, "
    wired = graph_of(scene + f"wires: {{{wire}, {port}: mouse}}}}")
    typed = graph_of(scene + f"wires: {{{wire}}}, values: {{{port}: [0.5, 0.25, {depth}]}}}}")
    pixels = picture(wired, mouse=(0.5, 0.25), leeway=0.01)
    assert pixels.std() > 10 and difference(pixels, picture(typed, leeway=0.01)) <= 1

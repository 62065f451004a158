"""LÖVE enlarges and shrinks a sprite sheet's frames over white, with its usual filters."""

import json
import subprocess

import pytest
from engines.sprites import read_picture
from pictures import difference, showing

from shadergraph import render_file

GAME = """
function love.load()
  local sheet = love.graphics.newImage("sheet.png", {mipmaps = true})
  local canvas = love.graphics.newCanvas(16 * scale * #corners, 16 * scale)
  canvas:renderTo(function()
    love.graphics.clear(1, 1, 1, 1)
    for index, corner in ipairs(corners) do
      local quad = love.graphics.newQuad(corner[1], corner[2], 16, 16, sheet:getDimensions())
      love.graphics.draw(sheet, quad, 16 * scale * (index - 1), 0, 0, scale)
    end
  end)
  local file = assert(io.open("seen.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  love.event.quit()
end
"""
WHITE_DISC = """
disc: {type: circle, values: {radius: 0.6, color: "#ffffff"}}
it: {type: fill, values: {background: "#00000000"}, wires: {shape: disc}}
"""


def frames_seen(nodes, scale, folder):
    render_file(showing(nodes), folder / "sheet.png", format="sheet", size=(16, 16), fps=5, duration=1)
    frames = json.loads((folder / "sheet.json").read_text())["frames"].values()
    corners = ", ".join("{{{x}, {y}}}".format(**each["frame"]) for each in frames)
    (folder / "main.lua").write_text(f"local scale, corners = {scale}, {{{corners}}}\n{GAME}")
    (folder / "conf.lua").write_text("function love.conf(t) t.modules.audio = false end")
    subprocess.run(["love", "."], cwd=folder, check=True, timeout=60)
    seen = read_picture(folder / "seen.png")
    return seen.reshape(len(seen), len(frames), -1, 4).swapaxes(0, 1)


@pytest.mark.parametrize("scale", [8, 0.25])
def test_a_white_disc_has_no_fringe(scale, tmp_path):
    assert frames_seen(WHITE_DISC, scale, tmp_path).min() >= 254


@pytest.mark.parametrize("scale", [8, 0.25])
def test_each_frame_is_its_own_up_to_its_edges(scale, tmp_path):
    for index, frame in enumerate(frames_seen("t: {type: time}\nit: {type: combine, wires: {x: t}}", scale, tmp_path)):
        assert difference(frame, (51 * index, 0, 0, 255)) <= 1

"""The steps of docs/first-blob.md, one for each of its headings. They serve its test, and make its pictures.

Each takes an artist, a folder to save in, and `show(name, widget)`, which it calls where the page has a picture.
"""

from exporting import Exporting, ExportingShader
from PySide6.QtCore import QPoint


def drop_three_circles(artist, folder, show):
    artist.keys("Ctrl+N")
    for place in ((0, 0), (0.62, 0.25), (-0.55, -0.45)):
        artist.drop("circle", artist.in_picture(*place))
    show("circles", artist.window)


def melt_and_colour_them(artist, folder, show):
    artist.click(artist.in_picture(0, 0))
    artist.drag(artist.handle("radius"), artist.in_picture(0.4, 0))
    artist.click(artist.value("blob", "k"))
    artist.type("0.35")
    artist.click(artist.value("circle", "color"))
    artist.type("#ff5da2")
    show("melted", artist.surface)


def make_one_move(artist, folder, show):
    _pull_a_wire(artist, "circle2", "center")
    artist.type("orbit")
    artist.click(artist.value("orbit", "center"))
    artist.type("0", then="Tab")
    artist.type("0")
    artist.keys("L")
    artist.click(artist.window.preview.transport.loop.lineEdit())
    artist.type("4")


def make_one_follow_the_mouse(artist, folder, show):
    _pull_a_wire(artist, "circle3", "center")
    artist.type("mouse")
    artist.keys("L")
    artist.hover(artist.in_picture(-0.55, -0.45))


def give_the_game_a_parameter(artist, folder, show):
    artist.click(artist.on_node("circle"))
    buttons = dict(zip(("center", "radius", "color"), artist.named(artist.window, "Make it a parameter"), strict=True))
    show("inspector", artist.window.docks.by_name["Inspector"])
    artist.click(buttons["color"])
    artist.keys("F2")
    artist.type("tint")
    show("finished", artist.window)


def save_and_export(artist, folder, show):
    artist.answering(folder / "blob")
    artist.keys("Ctrl+S")
    exporting = ExportingShader(artist, "godot4")
    exporting.save(folder / "blob.gdshader")
    exporting.close()


def make_a_gif(artist, folder, show):
    artist.hover(artist.in_picture(-0.55, -0.45))
    exporting = Exporting(artist, "gif", Size="256x256")
    exporting.export(folder / "blob.gif")
    exporting.wait_until_closed()
    artist.focus()
    artist.keys("Ctrl+S")


def _pull_a_wire(artist, id, port):
    """From an input to the empty canvas under the nodes."""
    view = artist.canvas.viewport()
    artist.drag(artist.input(id, port), view.mapToGlobal(QPoint(view.width() // 2, view.height() - 90)))


STEPS = (
    drop_three_circles,
    melt_and_colour_them,
    make_one_move,
    make_one_follow_the_mouse,
    give_the_game_a_parameter,
    save_and_export,
    make_a_gif,
)

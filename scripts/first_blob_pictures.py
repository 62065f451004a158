"""Takes a real editor through docs/first-blob.md, and saves that page's pictures. It needs tests/ on its path."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from artist import Artist
from first_blob import STEPS
from PySide6.QtCore import QEventLoop, QPoint, QTimer

from shadergraph.editor.application import start
from shadergraph.editor.window import Window

PICTURES = Path(__file__).parents[1] / "docs" / "first-blob"


def show(name, widget):
    artist.settle()
    QTimer.singleShot(1500, (waiting := QEventLoop()).quit)  # Thumbnails come after a pause.
    waiting.exec()
    artist.settle()
    area = *widget.mapToGlobal(QPoint()).toTuple(), *widget.size().toTuple()
    assert widget.screen().grabWindow(0, *area).save(str(PICTURES / f"{name}.webp"), quality=90)


with TemporaryDirectory() as home:
    os.environ["SHADERGRAPH_HOME"] = home
    application = start()
    window = Window()
    window.resize(1400, 780)
    window.docks.reset()
    artist = Artist(window)
    for step in STEPS:
        step(artist, Path(home), show)
    shutil.copy(Path(home, "blob.gif"), PICTURES)
    window.close()

"""Makes the panels and the start page, and ties them to the window. This waits until after its first frame."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QTimer

from shadergraph.authoring.catalogue import Offer
from shadergraph.authoring.faces import HEADER, WIDTH
from shadergraph.editor.canvas import adding
from shadergraph.editor.panels.code import Code
from shadergraph.editor.panels.code_pane import CodePane
from shadergraph.editor.panels.inspector import Inspector
from shadergraph.editor.panels.palette import Palette
from shadergraph.editor.panels.parameters import Parameters
from shadergraph.editor.panels.problems import Problems
from shadergraph.editor.panels.start import StartPage
from shadergraph.editor.playhead import Playhead

if TYPE_CHECKING:
    from shadergraph.editor.window import Window

_BETWEEN_LOOKS = 400


class Panels:
    code: Code

    def __init__(self, window: "Window") -> None:
        self._window, workspace, actions = window, window.workspace, window.menus.actions
        self.palette, self.code = Palette(window.stock), Code(workspace, actions)
        self.inspector, self.parameters = Inspector(workspace), Parameters(workspace)
        self.problems, self.start_page = Problems(workspace), StartPage(actions)
        for panel in (self.palette, self.inspector, self.parameters, self.code, self.problems):
            window.docks.fill(type(panel).__name__, panel)
        window.pages.addWidget(self.start_page)
        self.code_pane = CodePane(workspace)
        window.middle.addWidget(self.code_pane)
        window.middle.setStretchFactor(0, 1)
        self.playhead = Playhead(window.canvas, self.inspector, window.preview.surface)

        # Asking the disk works the same everywhere, and also for a file or a folder that is not there yet.
        self.watch = QTimer(window, interval=_BETWEEN_LOOKS)
        self.watch.timeout.connect(window.loader.look)
        self.watch.timeout.connect(window.filing.watch.look)
        self.watch.timeout.connect(window.stock.follow_own_library)
        self.watch.start()
        window.filing.recovery.search()

        self.palette.chosen.connect(self._add)
        self.start_page.left.connect(window.show_canvas)
        self.start_page.file_chosen.connect(window.filing.open)
        self.start_page.example_chosen.connect(lambda path: window.filing.open(path, is_example=True))
        workspace.changed.emit()

    def _add(self, offer: Offer) -> None:
        canvas = self._window.canvas
        self._window.show_canvas()
        adding.add(canvas, offer, canvas.in_sight.center() - QPointF(WIDTH / 2, HEADER))

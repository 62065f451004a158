"""Adds nodes to the canvas: from the search, at the end of a wire, or by a drop."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from shadergraph.authoring import catalogue, wiring
from shadergraph.authoring.catalogue import Offer
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import HEADER, WIDTH
from shadergraph.document.clips import Selection
from shadergraph.document.graph import OUTPUT, Wire
from shadergraph.editor.canvas.gestures import splice_target
from shadergraph.editor.controls.finder import Choice, Finder

if TYPE_CHECKING:
    from shadergraph.editor.canvas.view import Canvas

Join = Callable[[Draft, str], Draft]


def find_node(
    canvas: "Canvas",
    at: QPointF,
    suits: Callable[[Offer], int] = lambda _: 1,
    join: Join | None = None,
    ends_there: bool = False,
) -> None:
    """Open the search on the nodes that suit, best first. `join` wires the chosen one, which may end at the point."""
    corner = at - QPointF(WIDTH if ends_there else 0 if join else WIDTH / 2, HEADER / 2)
    stock, has_output = canvas.stock, bool(canvas.workspace.graph.main.ids_of(OUTPUT))
    ranked = [(suits(offer), offer) for offer in stock.offers if not (has_output and offer.type == OUTPUT)]
    choices = [
        Choice(
            offer.title,
            offer.definition.summary,
            partial(stock.icon, offer),
            offer.names,
            partial(add, canvas, offer, corner, join),
        )
        for rank, offer in sorted(ranked, key=itemgetter(0), reverse=True)
        if rank
    ]
    finder = Finder(canvas, canvas.mapFromScene(at), "Connect to…" if join else "Add a node…", choices)
    stock.pictures.arrived.connect(finder.show_new_pictures)


def add(canvas: "Canvas", offer: Offer, corner: QPointF, join: Join | None = None) -> None:
    workspace = canvas.workspace
    with workspace.refusals():
        draft, id = catalogue.place(
            workspace.draft, offer, (corner.x(), corner.y()), leeway=canvas.in_sight.height() / 2
        )
        workspace.apply(f"Add {offer.title}", join(draft, id) if join else draft, Selection.of(id))
        canvas.ensureVisible(canvas.sheet.nodes[id].box, 12, 12)


def drop(canvas: "Canvas", offer: Offer, at: QPointF) -> None:
    workspace, corner = canvas.workspace, at - QPointF(WIDTH / 2, HEADER / 2)
    with workspace.refusals():
        draft, id = catalogue.place(workspace.draft, offer, (corner.x(), corner.y()), leeway=0)
        workspace.try_out(draft, Selection.of(id))
        if wire := splice_target(canvas, id, at):
            workspace.try_out(wiring.splice(draft, id, wire))
    workspace.commit(f"Add {offer.title}")


def reroute(canvas: "Canvas", wire: Wire, at: QPointF) -> None:
    draft, id = wiring.reroute(canvas.workspace.draft, wire, (at.x(), at.y()))
    canvas.workspace.apply("Add Reroute", draft, Selection.of(id))

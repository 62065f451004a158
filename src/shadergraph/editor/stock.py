"""The nodes on offer, with a picture of each, and how one travels in a drag."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QIcon

from shadergraph.authoring import catalogue
from shadergraph.authoring.catalogue import Offer
from shadergraph.authoring.own_library import own_library_stamps, read_own_library
from shadergraph.document.graph import GROUP_INPUT, GROUP_OUTPUT, PARAMETERS, REROUTE, OwnNode
from shadergraph.document.samples import SAMPLE, sample_graph
from shadergraph.editor.likenesses import Likenesses, Subject, tile
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.library.reading import built_in
from shadergraph.targets.live import Frame

_OFFER = "application/x-shadergraph-node"
_SIDE = 72


def has_symbol(type: str) -> bool:
    """Whether a symbol says more about the node type than a picture would."""
    return type in ("time", "mouse", "click", *PARAMETERS, REROUTE, GROUP_INPUT, GROUP_OUTPUT)


class Stock(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.pictures = Likenesses(self)
        self._offers: list[Offer] | None = None
        self._own: list[Offer] = []
        self._stamps: object = None
        self._own_nodes: dict[str, OwnNode] = {}
        """Each of the user's node files as it was when it could last be read."""
        self._listed: object = None
        workspace.changed.connect(self._follow)
        workspace.changed.connect(self.pictures.hold_back)
        workspace.moved.connect(self.pictures.hold_back)

    @property
    def offers(self) -> list[Offer]:
        if self._offers is None:
            self._offers = []
            self._read_own_library()
        return self._offers

    def prepare(self) -> None:
        """Read the library's files off the window's thread. `changed` tells when the offers are ready."""
        Worker(self).run(lambda: list(built_in().values()), lambda _: self.changed.emit())

    def follow_own_library(self) -> None:
        is_free = self._offers is not None and not self._workspace.is_trying_out
        if is_free and self._stamps != own_library_stamps():
            self._read_own_library()

    def icon(self, offer: Offer) -> QIcon:
        if has_symbol(offer.type):
            return tile(offer.type, _SIDE, _SIDE)
        subject = Subject(partial(sample_graph, offer.home, offer.type), (SAMPLE,), Frame((_SIDE, _SIDE), time=0.5))
        found = self.pictures.icon(offer.key, subject)
        return tile("", _SIDE, _SIDE) if found is None else found or tile("group", _SIDE, _SIDE)

    def packed(self, offer: Offer) -> QMimeData:
        data = QMimeData()
        data.setData(_OFFER, offer.key.encode())
        return data

    def unpacked(self, data: QMimeData) -> Offer | None:
        return self.offer(bytes(data.data(_OFFER).data()).decode(errors="replace"))

    def offer(self, key: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.key == key), None)

    def _read_own_library(self) -> None:
        self._stamps = own_library_stamps()
        self._own, problems = read_own_library()
        if problems:
            self._workspace.refused.emit(f"Left out of your library: {problems[0]}")
        self._listed = None
        self._follow()
        self._update_copies(
            {name: own for offer in self._own if not offer.home.groups for name, own in offer.home.own_nodes.items()}
        )

    def _update_copies(self, fresh: dict[str, OwnNode]) -> None:
        """The open graph's copy of a node follows the file that it was the same as."""
        workspace, old, self._own_nodes = self._workspace, self._own_nodes, self._own_nodes | fresh
        carried = workspace.graph.own_nodes
        if changed := {
            name: own for name, own in fresh.items() if name in carried and carried[name] == old.get(name) != own
        }:
            graph = replace(workspace.graph, own_nodes={**carried, **changed})
            workspace.apply("Update from My Library", workspace.draft.with_graph(graph))
            workspace.reported.emit(f"Updated from your library: {', '.join(changed)}")

    def _follow(self) -> None:
        draft = self._workspace.draft
        listed = draft.scopes, draft.graph.groups, draft.graph.own_nodes
        if self._offers is None or listed == self._listed:
            return
        names = [(offer.key, offer.names, offer.definition.summary) for offer in self._offers]
        self._listed, self._offers = listed, catalogue.offers(draft, self._own)
        self.pictures.review(offer.key for offer in self._offers if offer.home.groups or offer.home.own_nodes)
        if names != [(offer.key, offer.names, offer.definition.summary) for offer in self._offers]:
            self.changed.emit()

"""What a node shows on the canvas and where, in canvas units from its top left corner."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from shadergraph.authoring.draft import Draft
from shadergraph.authoring.rows import Box, Field, Role, Row, in_space, row_at, rows_of, side_by_side
from shadergraph.document.graph import REROUTE, Graph, Link, Node, Point, Setting
from shadergraph.library.definition import Kind, kind_of
from shadergraph.notation.literals import Points

WIDTH, HEADER, ROW, FOOTER = 176, 48, 22, 6
DOT = (32, 18)
BUBBLE = 58
"""The room under a node for its problem."""
THUMBNAIL = (6, 6, 36, 36)
_LABEL, _MARGIN, _LETTER, _MENU = 76, 10, 7, 74
_RIGHT, _MOST_ITEMS = WIDTH - _MARGIN, 6
_UNDER_LABEL = {Role.RAMP: 34, Role.CURVE: 88, Role.CODE: 56}
_NARROWEST = {Role.NUMBER: 46, Role.COLOR: 70, Role.UNSET: 70, Role.SWITCH: 18, Role.FILE: 100}


@dataclass(frozen=True)
class Face:
    id: str
    type: str
    subtitle: str
    category: str
    rows: tuple[Row, ...]
    outputs: tuple[tuple[str, Kind], ...]
    muted: bool
    problem: str

    @property
    def is_dot(self) -> bool:
        return self.type == REROUTE

    @cached_property
    def size(self) -> Point:
        return _size(self.type, self.tops[-1])

    @cached_property
    def tops(self) -> list[float]:
        """That of each row, and then the bottom of the last."""
        return list(accumulate(map(_height, self.rows), initial=_first_top(len(self.outputs))))

    def input_at(self, index: int) -> Point:
        return (0, DOT[1] / 2) if self.is_dot else (0, self.tops[index] + ROW / 2)

    def output_at(self, name: str) -> Point:
        if len(self.outputs) < 2:
            return self.size[0], (DOT[1] if self.is_dot else HEADER) / 2
        index = next((index for index, (output, _) in enumerate(self.outputs) if output == name), 0)
        return WIDTH, HEADER + ROW * (index + 0.5)

    def link(self, output: str) -> Link:
        return Link(self.id, output if len(self.outputs) > 1 else "")

    def fields(self, index: int) -> list[Field]:
        row, top = self.rows[index], self.tops[index]
        if self.is_dot or not (roles := row.roles):
            return []

        def line(left: float, number: int) -> Box:
            return left, top + ROW * number + 2, _RIGHT - left, ROW - 4

        menu = Field(Role.MENU, line(_RIGHT - _MENU, 0))
        if roles[0] in _UNDER_LABEL:
            under = Field(roles[0], (_MARGIN, top + ROW, _RIGHT - _MARGIN, _UNDER_LABEL[roles[0]] - 2))
            return [under] if under.role is Role.CODE else [under, menu]
        if isinstance(row.value, Points):
            cells = (Role.NUMBER,) * len(row.value.rows[0])
            shown = range(min(len(row.value.rows), _MOST_ITEMS))
            return [*(field for n in shown for field in side_by_side(cells, line(_MARGIN, n + 1), n)), menu]
        if _height(row) > ROW:
            return side_by_side(roles, line(_MARGIN, 1))
        return side_by_side(roles, line(min(self._indent, _RIGHT - _value_width(row)), 0))

    @cached_property
    def _indent(self) -> float:
        """Where the values start, so that they line up and leave room for the longest name."""
        return max([_LABEL, *(_label_width(row) for row in self.rows if row.roles and _height(row) == ROW)])


def face(draft: Draft, id: str, problem: str = "", with_minor: bool = False) -> Face:
    node, definition = draft.sheet.nodes[id], draft.definition(id)
    rows = tuple(_inferred(draft, id, row) for row in rows_of(node, definition, with_minor))
    if definition is None:
        subtitle = f"Unknown: {node.type}" if node.type else "Not read"
        return Face(id, node.type, subtitle, "", rows, (("", Kind.ANY),), node.muted, problem)
    outputs = tuple((name, draft.kind(Link(id, name))) for name in definition.sockets)
    subtitle = f"Group: {node.type}" if node.type in draft.graph.groups else definition.title
    return Face(id, node.type, subtitle, definition.category, rows, outputs, node.muted, problem)


def changed_faces(old: Draft | None, new: Draft) -> set[str]:
    """The nodes that may look different in the new draft, problems apart."""
    nodes = new.sheet.nodes
    if old is None or (old.path, old.scope) != (new.path, new.scope):
        return set(nodes)
    before = old.sheet.nodes
    own = (Node(type) for graph in (old.graph, new.graph) for type in (*graph.groups, *graph.own_nodes))
    redefined = {node.type for node in own if old.graph.definition(node) is not new.graph.definition(node)}
    changed = {id for id, node in nodes.items() if node is not before.get(id) or node.type in redefined}
    rekinded = {source.node for source, _ in old.analysis.kinds.items() ^ new.analysis.kinds.items()}
    changed |= {address[-1] for address in rekinded | (old.in_3d ^ new.in_3d) if address[:-1] == new.path}
    changed |= before.keys() - nodes.keys()
    reads = ((id, link.node) for id, node in nodes.items() for links in node.wires.values() for link in links)
    return changed.union([id for id, source in reads if source in changed]).intersection(nodes)


def node_size(graph: Graph, node: Node) -> Point:
    definition = graph.definition(node)
    top = _first_top(len(definition.sockets) if definition else 1)
    return _size(node.type, top + sum(map(_height, rows_of(node, definition))))


def row_of(draft: Draft, setting: Setting) -> Row:
    """The port's row as if it had no wire."""
    row = row_at(draft.graph, setting)
    return (
        in_space(row, draft.definition(setting.node), draft.is_3d(setting.node))
        if setting.scope == draft.scope
        else row
    )


def _inferred(draft: Draft, id: str, row: Row) -> Row:
    row = in_space(row, draft.definition(id), draft.is_3d(id))
    if row.kind is Kind.EITHER:
        kind = draft.kind(row.source or Link(id))
        return row._replace(kind=kind) if kind.is_shape else row
    if row.kind not in (Kind.ANY, Kind.NUMBER, Kind.WEIGHT) or (row.value is None and not row.source):
        return row
    return row._replace(kind=draft.kind(row.source) if row.source else kind_of(row.value or 0.0))


def _height(row: Row) -> float:
    """A value goes under its name when the two do not fit on one line."""
    if not (roles := row.roles):
        return ROW
    if roles[0] in _UNDER_LABEL:
        return ROW + _UNDER_LABEL[roles[0]]
    if isinstance(row.value, Points):
        return ROW * (1 + min(len(row.value.rows), _MOST_ITEMS))
    return ROW if _label_width(row) + _value_width(row) <= _RIGHT else 2 * ROW


def _label_width(row: Row) -> float:
    return 18 + _LETTER * len(row.label)


def _value_width(row: Row) -> float:
    if row.options:
        return 22 + _LETTER * max(map(len, row.options))
    return 35 * len(row.value) if isinstance(row.value, tuple) else _NARROWEST[row.roles[0]]


def _first_top(outputs: int) -> float:
    """A lone output sits on the header."""
    return HEADER + ROW * (outputs if outputs > 1 else 0)


def _size(type: str, bottom: float) -> Point:
    return DOT if type == REROUTE else (WIDTH, bottom + FOOTER * (bottom > HEADER))

"""Starts a new node from the value of the port that it will feed, by the `start` expressions in its file."""

from contextlib import suppress

import numpy as np

from shadergraph.authoring.draft import Draft
from shadergraph.compiler.inlining import Inliner
from shadergraph.document import edits
from shadergraph.document.graph import GROUP_INPUT, PARAMETER, Wire
from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.builtins import Array
from shadergraph.language.evaluate import evaluate
from shadergraph.language.ir import CodeError
from shadergraph.language.items import number
from shadergraph.library.definition import BACKGROUND, Kind, Port
from shadergraph.library.fitting import Unfit, fitted
from shadergraph.notation.literals import Color, Literal, Points, numbers
from shadergraph.problems import ShadergraphError

_WIDTHS = {Kind.FLOAT: 1, Kind.SWITCH: 1, Kind.VEC2: 2, Kind.VEC3: 3, Kind.VEC4: 4, Kind.COLOR: 4}
_SHARE_OF_RANGE = 0.25


def starting_from_port(draft: Draft, wire: Wire) -> Draft:
    """For a wire that is about to be made. A source that is in use, or that the artist has set up, is left alone."""
    id, sheet = wire.source.node, draft.sheet
    source, reader, setting = draft.definition(id), draft.definition(wire.node), draft.setting(wire.node, wire.port)
    if not source or not reader or wire.port not in reader.inputs or (value := draft.graph.value(setting)) is None:
        return draft
    port, node = reader.inputs[wire.port], sheet.nodes[id]
    expressions = source.start_for(wire.source.output)
    is_set = wire.port in sheet.nodes[wire.node].values
    if is_set and wire.port == BACKGROUND and BACKGROUND in source.inputs:
        expressions = expressions or {BACKGROUND: "value"}
    if (
        (not is_set and (reader.is_end or port.needs_alpha))  # Its default only stands in for a picture.
        or wire.port in sheet.nodes[wire.node].wires
        or any(name in node.values or name in node.wires for name in expressions)
        or any(each.source.node == id for each in sheet.wires())
    ):
        return draft
    span = draft.graph.range(setting)
    names = _names(_as_read(value, port, draft.is_3d(wire.node)), port, span, isinstance(value, Color))
    for name, expression in expressions.items():
        with suppress(CodeError, Unfit):
            own = source.inputs[name]
            start = fitted(own, _literal(_evaluate(expression, names), own, names["peak"], isinstance(value, Color)))
            sheet = edits.set_value(sheet, id, name, None if start == own.default else start)
    if node.type in (PARAMETER, GROUP_INPUT):
        sheet = edits.change(sheet, id, range=span)
    with suppress(ShadergraphError):
        return draft.checked(draft.with_sheet(sheet))
    return draft


def _as_read(value: Literal, port: Port, is_3d: bool) -> Array:
    """The value's numbers, as many as the port reads."""
    given = numbers(value)
    if port.kind is Kind.POINT:
        return np.resize((*given, port.depth) if len(given) == 2 else given, 3 if is_3d else 2)
    return np.array(given) if isinstance(value, Color) else np.resize(given, _WIDTHS.get(port.kind, len(given)))


def _names(value: Array, port: Port, span: tuple[float, float] | None, is_color: bool) -> dict[str, Array]:
    """What a `start` expression can read. `peak` is a `swing` away, on the side where the range has room."""
    if is_color:
        swing = np.append(0.5 * (float(value[:3].max() < 0.5) - value[:3]), 0.0)
        return {"value": value, "peak": value + swing, "swing": abs(swing)}
    low, high = span or (0.0, max(value.max(), 1.0))
    swing = np.full_like(value, _SHARE_OF_RANGE * (high - low), float)
    if low >= 0 or (not port.handle and all(numbers(port.default or 0.0))):
        swing = np.where(value, np.minimum(swing, abs(value) / 2), swing)  # A size or a factor must not reach zero.
    return {"value": value, "peak": np.where(value + swing <= high, value + swing, value - swing), "swing": swing}


def _evaluate(expression: str, names: dict[str, Array]) -> Array:
    build = Builder()
    constants = {name: build.constant(*map(float, each)) for name, each in names.items()}
    [result] = Body(build, {**constants}, [""]).run(f"return {expression};").values()
    [found] = evaluate(Inliner(build).inline([number(result)]), lambda _: [])
    if not np.isfinite(found).all():
        raise Unfit
    return found


def _literal(start: Array, port: Port, peak: Array, is_color: bool) -> Literal:
    """The numbers as the port holds them. A list keeps its form, from a first row at `start` out as far as `peak`."""
    if isinstance(port.default, Points):
        offsets = np.subtract(port.default.rows, port.default.rows[0])
        offsets = np.pad(offsets, ((0, 0), (0, 3)))[:, : len(start)] / (abs(offsets).max() or 1)
        return Points(tuple(map(_rounded, start + offsets * (peak - start))))
    if port.kind is Kind.COLOR or (is_color and len(start) == 4 and port.kind not in _WIDTHS):
        channels = np.resize(start, 3) if len(start) == 1 else np.pad(start, (0, max(3 - len(start), 0)))
        return Color(*(round(255 * each) for each in channels.clip(0, 1)))
    parts = _rounded(start[: _WIDTHS.get(port.kind, 4)])
    return parts if len(parts) > 1 else parts[0]


def _rounded(parts: Array) -> tuple[float, ...]:
    return tuple(float(f"{each:.12g}") + 0.0 for each in parts)

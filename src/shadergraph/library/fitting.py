"""Which values a port can hold, and the one form that it holds each in."""

from operator import itemgetter

from shadergraph.library.definition import Kind, Port
from shadergraph.notation.data import folded
from shadergraph.notation.literals import Literal, Points, Ramp, Switch, Text, is_numeric, write_literal
from shadergraph.notation.writing import flow
from shadergraph.problems import suggestion

MOST_ITEMS, MOST_STOPS = 1024, 64


class Unfit(Exception):
    """Its text says what to give instead."""


def fitted(port: Port, literal: Literal) -> Literal:
    """Whether a number is of the right width is left to the compiler, which also knows what the wires bring."""
    match port.kind, literal:
        case Kind.SWITCH, int() | float() as number:
            return Switch.ON if number >= 0.5 else Switch.OFF
        case kind, _ if not kind.is_held and is_numeric(literal):
            return literal
        case Kind.CHOICE, Text(text) if (word := folded(text)) in port.options:
            return Text(word)
        case Kind.COUNT, int() | float() as count if (
            port.range and port.range[0] <= count <= port.range[1] and not count % 1
        ):
            return literal
        case Kind.RAMP, Ramp(stops) if len(stops) <= MOST_STOPS:
            return Ramp(tuple(sorted(stops, key=itemgetter(0))))
        case Kind.CURVE, Points(rows) if len(rows) <= MOST_STOPS and len(rows[0]) == 2:
            return Points(tuple(sorted(rows, key=itemgetter(0))))
        case Kind.LIST, Points(rows) if len(rows) <= MOST_ITEMS and (not port.handle or len(rows[0]) == 2):
            return literal
        case Kind.IMAGE | Kind.MODEL | Kind.TEXT, Text():
            return literal
        case Kind.TEXT, _:
            return Text(flow(write_literal(literal)))
    raise Unfit(advice(port, literal))


def advice(port: Port, literal: Literal | None = None) -> str:
    match port.kind:
        case Kind.CHOICE:
            close = suggestion(literal.text, port.options).strip() if isinstance(literal, Text) else ""
            return close or f"Give one of {', '.join(port.options)}."
        case Kind.COUNT if port.range:
            return f"Give a whole number from {port.range[0]:g} to {port.range[1]:g}."
        case Kind.RAMP | Kind.CURVE | Kind.LIST:
            return f"Give {port.kind.phrase}, at most {MOST_ITEMS if port.kind is Kind.LIST else MOST_STOPS:,} long."
        case Kind.IMAGE | Kind.MODEL | Kind.TEXT | Kind.SWITCH:
            return f"Give {port.kind.phrase}."
    return """Give a number (0.5), a vector ([0, 1]) or a colour ("#ff6633")."""

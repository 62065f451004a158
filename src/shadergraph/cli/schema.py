"""A JSON Schema of graph files, made from the library. It is in draft 7, which most editors know."""

from typing import Any

from shadergraph.compiler.conversion import fits
from shadergraph.document.graph import LARGEST_SIDE
from shadergraph.document.reading import FORMAT
from shadergraph.library.code import CODE
from shadergraph.library.definition import HANDLES, VECTORS, Definition, Kind, Port, Space
from shadergraph.library.fitting import MOST_ITEMS, MOST_STOPS
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import LARGEST, NUMBER, as_json
from shadergraph.targets.names import target_names

Schema = dict[str, Any]

_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
# To other readers, an id such as 12 or on is not text.
_WORD = {"type": ["string", "number", "boolean"]}


def graph_schema() -> Schema:
    library = built_in().values()
    # The names of a file's own types cannot be known here, so only a file without any is held to the library's.
    has_own_types = {"anyOf": [{"required": ["groups"]}, {"required": ["definitions"]}]}
    only_library = {"properties": {"nodes": _each({"properties": {"type": {"enum": [*built_in()]}}})}}
    side = {"type": "integer", "minimum": 1, "maximum": LARGEST_SIDE}
    picture = _table(
        size={"anyOf": [_list(side, 2), {**_TEXT, "pattern": r"^\d+[x×]\d+$"}], "description": "In pixels."},
        loop={"type": "number", "exclusiveMinimum": 0, "description": "The seconds after which the animation closes."},
    )
    sheet = _table(
        nodes=_each(_a("node")) | {"propertyNames": {"pattern": r"^[^.]+$"}},
        layout=_each(_a("vec2")),
        notes=_each(_table("box", text=_WORD, box=_a("vec4"), frame=_FLAG)),
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A shadergraph graph",
        **_table(
            "shadergraph",
            "nodes",
            shadergraph={"enum": [int(FORMAT), FORMAT], "description": "The format's version."},
            picture=picture,
            exports=_each(_table("target", target=_TEXT | {"examples": target_names()})),
            **sheet["properties"],
            groups=_each(sheet),
            definitions=_each(_definition()),
        ),
        "if": {"not": has_own_types},
        "then": only_library,
        "definitions": {
            "float": {"type": ["number", "string"], "minimum": -LARGEST, "maximum": LARGEST}
            | {"pattern": f"^{NUMBER.pattern}$"},
            **{str(kind): _list(_a("float"), width) for width, kind in VECTORS.items() if width > 1},
            "color": _TEXT | {"pattern": "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"},
            "wires": {"anyOf": [_WORD, {"type": "array", "items": _WORD}]},
            "node": _table(
                "type",
                type={"anyOf": [*({"const": each.type, "description": each.summary} for each in library), _WORD]},
                values={"type": "object"},
                wires=_each(_a("wires")),
                muted=_FLAG,
                range=_a("vec2"),
            )
            | {"allOf": [_ports(each) for each in library if each.type != CODE]},  # A Code node declares its own.
        },
    }


def _ports(definition: Definition) -> Schema:
    values = {name: _value(port) for name, port in definition.inputs.items()}
    wires = {
        name: ({} if port.many else {"maxItems": 1}) | {"description": port.help}
        for name, port in definition.inputs.items()
        if port.takes_wire
    }
    only = {"additionalProperties": False}
    return {
        "if": {"required": ["type"], "properties": {"type": {"const": definition.type}}},
        "then": {"properties": {"values": _table(**values) | only, "wires": _table(**wires) | only}},
    }


def _value(port: Port) -> Schema:
    default = {} if port.default is None else {"default": as_json(port.default)}
    return _held(port) | default | {"description": port.help}


def _held(port: Port) -> Schema:
    match port.kind:
        case Kind.CHOICE:
            return {"enum": [*port.options]}
        case Kind.COUNT if port.range:
            return {"type": "integer", "minimum": port.range[0], "maximum": port.range[1]}
        case Kind.RAMP:
            return _list(_list([_a("float"), _a("color")], 2), 1, MOST_STOPS)
        case Kind.CURVE:
            return _list(_a("vec2"), 1, MOST_STOPS)
        case Kind.LIST:
            return _list(_list(_a("float"), 1, 4), 1, MOST_ITEMS)
        case kind if kind.is_held:
            return _WORD
    kinds = [kind for kind in (*VECTORS.values(), Kind.COLOR) if fits(kind, port.kind)]
    return {"anyOf": [*map(_a, kinds), _FLAG]}


def _definition() -> Schema:
    kind, space = {"enum": [*Kind]}, {"enum": [*Space]}
    port = _table("type", type=kind, range=_a("vec2"), handle={"enum": [*HANDLES]}, space=space, help=_WORD)
    return _table(
        "outputs", title=_WORD, summary=_WORD, inputs=_each(port), outputs=_each(kind), body=_TEXT, space=space
    )


def _a(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _table(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties} | ({"required": [*required]} if required else {})


def _each(entry: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": entry}


def _list(items: Schema | list[Schema], least: int, most: int = 0) -> Schema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most or least}

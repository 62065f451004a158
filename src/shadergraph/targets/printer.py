"""Prints IR as code that reads as if a person wrote it: its functions, then its statements."""

from collections.abc import Mapping, Sequence

from shadergraph.compiler.inlining import inputs_read
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Function, Rate, Type, Value, reached, walk
from shadergraph.targets.blocks import Block
from shadergraph.targets.dialect import Names
from shadergraph.targets.lines import Line, braced
from shadergraph.targets.needs import Signature


def print_program(
    stores: Mapping[str, Value],
    given: Mapping[Value, str],
    names: Names,
    unrolling: Mapping[Value, int],
    passed: Mapping[Value, str] | None = None,
    prefix: str = "",
) -> tuple[list[Line], list[Line]]:
    """The functions, and the statements that store each value under its name. `given` spells what comes from outside.

    In the spelling of a value that changes with a loop's counter, `{}` stands for that counter. A function cannot
    see the inputs in `passed`, so it takes them as parameters, declared as given there. Its name starts with `prefix`.
    `unrolling` says how many rounds of a loop to write in each iteration.
    """
    signatures = _signatures([*stores.values()], given, names, passed or {}, prefix)
    main = Block(given, names.inner(), signatures, unrolling)
    results = zip(stores, main.print([*stores.values()]), strict=True)
    functions: list[Line] = []
    called = main.called
    for function, signature in signatures.items():
        if function in called:  # One may have been called only for a part of a loop's state that nothing reads.
            block = Block(given, names.inner(), signatures, unrolling)
            functions[:0] = [*_print_function(function, signature, block), Line("")]
            called |= block.called
    return functions, [*main.lines, *(Line(f"{target} = {result.text};", result.nodes) for target, result in results)]


def _signatures(
    roots: Sequence[Value], given: Mapping[Value, str], names: Names, passed: Mapping[Value, str], prefix: str
) -> dict[Function, Signature]:
    """Callers first. Each function keeps only the results that are read and the parameters that those need."""
    signatures: dict[Function, Signature] = {}
    wanted: dict[Function, set[int]] = {}
    while True:
        for value in walk(roots, given.__contains__, Rate.PIXEL):
            if value.op == "result" and value.args[0].op == "call":
                wanted.setdefault(value.args[0].data, set()).add(value.data)
        if not wanted:
            return signatures
        function = max(wanted, key=lambda each: each.serial)
        results = sorted(wanted.pop(function))
        roots = [function.results[index] for index in results]
        used = [index for index, each in enumerate(function.parameters) if any(each in root.free for root in roots)]
        name = function.name or f"{'_'.join(roots[0].origin or ())}_at"
        extra = [passed[each] for each in inputs_read(roots) if each in passed] if passed else []
        extra = [declaration for each in extra for declaration in each.split(", ") if declaration]
        compares = any(each.op in DERIVATIVES for each in reached(roots))
        signatures[function] = Signature(names.claim(prefix + name), used, results, sorted(set(extra)), compares)


def _print_function(function: Function, signature: Signature, block: Block) -> list[Line]:
    parameters = []
    for index in signature.parameters:
        parameter = function.parameters[index]
        parameters.append(f"{block.type(parameter.type)} {block.declare(parameter, parameter.data)}")
    parameters += signature.passed
    returned, *others = (function.results[index] for index in signature.results)
    outs = [block.names.claim("color" if each.type is Type.VEC4 else "result") for each in others]
    parameters += [f"out {block.type(each.type)} {name}" for each, name in zip(others, outs, strict=True)]
    result, *stored = block.print([returned, *others])
    body = [
        *block.lines,
        *(Line(f"{name} = {each.text};", each.nodes) for name, each in zip(outs, stored, strict=True)),
        Line(f"return {result.text};", result.nodes),
    ]
    return braced(Line(f"{block.type(returned.type)} {signature.name}({', '.join(parameters)}) {{"), body)

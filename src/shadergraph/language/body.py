"""Runs a body's statements over IR values, so that what is left is the IR of its outputs."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import inf

from shadergraph.language.builder import SURFACE, Builder
from shadergraph.language.expressions import Expressions, Functions, components, settled
from shadergraph.language.ir import CodeError, Counting, Label, Loop, Role, Type, Value
from shadergraph.language.items import SURROUNDINGS, Item, checked, number, several, single, type_name
from shadergraph.language.meshes import with_parts
from shadergraph.language.reserved import reserved_names
from shadergraph.language.shapes import Field, Shape, repack, unpack
from shadergraph.language.shared import shared_function, shared_sources
from shadergraph.language.syntax import TOO_DEEP, Syntax, parse
from shadergraph.problems import a_or_an

MOST_ROUNDS = 1024
MOST_STEPS, _STEPS_AN_ITEM = 100_000, 100
"""Of the statements and expressions that one node's code is written out to. A List brings more for each item."""
MOST_STEPS_IN_ALL = 200_000
TOO_MUCH_CODE = (
    f"With the nodes before it, the graph's code is written out to more than {MOST_STEPS_IN_ALL:,} steps. "
    "Use fewer nodes like it, or repeat one with Copies."
)

GIVEN_NAMES = frozenset([*SURROUNDINGS, *SURFACE, "p", "pixel", "copy", "screen_map"])
"""What every body can read. Code may take these names for its own variables, so that a new one breaks no code."""


class Body(Expressions):
    def __init__(
        self, build: Builder, given: Mapping[str, Item], outputs: Collection[str] = (), known: Functions | None = None
    ) -> None:
        super().__init__(build, dict(given), _Shared(build) if known is None else known)
        self._outputs = outputs
        self._spare = GIVEN_NAMES
        self._reached = build.truth(True)
        self._exits: list[tuple[Value, dict[str, Item]]] | None = None
        self._returns: list[tuple[Value, Field]] | None = []
        self._has_left = False
        """Whether every way to this statement has met a `return` or a `break`."""

    def prefer_ports(self, ports: Iterable[str]) -> None:
        """Calling one of these reads that port elsewhere, even if a newer function has its name."""
        if hiding := {name for name in ports if isinstance(self.names[name], Field)} - reserved_names("functions"):
            readers = {name: partial(self._read_port, name) for name in hiding}
            self.functions = ChainMap(readers, self.functions)  # type: ignore[arg-type]

    def _read_port(self, name: str, args: list[Item]) -> Field:
        return self._sample(name, [*map(number, args)])

    def run(self, code: str) -> dict[str, Field]:
        """The outputs, as the code leaves them. What it returns is the first."""
        items = sum([len(each) for each in self.names.values() if type(each) is tuple])
        self.build.most_steps = self.build.steps + MOST_STEPS + _STEPS_AN_ITEM * items
        returned = self.result_of(parse(code))
        self.build.most_steps = inf
        if returned:
            self._bind(next(iter(self._outputs)), returned)
        if missing := [name for name in self._outputs if name not in self.names]:
            raise CodeError(f"Its code does not always set '{missing[0]}'.")
        return {name: single(self.names[name]) for name in self._outputs}

    def result_of(self, statements: Sequence[Syntax]) -> Field | None:
        for statement in statements:
            self._execute(statement)
        if not self._returns:
            return None
        if not self._has_left:
            raise CodeError("It returns a value in some cases but not in all.", statements[-1].line)
        *early, (_, result) = self._returns
        for reached, field in reversed(early):
            result = self.choose(reached, field, result)
        return result

    def _execute(self, tree: Syntax) -> None:
        try:
            self.build.steps += 1
            if self.build.steps > self.build.most_steps:
                # Loops over Lists, and functions that take one, are written out. Nested, they would never end.
                raise CodeError(f"Written out, this code is more than {MOST_STEPS:,} steps long.")
            if not self._has_left:
                self._carry_out(tree)
        except CodeError as error:
            error.line = error.line or tree.line
            raise
        except RecursionError:
            raise CodeError(TOO_DEEP, tree.line) from None

    def _carry_out(self, tree: Syntax) -> None:
        parts = tree.parts
        match tree.kind:
            case "function":
                self.functions = ChainMap({parts[1]: partial(_call, self.build, tree, self.functions)}, self.functions)  # type: ignore[arg-type]
            case "declare":
                for name, value in parts[1:]:
                    self._declare(parts[0], name, self.field(value))
            case "assign":
                self._assign(parts[0], parts[1], parts[2], self.field(parts[3]))
            case "branch":
                self._branch(self.value(parts[0]), *parts[1:])
            case "count":
                self._count(*parts)
            case "each":
                self._each(*parts)
            case "leave":
                if self._exits is None:
                    raise CodeError("'break' belongs inside a counting loop.")
                self._exits.append((self._reached, dict(self.names)))
                self._has_left = True
            case "return":
                if self._returns is None:
                    raise CodeError("'return' cannot leave a counting loop. Use 'break'.")
                self._returns.append((self._reached, self.field(parts[0])))
                self._has_left = True
            case "block":
                self._enter(*parts)

    def _enter(self, *statements: Syntax | None, declared: tuple[str, str, Field] | None = None) -> None:
        """Runs the statements in a scope of their own."""
        outer, spare, self._spare = len(self.names), self._spare, frozenset()
        if declared:
            self._declare(*declared)
        for statement in filter(None, statements):
            self._execute(statement)
        for name in [*self.names][outer:]:
            if name not in self._outputs:
                del self.names[name]
                self.integers.discard(name)
        self._spare = spare

    def _claim(self, type: str, name: str) -> None:
        if name in self.names and name not in self._spare:
            raise CodeError(f"The name '{name}' is already in use.")
        if type == "int":
            self.integers.add(name)

    def _declare(self, type: str, name: str, field: Field) -> None:
        self._claim(type, name)
        self._bind(name, single(checked(type, name, field)))

    def _assign(self, name: str, member: str | None, assigner: str, field: Field) -> None:
        if name in self._outputs and name not in self.names and not member and assigner == "=":
            self._bind(name, field)
            return
        whole = single(self.look_up(name))
        old = self.member(whole, member) if member else whole
        if assigner == "/=" and name in self.integers:
            raise CodeError(f"GLSL would round this division of a whole number. Make '{name}' a float.")
        if assigner != "=":
            field = self.operate(assigner[0], number(old), number(field))
        if type_name(field) != type_name(old):
            raise CodeError(f"'{name}' takes {a_or_an(type_name(old))} here, not {a_or_an(type_name(field))}.")
        self._bind(name, self._with_member(whole, member, number(field)) if member else field)

    def _with_member(self, whole: Field, member: str, new: Value) -> Field:
        if isinstance(whole, Shape):
            return type(whole)(whole.distance, new) if member == "color" else type(whole)(new, whole.color)
        if whole.type is Type.MESH:
            return with_parts(self.build, whole, **{member: new})
        parts = [self.build.swizzle(whole, (index,)) for index in range(whole.type)]
        for index, component in enumerate(components(member)):
            parts[component] = self.build.swizzle(new, (index,))
        return self.build.construct(whole.type, *parts)

    def _bind(self, name: str, field: Field) -> None:
        self.names[name] = field
        is_output = name in self._outputs
        word = "" if is_output and len(self._outputs) == 1 else name
        if isinstance(field, Shape):
            self.build.label(field.color, Label(f"{word}_color", is_output))
        self.build.label(field.distance if isinstance(field, Shape) else field, Label(word, is_output))

    def _branch(self, condition: Value, yes: Syntax, no: Syntax | None) -> None:
        if (holds := settled(condition)) is not None:
            self._enter(yes if holds else no)
            return
        before, reached = self.names, self._reached
        ends, left = [], []
        for test, statement in ((condition, yes), (self.operate("!", condition), no)):
            self.names, self._reached, self._has_left = dict(before), self.operate("&&", reached, test), False
            self._enter(statement)
            ends.append(self.names)
            left.append(self._has_left)
        self.names, self._reached, self._has_left = dict(before), reached, all(left)
        if any(left):
            self.names = ends[left[0]]
            return
        for name, item in ends[0].items():
            if name in ends[1] and not (item is ends[1][name] is before.get(name)):
                self._bind(name, self.choose(condition, single(item), single(ends[1][name])))

    def _each(self, type: str, name: str, source: Syntax, statement: Syntax) -> None:
        exits, self._exits = self._exits, None
        for field in several(self.item(source)):
            self._enter(statement, declared=(type, name, field))
        self._exits = exits

    def _count(self, type: str, name: str, start: Syntax, end: Syntax, statement: Syntax) -> None:
        build, lowest, bound = self.build, self.value(start), self.value(end)
        if bound.op == "clamp":
            bound = build.bounder.constant(build, bound) or bound
        is_variable = bound.op == "clamp"
        rounds = self._rounds(lowest, bound.args[2] if is_variable else bound)
        fewest = len(self._rounds(lowest, bound.args[1])) if is_variable else None
        if fewest == 0:
            raise CodeError("A loop whose bound is a clamp must run at least once.")
        self._claim(type, name)
        assigned = {assignment.parts[0] for assignment in statement.find("assign")}
        if name in assigned:
            raise CodeError(f"Only the loop itself can change '{name}'.")
        carried = {each: single(item) for each, item in self.names.items() if each in assigned}
        first = unpack(carried.values())
        state = [build.variable(part.type, each) for each, field in carried.items() for part in unpack([field])]
        loop = Loop(build.variable(Type.FLOAT, Counting(name, rounds, fewest)), tuple(state))

        before, outer = self.names, (self._reached, self._exits, self._returns)
        self.names = {**before, **dict(zip(carried, repack(carried.values(), state), strict=True)), name: loop.counter}
        self._reached, self._exits, self._returns = build.truth(True), [], None
        self._enter(statement)
        self.integers.discard(name)
        self._has_left = False
        leave, following = build.truth(False), [single(self.names[each]) for each in carried]
        for reached, names in reversed(self._exits):
            leave = self.operate("||", leave, reached)
            pairs = zip(carried, following, strict=True)
            following = [self.choose(reached, single(names[each]), field) for each, field in pairs]
        if is_variable:
            is_last = self.operate(">=", self.operate("+", loop.counter, build.constant(1.0)), bound)
            leave = self.operate("||", is_last, leave)
        self.names, (self._reached, self._exits, self._returns) = before, outer

        if not rounds:
            return
        value = build.loop(loop, first, leave, unpack(following))
        results = repack(carried.values(), (build.result(value, index) for index in range(len(state))))
        for each, field in zip(carried, results, strict=True):
            self._bind(each, field)

    @staticmethod
    def _rounds(start: Value, end: Value) -> range:
        if not all(
            each.op == "constant" and each.type is Type.FLOAT and each.data[0] % 1 == 0 for each in (start, end)
        ):
            raise CodeError("A loop's bounds must be whole numbers written in the code.")
        if end.data[0] - start.data[0] > MOST_ROUNDS:
            raise CodeError(f"A loop may run at most {MOST_ROUNDS} rounds.")
        return range(int(start.data[0]), int(end.data[0]))


class _Shared(Mapping[str, Callable[[list[Item]], Field]]):
    def __init__(self, build: Builder) -> None:
        self._build = build

    def __getitem__(self, name: str) -> Callable[[list[Item]], Field]:
        return partial(self._call, shared_function(name))

    def __contains__(self, name: object) -> bool:
        return name in shared_sources()

    def __iter__(self) -> Iterator[str]:
        return iter(shared_sources())

    def __len__(self) -> int:
        return len(shared_sources())

    def _call(self, tree: Syntax, args: list[Item]) -> Field:
        try:
            return _call(self._build, tree, self, args, Role.__members__.get(tree.parts[1].upper()))
        except CodeError as error:
            error.line = 0  # The line to mend is the caller's.
            raise


def _call(build: Builder, tree: Syntax, known: Functions, args: list[Item], role: Role | None = None) -> Field:
    """Call a function that is written in the language. It is lowered once for each set of argument types."""
    returns, name, parameters, statements = tree.parts
    if len(args) != len(parameters):
        raise CodeError(f"'{name}' takes {len(parameters)} arguments, not {len(args)}.")
    given = {each: checked(type, each, arg) for (type, each), arg in zip(parameters, args, strict=True)}

    def result_for(items: Sequence[Item]) -> Field:
        body = Body(build, dict(zip(given, items, strict=True)), known=known)
        body.integers.update(each for type, each in parameters if type == "int")
        if (result := body.result_of(statements)) is None:
            raise CodeError(f"'{name}' returns nothing.", tree.line)
        return single(checked(returns, name, result))

    fields = {each: arg for each, arg in given.items() if isinstance(arg, Field)}
    if len(fields) < len(args) or any(type == "Field" for type, _ in parameters):
        return result_for(args)  # A shader has no lists, choices or fields to pass, so this is written out in place.
    values, lowered = unpack(fields.values()), build.lowered
    if [returns, *(type for type, _ in parameters[:2])] == ["Shape"] * 3:
        role = Role.STEP
    signature = (id(tree), tuple(map(type_name, args)))
    if signature not in lowered:
        variables = [build.variable(part.type, each) for each, arg in fields.items() for part in unpack([arg])]
        caller, build.origin = build.origin, None
        result = result_for(repack(fields.values(), variables))
        if role is Role.STEP or any(build.point in each.free for each in unpack([result])):
            variables.append(build.point)  # A step is told its place, and so is a function that calls one.
        # The tree is kept so that its id stays its own.
        lowered[signature] = build.function(name, variables, unpack([result]), role), result, tree
        build.origin = caller
    function, result, _ = lowered[signature]
    return repack([result], build.call(function, [*values, *function.parameters[len(values) :]]))[0]

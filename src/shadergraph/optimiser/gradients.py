"""Works out how a number rises with a point, as IR.

Through plain arithmetic, a weight goes back from the number to the point, which costs about as much as the number.
That needs all the values on the way, and a branch or a loop does not keep them. So selects, picks and loops are joints:
each has a vec3 for each of its components, and those are carried forward. So is a smooth minimum, which is then a mix.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial, reduce

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.derivatives import STEPPED, handed_back, worked_out
from shadergraph.language.ir import Label, Loop, Role, Type, Value, role_of, walk
from shadergraph.optimiser.rewriting import Rewriter

_SHARE = "clamp(0.5 + (a - b) * (0.5 / max(k, 1e-9)), 0.0, 1.0)"
"""How fast a smooth minimum rises with b."""
_BLENDED = "mix(of_a, of_b, share) - share * (1.0 - share) * of_k"
_MOST_VISITS = 6
"""For each value. Past this, many joints go back through the same code, and the gradient is no longer cheap."""


def needed(root: Value, point: Value) -> list[Value]:
    """What is worked out anew for each point. Unlike `walk`, it leaves out the state of a loop that nothing reads."""
    found: set[Value] = set()
    stack, outside = [root], root.free - {point}
    while stack:
        if (value := stack.pop()) not in found and not value.free <= outside:
            found.add(value)
            if value.op == "result" and (loop := value.args[0]).op == "loop":
                size = len(loop.data.state)
                stack += (loop, loop.args[size])
                for index in _carried(loop, value.data):
                    stack += (loop.data.state[index], loop.args[index], loop.args[size + 1 + index])
            elif value.op != "loop":
                stack += value.args
    return sorted(found, key=lambda value: value.serial)


def _carried(loop: Value, wanted: int) -> list[int]:
    state, (leave, *following) = loop.data.state, loop.args[len(loop.data.state) :]
    read = {*leave.free, state[wanted]}
    for _ in state:
        read = read.union(*(new.free for old, new in zip(state, following, strict=True) if old in read))
    return [index for index, variable in enumerate(state) if variable in read]


class Gradient:
    """Of a float whose only calls, between it and the point, are of the smooth minimum."""

    def __init__(self, build: Builder, number: Value, point: Value) -> None:
        self._build, self._number, self._point = build, number, point
        self._values = needed(number, point)
        self._sloped = _sloped(self._values, point)
        self._joints: dict[Value, Sequence[Value]] = {}
        self._longer_loops: dict[Value, Value] = {}
        self._visits = 0

    @property
    def may_jump(self) -> bool:
        """Whether the number might have a cliff, which a gradient does not see."""
        return any(
            each.op in (*STEPPED, "fract", "mod", "pick", "atan") or each.type is Type.BOOL for each in self._readers()
        )

    def at(self, other: Value) -> Value | None:
        """With another variable for the point. None if a part has no derivative, or if it would be far too long."""
        if any(each.op in (*DERIVATIVES, "texture") for each in self._readers()):
            return None
        for value in self._values:
            if value in self._sloped and value.op == "loop":
                self._lengthen(value)
            elif value in self._sloped and value is not self._point and (slopes := self._carried_forward(value)):
                self._joints[value] = [*map(self._named, slopes)]
            if self._visits > _MOST_VISITS * len(self._values):
                return None
        gradient = self._of(self._number)
        if any(each.op == "select" for each in self._joints):
            # A select can only share its `if` with its gradient where both are needed, so this needs the number.
            gradient = worked_out(self._build, "slope * step(gap, 1e8)", slope=gradient, gap=self._number)
        return self._interleaved(gradient, other)

    def _readers(self) -> Iterator[Value]:
        return (value for value in self._values if not self._sloped.isdisjoint(value.args))

    def _carried_forward(self, value: Value) -> list[Value]:
        """Its gradients, if it is a joint. Those of the joints before it are known."""
        build, parts = self._build, range(value.type)
        match role_of(value) or value.op:
            case "variable":
                return [build.variable(Type.VEC3, f"{value.data}_slope") for _ in parts]
            case "select":
                sides = [[self._of(side, part) for side in value.args[1:]] for part in parts]
                build.origin = value.origin
                return [build.select(value.args[0], *each) for each in sides]
            case "pick":
                lists = [build.listed([self._of(item, part) for item in value.args[0].args]) for part in parts]
                return [build.pick(each, value.args[1]) for each in lists]
            case "result":
                loop = self._longer_loops[value.args[0]]
                slopes = self._joints[loop.data.state[value.data]]
                return [build.result(loop, loop.data.state.index(each)) for each in slopes]
            case Role.SMOOTH_MIN if value.op == "result":
                given = dict(zip("abk", value.args[0].args, strict=True))
                given |= {f"of_{name}": self._of(each) for name, each in given.items()}
                build.origin = value.origin
                return [worked_out(build, _BLENDED, share=worked_out(build, _SHARE, **given), **given)]
        return []

    def _lengthen(self, value: Value) -> None:
        """Makes a loop that also carries the gradients of its state."""
        state, size = value.data.state, len(value.data.state)
        first, leave, following = value.args[:size], value.args[size], value.args[size + 1 :]
        more = [
            (slope, self._of(first[index], part), self._of(following[index], part))
            for index, variable in enumerate(state)
            if variable in self._joints
            for part, slope in enumerate(self._joints[variable])
        ]
        slopes, starts, ends = zip(*more, strict=True) if more else ((), (), ())
        self._build.origin = value.origin
        loop = Loop(value.data.counter, (*state, *slopes))
        self._longer_loops[value] = self._build.loop(loop, (*first, *starts), leave, (*following, *ends))

    def _of(self, root: Value, component: int = 0) -> Value:
        """The gradient of one component, by handing its weight back as far as the joints and the point."""
        build, add = self._build, partial(self._build.apply, "add")
        # A weight is a sum of terms: for one component each, or under None, for the whole vector.
        terms: dict[Value, dict[int | None, list[Value]]] = defaultdict(lambda: defaultdict(list))
        terms[root][component].append(build.constant(1.0))

        def weight_of(value: Value) -> Value:
            own, zero = terms[value], build.constant(0.0)
            parts = build.construct(value.type, *(reduce(add, own[part], zero) for part in range(value.type)))
            return reduce(add, own[None], parts)

        def is_end(value: Value) -> bool:
            return value is self._point or value in self._joints

        for value in reversed(walk([root], skip=lambda each: each not in self._sloped or is_end(each))):
            self._visits += 1
            build.origin = value.origin
            weight = weight_of(value)
            if value.op in ("min", "max") and value.args[0] not in self._sloped and value.args[1].type is value.type:
                value = build.apply(value.op, *value.args[::-1])  # A tie goes to the first, which should be the slope.
            for index, arg in enumerate(value.args):
                if value.op == "swizzle":
                    for part, source in enumerate(value.data):
                        terms[arg][source].append(build.swizzle(weight, (part,)))
                elif arg in self._sloped:
                    terms[arg][None].append(handed_back(build, value, index, weight))

        total = weight_of(self._point)
        for joint in [each for each in terms if each in self._joints]:
            for part, slope in enumerate(self._joints[joint]):
                total = add(total, build.apply("multiply", build.swizzle(weight_of(joint), (part,)), slope))
        return self._named(total)

    def _named(self, slope: Value) -> Value:
        if slope.free and slope.serial > self._number.serial:  # Any other may be a part of the program already.
            self._build.label(slope, Label("slope", is_output=True))
        return slope

    def _interleaved(self, gradient: Value, other: Value) -> Value:
        """Remakes it in the order for printing: a joint beside its gradients, so that selects share an `if`."""

        def edit(value: Value, rewrite: Rewriter) -> Value | None:
            if value in self._longer_loops and self._longer_loops[value] is not value:
                return rewrite(self._longer_loops[value])
            if value not in self._joints or (value.op != "select" and not role_of(value)):
                return None
            for arg in (arg for each in self._joints[value] for arg in each.args):
                rewrite(arg)
            joint = rewrite.remade(value)
            for each in self._joints[value]:
                rewrite(each)
            return joint

        return Rewriter(self._build, {self._point: other}, edit, stays=lambda value: not value.free)(gradient)


def _sloped(values: Collection[Value], point: Value) -> set[Value]:
    """Those that change smoothly with the point. A loop's state may take several rounds to do so."""
    sloped, known = {point}, 0
    while len(sloped) > known:
        known = len(sloped)
        for value in values:
            args = value.args[:1] if value.op == "pick" else value.args
            if value.op == "loop":
                state = value.data.state
                ends = zip(state, args, args[len(state) + 1 :], strict=False)
                sloped.update(variable for variable, *pair in ends if not sloped.isdisjoint(pair))
            elif value.op == "result" and args[0].op == "loop":
                args = (args[0].data.state[value.data],) if args[0] in sloped else ()
            if value.type is not Type.BOOL and value.op not in STEPPED and not sloped.isdisjoint(args):
                sloped.add(value)
    return sloped

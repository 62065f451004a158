"""Which values a bound may be written in terms of."""

from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf

from shadergraph.compiler.lowering import Lowering
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Counting, Rate, Value, walk
from shadergraph.language.items import number
from shadergraph.optimiser.intervals import Intervals, Span, exactly
from shadergraph.optimiser.odds import Odds


class Known:
    """A value is known if the rule says so. Where the rule gives None, it is known if all its arguments are."""

    def __init__(self, rule: Callable[[Value], bool | None]) -> None:
        self._rule = rule
        self._found: dict[Value, bool] = {}

    def __call__(self, value: Value) -> bool:
        if not self._is_settled(value):
            for each in walk([value], skip=self._is_settled):
                self._found[each] = all(self._found[arg] for arg in each.args)
        return self._found[value]

    def _is_settled(self, value: Value) -> bool:
        if value not in self._found and (ruled := self._rule(value)) is not None:
            self._found[value] = ruled
        return value in self._found


class Knowledge:
    def __init__(self, lowering: Lowering) -> None:
        self.build, self.pixel = lowering.build, lowering.pixel
        self._seeds = {self.pixel: [Span(1e-9, 1e9)]}
        self._numeric = Intervals(self.build, self._seeds)
        self.odds = Odds(lowering)
        time = number(lowering.surroundings["time"])

        def for_a_frame(value: Value) -> bool | None:
            if value.rate <= Rate.FRAME:
                return True
            return None if value.args and value.op not in ("call", "loop", *DERIVATIVES) else False

        self.frame = Known(for_a_frame)
        """What is the same for all pixels."""
        self.round = Known(lambda value: isinstance(value.data, Counting) or for_a_frame(value))
        """That, in one round of each loop."""
        self.always = Known(lambda value: value is not time and value.rate <= Rate.FRAME and (not value.args or None))
        """What stays the same as time passes."""

    def intervals(self, is_known: Callable[[Value], bool], seeds: Mapping[Value, Sequence[Span]] = {}) -> Intervals:
        return Intervals(self.build, seeds, is_known, self._numeric)

    def far_from(self, distance: Value, after: Collection[Value]) -> Intervals:
        """The numbers that some of the values after a distance come to, where it is endless."""
        others = {arg for value in after for arg in value.args if arg not in after}
        seeds = {each: [self._numeric.of(each, index) for index in range(max(each.type, 1))] for each in others}
        return Intervals(self.build, seeds | {distance: [exactly(inf)]})

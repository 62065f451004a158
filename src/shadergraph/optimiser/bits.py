"""Loops that run only some of their rounds: those whose bits are set.

The bits are held in floats, 23 to a word and up to four words to a group. A word's top bit is its next round.
"""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from shadergraph.language.body import MOST_ROUNDS
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Counting, Loop, Rate, Type, Value
from shadergraph.optimiser.chains import Chain, Link, Pair, guarded, new_state, nothing, results_of
from shadergraph.optimiser.hoisting import is_series
from shadergraph.optimiser.rewriting import Rewriter

BITS = 23

Words = Callable[[Value], Value]
"""Gives the words of the group with this number, as one vector."""


class Grouping(NamedTuple):
    groups: int
    words: int
    """In each group."""


def grouping_of(counter: Value) -> Grouping:
    words = -(-len(counter.data.rounds) // BITS)
    groups = -(-words // Type.VEC4)
    return Grouping(groups, -(-words // groups))


def tested_words(build: Builder, counter: Value, test: Value) -> Words:
    """Words that the shader fills itself, by trying the test for each round."""
    (groups, size), apply, constant = grouping_of(counter), build.apply, build.constant
    rounds, zero = counter.data.rounds, constant(0.0)
    group = build.variable(Type.FLOAT, Counting("group", range(groups)))
    group.rate = Rate.PIXEL

    def passes(own: Value) -> Value:
        if groups == 1:
            return _at_round(build, counter, own, own)(test)
        number = apply("add", apply("multiply", group, constant(float(BITS * size))), own)
        valid = apply("min", number, constant(rounds.stop - 1.0))
        return apply("and", _at_round(build, counter, valid, valid)(test), apply("equal", valid, number))

    def word(index: int) -> Value:
        if not (own_rounds := rounds[BITS * index :][:BITS]):
            return zero
        own, bits = build.variable(Type.FLOAT, Counting("i", own_rounds)), build.variable(Type.FLOAT, "bits")
        following = reduce(partial(apply, "add"), (bits, bits, build.select(passes(own), constant(1.0), zero)))
        filled = build.result(build.loop(Loop(own, (bits,)), [zero], build.truth(False), [following]), 0)
        return apply("multiply", filled, constant(2.0 ** (BITS - len(own_rounds))))

    vectors = [build.construct(Type(size), *map(word, range(size)))]
    if groups > 1:
        # One loop shifts each group's words in. Mesa takes minutes to compile a loop for each of dozens of words.
        state = tuple(build.variable(Type(size), "words") for _ in range(groups))
        first = [build.spread(zero, Type(size))] * groups
        loop = build.loop(Loop(group, state), first, build.truth(False), [*state[1:], *vectors])
        vectors = [build.result(loop, index) for index in range(groups)]
    return partial(build.pick, build.listed(vectors))


def in_any_round(build: Builder, counter: Value, test: Value) -> Value:
    found = build.variable(Type.BOOL, "is_near")
    loop = build.loop(
        Loop(counter, (found,)), [build.truth(False)], build.truth(False), [build.apply("or", found, test)]
    )
    return build.result(loop, 0)


def with_some_rounds(build: Builder, chain: Chain, so_far: Pair, link: Link, words_of: Words) -> Pair:
    assert link.counter
    (groups, size), start = grouping_of(link.counter), link.counter.data.rounds.start

    def with_group(shape: Pair, group: Value) -> Pair:
        words = words_of(group)
        for index in range(size):
            last = group, build.constant(float(BITS * size)), build.constant(start + BITS * (index + 1) - 1.0)
            shape = _with_word(build, chain, shape, link, build.swizzle(words, (index,)), last)
        return shape

    if groups == 1:
        return with_group(so_far, build.constant(0.0))
    state, group = new_state(build), build.variable(Type.FLOAT, Counting("group", range(groups)))
    group.rate = Rate.PIXEL  # What is worked out from it costs less than reading it would.
    return results_of(build, Loop(group, state), so_far, build.truth(False), with_group(state, group))


def _with_word(build: Builder, chain: Chain, so_far: Pair, link: Link, word: Value, last: Sequence[Value]) -> Pair:
    """The round of the word's lowest bit is the first of `last` times the second, plus the third."""
    assert link.counter
    apply, zero, state, bits = build.apply, build.constant(0.0), new_state(build), build.variable(Type.FLOAT, "bits")
    top = apply("top_bit", bits)
    power = apply("floor", apply("add", apply("log2", top), build.constant(0.5)))
    number = apply("subtract", apply("add", apply("multiply", *last[:2]), last[2]), power)
    shape = link.rewritten(_at_round(build, link.counter, number, apply("less_log2", apply("index", *last), bits)))
    left = apply("subtract", bits, top)
    # A colour that goes in would keep the loop around this one carrying it.
    first = so_far[0], (so_far if chain.is_colored else nothing(build))[1], word
    # With so many rounds, no driver unrolls it.
    loop = Loop(build.variable(Type.FLOAT, Counting("n", range(MOST_ROUNDS), most=BITS)), (*state, bits))
    results = results_of(build, loop, first, apply("at_most", left, zero), [*chain.joined(build, state, shape), left])
    return guarded(build, apply("greater", word, zero), results, so_far)


def _at_round(build: Builder, counter: Value, number: Value, index: Value) -> Rewriter:
    """Makes a loop's values those of another round, given as a float and as an index into their series."""

    def edit(value: Value, _: Rewriter) -> Value | None:
        return build.pick(build.series(value), index) if is_series(value) else None

    return Rewriter(build, {counter: number}, edit, stays=lambda value: counter not in value.free)

"""Loops that run only some of their rounds: those whose bits are set.

The bits are held in floats, 23 to a word. Each word is 2**23 times smaller than the one before, so the greatest word
holds the next round, and the logarithm of its top bit is that round's number.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce

import numpy as np

from shadergraph.language.body import MOST_ROUNDS
from shadergraph.language.builder import Builder
from shadergraph.language.builtins import Array
from shadergraph.language.ir import Counting, Loop, Type, Value
from shadergraph.optimiser.chains import Chain, Link, Pair, guarded, new_state, results_of
from shadergraph.optimiser.hoisting import is_series
from shadergraph.optimiser.rewriting import Rewriter
from shadergraph.optimiser.rolling import rewritten

BITS, _MOST_WORDS, _FIRST_POWER = 23, 8, 90

Words = Callable[[range], Sequence[Value]]
"""Gives the words for some rounds of a loop, counted from 0."""


def weights(count: int) -> Array:
    """The bit of each round, in the column of its word."""
    rounds = np.arange(count)
    return np.where(rounds[:, None] // BITS == np.arange(-(-count // BITS)), 2.0 ** (_FIRST_POWER - rounds)[:, None], 0)


def leading_bit(word: int) -> float:
    """A bit above all of the word's. With it set, two words have one exponent, and their patterns can be compared."""
    return 2.0 ** (_FIRST_POWER + 1 - BITS * word)


def in_parts(rounds: range, size: int) -> Iterator[range]:
    return (rounds[start : start + size] for start in range(0, len(rounds), size))


def at_round(build: Builder, counter: Value, index: Value) -> Rewriter:
    """Makes a loop's values read its series at another index."""

    def edit(value: Value) -> Value | None:
        return build.pick(build.series(value), index) if is_series(value) and counter in value.free else None

    return Rewriter(build, {counter: index}, edit, stays=lambda value: counter not in value.free)


def tested_words(build: Builder, counter: Value, test: Value, rounds: range) -> list[Value]:
    """Words that the shader fills itself, by trying the test for each round."""
    words = []
    for part in in_parts(rounds, BITS):
        own, word = build.variable(Type.FLOAT, Counting("i", part)), build.variable(Type.FLOAT, "bits")
        bit = build.select(at_round(build, counter, own)(test), build.constant(1.0), build.constant(0.0))
        following = build.apply("add", build.apply("add", word, word), bit)
        filled = build.result(build.loop(Loop(own, (word,)), [build.constant(0.0)], build.truth(False), [following]), 0)
        words.append(
            build.apply("multiply", filled, build.constant(2.0 ** (_FIRST_POWER + 1 + rounds.start - part.stop)))
        )
    return words


def with_some_rounds(build: Builder, chain: Chain, so_far: Pair, link: Link, words_for: Words) -> Pair:
    assert link.counter
    zero, greatest = build.constant(0.0), partial(reduce, partial(build.apply, "max"))
    for rounds in in_parts(link.counter.data.rounds, BITS * _MOST_WORDS):
        first = words_for(rounds)
        state, ahead = new_state(build), build.variable(Type.FLOAT, "ahead")
        words = [build.variable(Type.FLOAT, "bits") for _ in first]
        top = build.apply("top_bit", ahead)
        number = build.apply("subtract", build.constant(rounds.start + _FIRST_POWER + 0.5), build.apply("log2", top))
        shape = rewritten(link, at_round(build, link.counter, build.apply("floor", number)))
        left = [
            build.select(build.apply("less", each, top), each, build.apply("subtract", each, top)) for each in words
        ]
        if len(words) == 1:
            left = [build.apply("subtract", ahead, top)]
        # With so many rounds, no driver unrolls it.
        loop = Loop(build.variable(Type.FLOAT, Counting("n", range(MOST_ROUNDS))), (*state, ahead, *words))
        has_any, is_done = build.apply("greater", greatest(first), zero), build.apply("at_most", greatest(left), zero)
        following = [*chain.joined(build, state, shape), greatest(left), *left]
        so_far = guarded(
            build, has_any, results_of(build, loop, [*so_far, greatest(first), *first], is_done, following), so_far
        )
    return so_far

"""Loops that run only some of their rounds: those whose bits are set.

The bits are held in the floats of one vector, 23 to a word. Each word is 2**23 times smaller than the one before, so
the greatest word holds the next round, and the logarithm of its top bit gives that round's number.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce

import numpy as np

from shadergraph.language.body import MOST_ROUNDS
from shadergraph.language.builder import Builder
from shadergraph.language.builtins import Array
from shadergraph.language.ir import Counting, Loop, Type, Value
from shadergraph.optimiser.chains import Chain, Link, Pair, guarded, new_state, results_of
from shadergraph.optimiser.hoisting import is_series
from shadergraph.optimiser.rewriting import Rewriter

_BITS = 23
ROUNDS_A_LOOP = _BITS * Type.VEC4

Words = Callable[[range], Value]
"""Gives the words for some of a loop's rounds."""


def bits_of(count: int) -> tuple[Array, Array]:
    """The bit of each round, in the column of its word, and for each word a bit above all of its own.

    With that bit set, two words have one exponent, so their patterns can be compared.
    """
    rounds, words = np.arange(count, dtype=float)[:, None], np.arange(-(-count // _BITS), dtype=float)
    return np.where(rounds // _BITS == words, 2.0**-rounds, 0), 2.0 ** (1 - _BITS * words)


def tested_words(build: Builder, counter: Value, test: Value, rounds: range) -> Value:
    """Words that the shader fills itself, by trying the test for each round."""
    words, zero = [], build.constant(0.0)
    for part in _in_parts(rounds, _BITS):
        own, word = build.variable(Type.FLOAT, Counting("i", part)), build.variable(Type.FLOAT, "bits")
        bit = build.select(_at_round(build, counter, own)(test), build.constant(1.0), zero)
        loop = build.loop(
            Loop(own, (word,)), [zero], build.truth(False), [reduce(partial(build.apply, "add"), (word, word, bit))]
        )
        words.append(
            build.apply("multiply", build.result(loop, 0), build.constant(2.0 ** (1 + rounds.start - part.stop)))
        )
    return build.construct(Type(len(words)), *words)


def in_any_round(build: Builder, counter: Value, test: Value) -> Value:
    found = build.variable(Type.BOOL, "is_near")
    loop = build.loop(
        Loop(counter, (found,)), [build.truth(False)], build.truth(False), [build.apply("or", found, test)]
    )
    return build.result(loop, 0)


def with_some_rounds(build: Builder, chain: Chain, so_far: Pair, link: Link, words_for: Words) -> Pair:
    assert link.counter
    apply, zero = build.apply, build.constant(0.0)

    def greatest(words: Value) -> Value:
        return reduce(partial(apply, "max"), (build.swizzle(words, (each,)) for each in range(words.type)))

    loops = -(-link.size // ROUNDS_A_LOOP)
    for rounds in _in_parts(link.counter.data.rounds, _BITS * -(-link.size // (loops * _BITS))):
        first = words_for(rounds)
        state, ahead, words = new_state(build), build.variable(Type.FLOAT, "ahead"), build.variable(first.type, "bits")
        top = apply("top_bit", ahead)
        shape = link.rewritten(
            _at_round(build, link.counter, apply("subtract", build.constant(rounds.start + 0.5), apply("log2", top)))
        )
        is_alone = first.type is Type.FLOAT
        left = (
            apply("subtract", ahead, top)
            if is_alone
            else apply("subtract", words, apply("multiply", apply("step", top, words), top))
        )
        # With so many rounds, no driver unrolls it.
        loop = Loop(build.variable(Type.FLOAT, Counting("n", range(MOST_ROUNDS))), (*state, ahead, words))
        following = [*chain.joined(build, state, shape), greatest(left), left]
        results = results_of(
            build, loop, [*so_far, greatest(first), first], apply("at_most", greatest(left), zero), following
        )
        so_far = guarded(build, apply("greater", greatest(first), zero), results, so_far)
    return so_far


def _in_parts(rounds: range, size: int) -> Iterator[range]:
    return (rounds[start : start + size] for start in range(0, len(rounds), size))


def _at_round(build: Builder, counter: Value, index: Value) -> Rewriter:
    """Makes a loop's values read its series at another index, whose fraction does not count."""

    def edit(value: Value) -> Value | None:
        return build.pick(build.series(value), index) if is_series(value) else None

    return Rewriter(build, {counter: build.apply("floor", index)}, edit, stays=lambda value: counter not in value.free)

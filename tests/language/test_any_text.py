"""Any text gives a program or a located error."""

import re
from random import Random

import pytest
from fuzzing import CODE_PIECES, some_code, try_code
from hypothesis import given
from hypothesis import strategies as st
from pictures import showing

import shadergraph
from shadergraph.notation.writing import flow


@given(st.text() | st.lists(st.sampled_from(CODE_PIECES)).map(" ".join))
def test_any_text(code):
    try_code(code)


def test_code_with_slips():
    outcomes = [try_code(some_code(Random(seed))) for seed in range(300)]
    assert 30 < sum(outcomes) < 270


def chained(length, parameter, call):
    links = (f"float f{n + 1}({parameter} x) {{ return {call.replace('@', f'f{n}')}; }}\n" for n in range(length))
    return f"float f0({parameter} x) {{ return sin(x); }}\n{''.join(links)}return f{length}(p.x);"


TOO_MUCH = {
    "brackets": ("\nreturn " + "(" * 5000 + "1.0" + ")" * 5000 + ";", "nested too deeply"),
    "blocks": ("\n" + "{" * 5000 + "}" * 5000 + "return 1.0;", "nested too deeply"),
    "sum": ("\nreturn p.x" + " + p.y" * 5000 + ";", "too long a chain"),
    "members": ("\nreturn p" + ".yx" * 5000 + ";", "too long a chain"),
    "tests": ("\n" + "if (p.x > 0.0) return 1.0; else " * 2000 + "return 0.0;", "too long a chain"),
    "calls": (chained(500, "float", "@(x)"), "too long a chain"),
    "doubling": (chained(40, "Field", "@(x) + @(x)"), "more than 100,000 steps"),
    "exponent": ("\nreturn 1e999;", "too large"),
    "digits": ("\nreturn " + "9" * 5000 + ";", "too large"),
    "comments": ("return 1.0;\n" + "/* " * 50_000, "needs a '*/'"),
}


@pytest.mark.parametrize(("code", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_what_is_too_deep_or_too_large_is_refused_at_a_line(code, cause):
    [problem] = shadergraph.check(showing(f"it: {{type: code, values: {{code: {flow(code)}}}}}"))
    assert problem.node == ("it",) and cause in problem.cause and re.match(r"Line (?!1:)\d+: ", problem.cause)


@pytest.mark.parametrize("size", [30, 60, 100, 150, 250])
def test_code_near_the_deepest_is_taken_or_refused_at_every_stage(size):
    try_code(chained(size, "float", "@(x) * x"))
    try_code("return " + "sin(" * size + "p.x" + ")" * size + ";")
    assert try_code("float s = p.x;" + "s = sin(s) * p.y;" * size * 4 + "return s;")


def test_a_type_gets_its_article():
    [problem] = shadergraph.check(showing('it: {type: code, values: {code: "int a = p; return a;"}}'))
    assert "declared an int but is given a vec2" in problem.cause

"""A saved graph's ports keep their meaning, whatever names the language has gained since."""

import pytest
from pictures import difference, grey, picture, positions, showing

from shadergraph.language.body import GIVEN_NAMES
from shadergraph.language.reserved import reserved_names


@pytest.mark.parametrize("name", sorted(GIVEN_NAMES - reserved_names("values")))
def test_a_new_value_is_still_an_expressions_input(name):
    graph = showing(f"it: {{type: code, values: {{code: '{name} * 0.5', {name}: 0.8}}}}")
    assert difference(picture(graph)[..., 0], 102) <= 1


@pytest.mark.parametrize("name", ["pixel_dx", "from_top", "shape_coverage", "live_copies", "is_unbounded"])
def test_a_port_with_a_new_functions_name_is_still_read_elsewhere(name):
    graph = showing(f"""
    x: {{type: code, values: {{code: p.x}}}}
    it: {{type: code, values: {{code: "in float {name}; return {name}(0.5 * p);"}}, wires: {{{name}: x}}}}""")
    assert difference(picture(graph)[..., 0], grey(0.5 * positions()[0])) <= 1

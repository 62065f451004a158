import pytest
from pictures import at, difference, graph_of, picture, showing
from scenes import blob

import shadergraph
from shadergraph import ShadergraphError
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text
from shadergraph.targets.export import generate
from shadergraph.targets.live import LiveShader


@pytest.mark.parametrize(
    ("nodes", "message"),
    [
        ("it: {type: cirle}", "line 3: node 'it': There is no node type 'cirle'. Did you mean 'circle'?"),
        ("it: {type: circle, values: {raduis: 1}}", "It has no port 'raduis'. Did you mean 'radius'?"),
        ("it: {type: circle, values: {radius: 0,5}}", "Write decimals with a dot, as in 0.5."),
        ("it: {type: circle, values: {radius: .nan}}", "'radius' cannot be .nan."),
        ("it: {type: circle, values: {radius: 1e99}}", "'radius' cannot be 1e99."),
        ("it:\n  type: circle\n  values:\n    color: #ff6633", "A colour needs quotes"),
        ("it: {type: circle, value: {radius: 1}}", "Did you mean 'values'?"),
        ("it: {type: circle, vaules: {radius: 1}}", "Did you mean 'values'?"),
        ("it: {type: circle, mute: true}", "Did you mean 'muted'?"),
        ("it: {type: circle, inputs: {radius: 1}}", "Ports go under 'values' or 'wires'."),
        ("it: {type: circle, radius: 1}", "'radius' belongs inside 'values' or 'wires'."),
        ("it: {type: circle, values: {radius: [1, 2]}}", "'radius' takes a single number, not a 2D vector."),
        ("uv: {type: uv}\nit: {type: circle, wires: {radius: uv}}", "line 4: node 'it': 'radius' takes a single"),
        ("it: {type: add, values: {a: [1, 2], b: [1, 2, 3]}}", "'a' is a 2D vector but 'b' is a 3D vector."),
        ("mouse: {type: mouse}\nit: {type: abs, wires: {x: muose}}", "no such node. Did you mean 'mouse'?"),
        ("a: {type: uv}\nit: {type: abs, wires: {x: a.z}}", "'a' has no such output. It has coordinates."),
        ("a: {type: uv}\nit: {type: abs, wires: {x: [a, a]}}", "'x' takes one wire, not 2."),
        ("a: {type: uv}\nit: {type: parameter, wires: {value: a}}", "'value' takes a value, not a wire."),
        ("it: {type: abs, wires: {x: it}}", "Wires cannot run in a loop: it → it."),
        ("a: {type: abs, wires: {x: it}}\nit: {type: abs, wires: {x: a}}", "loop: a → it → a."),
        ("it: {type: uv}\nother: {type: output}", "There can be one Output"),
    ],
)
def test_a_problem_is_named_once_and_stops_drawing_and_export(nodes, message):
    graph = showing(nodes)
    [problem] = shadergraph.check(graph)
    assert message in str(problem)
    for job in (shadergraph.render, generate):
        with pytest.raises(ShadergraphError) as refusal:
            job(graph)
        assert refusal.value.problems == (problem,)


def test_a_graph_needs_an_output():
    with pytest.raises(ShadergraphError, match="no Output node"):
        shadergraph.render(graph_of("a: {type: time}"))


def test_nodes_off_the_way_to_the_output_cost_nothing_and_stop_nothing():
    plain = showing("it: {type: uv}")
    cluttered = showing("it: {type: uv}\na: {type: sin, wires: {x: it}}\nb: {type: what}\nc: {type: parameter}")
    assert generate(cluttered).text == generate(plain).text
    assert LiveShader(cluttered).source == LiveShader(plain).source
    assert [problem.node for problem in shadergraph.check(cluttered)] == [("b",)]


def chain(length, link, first="{type: position}"):
    lines = [f"n{n + 1}: {link.replace('@', f'n{n}')}" for n in range(length)]
    return showing("\n".join([f"n0: {first}", *lines, f"it: {{type: reroute, wires: {{input: n{length}}}}}"]))


def test_a_chain_of_ten_thousand_adds():
    graph = from_text(to_text(chain(10_000, "{type: add, values: {b: 0.00002}, wires: {a: @}}")))
    expected = shadergraph.render(chain(1, "{type: add, values: {b: 0.2}, wires: {a: @}}"), (64, 48))
    assert difference(shadergraph.render(graph, (64, 48)), expected) <= 1
    assert len(generate(graph).text) < 1000


def test_a_chain_of_two_thousand_moves():
    graph = chain(2000, "{type: move, values: {offset: [0.0001, 0]}, wires: {input: @}}", "{type: circle}")
    expected = shadergraph.render(showing("it: {type: circle, values: {center: [0.2, 0]}}"), (64, 48))
    assert difference(shadergraph.render(graph, (64, 48)), expected) <= 1


def test_a_doubling_chain_grows_in_line_with_its_nodes():
    graph = chain(40, "{type: mix, wires: {a: @, b: n0, t: @}}")
    assert len(generate(graph).text.splitlines()) < 60
    picture(chain(40, "{type: multiply, wires: {a: @, b: @}}", "{type: uv}"))


def test_a_shader_that_would_explode_is_refused_at_a_node():
    lines = ["n0: {type: circle}", "it: {type: fill, wires: {shape: n40}}"]
    for n in range(40):
        lines.append(f"m{n}: {{type: rotate, values: {{angle: {n + 1}}}, wires: {{input: n{n}}}}}")
        lines.append(f"n{n + 1}: {{type: smin, wires: {{shapes: [n{n}, m{n}]}}}}")
    graph = showing("\n".join(lines))
    assert "would repeat more than 25,000" in shadergraph.check(graph)[0].cause
    for job in (shadergraph.render, generate):
        with pytest.raises(ShadergraphError, match=r"node '[nm]\d+': It is drawn [\d,]+ times"):
            job(graph)


def test_too_many_heavy_nodes_are_not_said_to_be_one_that_is_drawn_many_times():
    lines = ["sum0: {type: abs}", "it: {type: abs, wires: {x: sum150}}"]
    for n in range(150):
        lines.append(f"noise{n}: {{type: gradient_noise, values: {{seed: {n}}}}}")
        lines.append(f"sum{n + 1}: {{type: add, wires: {{a: sum{n}, b: noise{n}}}}}")
    [problem] = shadergraph.check(showing("\n".join(lines)))
    assert problem.cause.startswith("It and the nodes like it use one piece of code")


def test_the_steps_of_a_long_blend_are_no_repetition():
    assert shadergraph.check(blob(1400)[0]) == []


def test_a_dozen_nodes_that_would_keep_the_driver_busy_for_minutes_are_refused():
    [problem] = shadergraph.check(chain(12, "{type: rotate, wires: {input: @, angle: @}}", "{type: circle}"))
    assert "would repeat" in problem.cause


def test_check_looks_into_groups_and_definitions_that_nothing_uses():
    rest = "groups: {g: {nodes: {a: {type: cirlce}}}}\ndefinitions: {d: {outputs: {r: float}, body: r = ;}}"
    assert {problem.node for problem in shadergraph.check(showing("it: {type: uv}", rest))} == {("g", "a"), ("d",)}


def test_a_body_that_needs_more_wires_than_it_has_is_a_problem_at_its_node():
    own = "definitions: {d: {inputs: {xs: {type: float, many: true}}, outputs: {r: float}, body: BODY}}"
    for wires, body in (("t", "first(rest(xs))"), ("t, t, t, t", "first(rest(rest(rest(rest(xs)))))")):
        graph = showing(
            f"t: {{type: time}}\nit: {{type: d, wires: {{xs: [{wires}]}}}}", own.replace("BODY", f"r = 1.0 + {body};")
        )
        assert [problem.node for problem in shadergraph.check(graph)] == [("it",)]


PAIR = """
left: {type: eye, values: {center: [-0.5, 0]}}
right: {type: eye, values: {center: [0.5, 0], tint: "#00ff00"}}
both: {type: smin, wires: {shapes: [left, right.shape]}}
it: {type: fill, wires: {shape: both}}
"""
EYE = """
groups:
  eye:
    nodes:
      center: {type: group_input}
      tint: {type: group_input, values: {value: "#ff0000"}}
      ball: {type: circle, wires: {center: center, color: tint}}
      shape: {type: group_output, wires: {value: ball}}
"""


def test_each_use_of_a_group_has_its_own_values():
    pixels = picture(showing(PAIR, EYE))
    assert at(pixels, -0.5, 0) == (255, 0, 0, 255) and at(pixels, 0.5, 0) == (0, 255, 0, 255)


def test_a_problem_inside_a_group_has_the_path_to_it():
    [problem] = shadergraph.check(showing(PAIR.replace("[0.5, 0]", "[1, 2, 3]"), EYE))
    assert problem.node == ("right", "ball")


def test_groups_that_hold_each_other_are_refused():
    groups = "groups:\n  a: {nodes: {x: {type: b}}}\n  b: {nodes: {x: {type: a}, o: {type: group_output}}}"
    [problem] = shadergraph.check(showing("it: {type: b}", groups))
    assert "A group cannot hold itself: a → b → a." in problem.cause


def test_groups_that_multiply_beyond_the_limit_are_refused():
    inside = "{{nodes: {{a: {{type: {0}}}, b: {{type: {0}}}, o: {{type: group_output}}}}}}"
    groups = "".join(f"  g{n + 1}: {inside.format(f'g{n}' if n else 'time')}\n" for n in range(40))
    [problem] = shadergraph.check(showing("it: {type: g40}", f"groups:\n{groups}"))
    assert "more than 100,000 nodes" in problem.cause


def test_a_muted_node_hands_on_its_input_or_drops_out():
    nodes = """
    a: {type: circle}
    b: {type: circle, values: {radius: 0.9}, muted: true}
    m: {type: move, values: {offset: [1, 0]}, wires: {input: a}, muted: true}
    s: {type: smin, wires: {shapes: [b, m]}}
    it: {type: fill, wires: {shape: s}}
    """
    assert (
        difference(picture(showing(nodes)), picture(showing("a: {type: circle}\nit: {type: fill, wires: {shape: a}}")))
        == 0
    )

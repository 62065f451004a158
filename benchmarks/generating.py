"""The time from a graph to shader text, against MaterialX's C++ generator on the same graph, node for node."""

import gc
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import MaterialX as mx
from MaterialX import PyMaterialXGenGlsl, PyMaterialXGenShader
from racing import Track
from scenes import blob

from shadergraph.compiler.analysis import Analysis
from shadergraph.document.edits import set_wires
from shadergraph.document.graph import Setting
from shadergraph.notation.literals import Color, numbers
from shadergraph.targets.export import generate
from shadergraph.targets.live import LiveShader

BALLS, RUNS = (4, 49, 249, 999), 9
SIDE = 256

# For each of our nodes: MaterialX's node, its type, and its names for our ports. The last three are added to it.
TWINS = {
    "time": ("time", "float", {}),
    "multiply": ("multiply", "vector2", {"a": "in1", "b": "in2"}),
    "add": ("add", "vector2", {"a": "in1", "b": "in2"}),
    "sin": ("sin", "vector2", {"x": "in"}),
    "mix": ("mix", "color3", {"a": "bg", "b": "fg", "t": "mix"}),
    "circle": ("ball", "float", {"center": "center", "radius": "radius"}),
    "smin": ("melt", "float", {"k": "k", "shapes": "shape{}"}),
    "mask": ("edge", "float", {"shape": "shape"}),
}


def define(document, folder, name, inputs, code):
    """A node that gives a float, written in GLSL."""
    definition = document.addNodeDef(f"ND_{name}", "float", name)
    for port, type in inputs.items():
        definition.addInput(port, type)
    parameters = "".join(f"{type.replace('vector', 'vec')} {port}, " for port, type in inputs.items())
    (file := Path(folder, f"{name}.glsl")).write_text(f"void {name}({parameters}out float result) {{\n{code}\n}}\n")
    implementation = document.addImplementation(f"IM_{name}")
    implementation.setNodeDef(definition)
    implementation.setTarget("genglsl")
    implementation.setFile(file.as_posix())
    implementation.setFunction(name)


def twin_of(graph, folder):
    """The blob as a MaterialX document."""
    document, library = mx.createDocument(), mx.createDocument()
    mx.loadLibraries(mx.getDefaultDataLibraryFolders(), mx.getDefaultDataSearchPath(), library)
    document.setDataLibrary(library)
    shapes = [f"shape{n}" for n in range(len(graph.main.ids_of("circle")))]
    melting = "".join(
        f"h = max(k - abs(result - {each}), 0.0); result = min(result, {each}) - h * h * 0.25 / k;\n"
        for each in shapes[1:]
    )
    distance = f"result = distance(gl_FragCoord.xy * {2 / SIDE} - 1.0, center) - radius;"
    define(document, folder, "ball", {"center": "vector2", "radius": "float"}, distance)
    define(document, folder, "melt", dict.fromkeys(["k", *shapes], "float"), f"float h; result = shape0;\n{melting}")
    define(document, folder, "edge", {"shape": "float"}, f"result = clamp(0.5 - shape * {SIDE / 2}, 0.0, 1.0);")

    sheet = document.addNodeGraph("blob")
    for id, node in graph.main.nodes.items():
        if node.type == "output":
            output = sheet.addOutput(id, "color3")
            output.setNodeName(node.wires["color"][0].node)
            continue
        category, type, ports = TWINS[node.type]
        twin = sheet.addNode(category, id, type)
        if node.type == "multiply" and node.wires["a"][0].node == "time":
            ports = {"a": "in2", "b": "in1"}  # Only its second factor can be a float.
        for port in node.values:
            value = graph.value(Setting(None, id, port))
            parts = numbers(value)[:3]
            type = "color3" if isinstance(value, Color) else "vector2" if len(parts) == 2 else "float"
            twin.setInputValue(ports[port], ", ".join(map(str, parts)), type)
        for port, links in node.wires.items():
            for place, link in enumerate(links):
                twin.setConnectedNode(ports[port].format(place), sheet.getNode(link.node))
    is_valid, why = document.validate()
    assert is_valid and len(sheet.getChildren()) == len(graph.main.nodes), why
    return document, output


def materialx(graph, folder):
    """What generates the shader's text. The document, the libraries and the generator are ready beforehand."""
    document, output = twin_of(graph, folder)
    generator = PyMaterialXGenGlsl.GlslShaderGenerator.create()
    context = PyMaterialXGenShader.GenContext(generator)
    context.registerSourceCodeSearchPath(mx.getDefaultDataSearchPath())
    return lambda kept=document: generator.generate("blob", output, context).getSourceCode("pixel")


def race(jobs):
    """The median milliseconds of each, as they take turns. A first turn is not counted."""

    def milliseconds(job):
        gc.collect()
        start = process_time()
        job()
        gc.collect(0)  # Ours pause the collector, and pay for what they have left it.
        return 1000 * (process_time() - start)

    turns = [[*map(milliseconds, jobs)] for _ in range(RUNS + 1)]
    return [*map(median, zip(*turns[1:], strict=True))]


def check_alike(folder):
    track, graph = Track(), blob(BALLS[1])[0]
    track.resize((SIDE, SIDE))
    track.check_alike(track.plain(materialx(graph, folder)()), track.live(graph), track.exported(graph))


def growth(folder):
    print("| nodes | MaterialX, ms | export, ms | times as long | live shader, ms | times as long |")
    print("|" + " ---: |" * 6)
    for balls in BALLS:
        graph = blob(balls)[0]
        theirs, *ours = race([materialx(graph, folder), partial(generate, graph), partial(LiveShader, graph)])
        cells = " | ".join(f"{each:,.1f} | {each / theirs:.1f}" for each in ours)
        print(f"| {len(graph.main.nodes):,} | {theirs:,.1f} | {cells} |", flush=True)


def edit():
    """A ball is taken out of the blend. The editor analyses an edit to accept it, and has the shader from before."""
    whole = blob(129)[0]
    shapes = whole.main.nodes["blob"].wires["shapes"]
    graph = whole.with_sheet(None, set_wires(whole.main, "blob", "shapes", shapes[:64] + shapes[65:]))
    shader = partial(LiveShader, graph, Analysis(graph))
    times = race([partial(Analysis, graph), shader, partial(shader, memory=LiveShader(whole).memory)])
    print("\n| after an edit at 128 balls, ms | analysis | live shader, afresh | live shader, from the last one |")
    print("| --- |" + " ---: |" * 3)
    print("| |", " | ".join(f"{each:.1f}" for each in times), "|")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        check_alike(folder)
        growth(folder)
    edit()

"""One function for each command. Each imports what it needs, so none waits for another's libraries."""

import gc
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import shadergraph
from shadergraph.document.exports import Destination
from shadergraph.library.definition import Definition
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import as_json
from shadergraph.problems import ShadergraphError, printable
from shadergraph.targets.names import USUAL_TARGET


class WrongCall(Exception):
    """An argument that turns out to be wrong only after it is parsed."""


@contextmanager
def _blaming_the_call() -> Iterator[None]:
    try:
        yield
    except ShadergraphError as error:
        raise WrongCall(str(error)) from error


def edit(arguments: Namespace) -> int:
    """Open a graph in the editor."""
    gc.disable()  # Starting makes little garbage but many objects. The editor turns it on again.
    from shadergraph.editor.application import run

    return run(arguments.file)


def render(arguments: Namespace) -> int:
    """Draw a graph to a picture, numbered frames, an animation or a sprite sheet."""
    from shadergraph.cli.waiting import progress_bar, tidy_termination
    from shadergraph.recording.job import Options, plan
    from shadergraph.recording.writing import write

    job = _planned(arguments, plan, Options.__annotations__)
    with tidy_termination(), progress_bar(job.path.name) as progress:
        write(job, progress)
    return 0


def bake(arguments: Namespace) -> int:
    """Write a graph's 3D shape as a watertight, coloured mesh."""
    from shadergraph.baking.job import Options, carry_out, plan
    from shadergraph.cli.waiting import progress_bar, tidy_termination

    job = _planned(arguments, plan, Options.__annotations__)
    with tidy_termination(), progress_bar(arguments.output.name) as progress:
        mesh = carry_out(job, progress)
    if mesh.is_endless:
        print(f"{mesh.closing_remark} --box sets another.", file=sys.stderr)
    return 0


def _planned[T](arguments: Namespace, plan: Callable[..., T], options: Iterable[str]) -> T:
    graph = shadergraph.load(arguments.file)
    click = shadergraph.Click(arguments.click[:2], arguments.click[2], arguments.held)
    given = {name: getattr(arguments, name) for name in options} | {"click": click}
    with _blaming_the_call():
        return plan(shadergraph.with_parameters(graph, dict(arguments.set)), arguments.output, **given)


def export(arguments: Namespace) -> int:
    """Write graphs as shaders."""
    from shadergraph.cli.exporting import Batch, print_shader
    from shadergraph.cli.waiting import tidy_termination
    from shadergraph.targets.engines import target_named

    files, output = list(dict.fromkeys(arguments.files)), arguments.output
    if arguments.remembered and arguments.target:
        raise WrongCall("--remembered takes the targets from the graphs. Leave out --target.")
    with _blaming_the_call():
        target = target_named(USUAL_TARGET if arguments.target is None else arguments.target)
    if output == "-":
        if len(files) > 1 or arguments.watch:
            raise WrongCall("-o - prints one graph's shader, once. Name a folder or a file instead.")
        print_shader(files[0], target)
        return 0

    plan: dict[Path, list[Destination]] = {file: [] for file in files}
    chosen = []
    if output is not None and (len(files) > 1 or output.endswith(("/", os.sep))):
        plan = _into_folder(files, Path(output), target.name, target.suffix)
    elif output is not None:
        plan, chosen = {files[0]: [Destination(Path(output), target.name)]}, [Path(output)]
    batch = Batch(plan, chosen, arguments.keep, arguments.force, is_quiet=not (arguments.watch or arguments.remembered))
    with tidy_termination():
        return batch.watch() if arguments.watch else batch.run()


def _into_folder(files: list[Path], folder: Path, target: str, suffix: str) -> dict[Path, list[Destination]]:
    from shadergraph.targets.shipping import Ledger

    plan, ledger = {file: [Destination(folder / f"{file.stem}{suffix}", target)] for file in files}, Ledger()
    with _blaming_the_call():
        for file, [destination] in plan.items():
            ledger.claim([destination.path], str(file))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WrongCall(f"-o should be a folder here, and {folder} cannot be one: {error.strerror}.") from error
    return plan


def check(arguments: Namespace) -> int:
    """List every problem in the graphs."""
    status = 0
    for file in arguments.files:
        try:
            problems = shadergraph.check(shadergraph.load(file))
        except ShadergraphError as error:
            problems = list(error.problems)
        if problems:
            print(*problems, sep="\n", file=sys.stderr)
            status = 1
        else:
            print(printable(f"{file}: no problems"))
    return status


def nodes(arguments: Namespace) -> int:
    """List the node types."""
    definitions = built_in().values()
    if arguments.json:
        print(json.dumps([_described(definition) for definition in definitions], indent=2))
        return 0
    for category, members in groupby(definitions, lambda definition: definition.category):
        print(category, *(f"  {each.type:<14}{each.summary}" for each in members), sep="\n")
    return 0


def schema(arguments: Namespace) -> int:
    """Print a JSON Schema of graph files, for a text editor."""
    from shadergraph.cli.schema import graph_schema

    print(json.dumps(graph_schema(), indent=2))
    return 0


def completion(arguments: Namespace) -> int:
    """Print a script that makes a shell complete commands, options and files."""
    from shadergraph.cli.completion import script

    print(script(arguments.parser, arguments.shell))
    return 0


def _described(definition: Definition) -> dict[str, object]:
    return {
        "type": definition.type,
        "title": definition.title,
        "summary": definition.summary,
        "category": definition.category,
        "also": definition.also,
        "inputs": {
            name: {
                "type": port.kind,
                "default": None if port.default is None else as_json(port.default),
                "range": port.range,
                "options": port.options,
                "many": port.many,
                "help": port.help,
            }
            for name, port in definition.inputs.items()
        },
        "outputs": definition.sockets,
    }

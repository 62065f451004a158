"""Shell completion. The script holds all the words, so pressing Tab starts no Python."""

from argparse import ArgumentParser

import shtab

from shadergraph.targets.names import target_names


def script(parser: ArgumentParser, shell: str) -> str:
    """It changes the parser, which is of no further use."""
    graphs = shtab.glob("*.yaml", "*.yml")
    files = {"file": graphs, "files": graphs, "output": shtab.FILE}
    [commands] = [action.choices for action in parser._actions if isinstance(action.choices, dict)]
    for action in (action for command in commands.values() for action in command._actions):
        if action.dest in files:
            action.complete = files[action.dest]
        elif action.dest == "target":
            action.choices = target_names()
    # With no command, the first word is a file.
    return shtab.complete(parser, shell) + f"\ncompopt -o default {parser.prog}" * (shell == "bash")

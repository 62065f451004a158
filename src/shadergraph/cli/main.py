"""Runs a command and reports problems. Exit status: 0 success, 1 a problem in a file, 2 a wrong call."""

import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from shadergraph.cli import commands
from shadergraph.cli.arguments import COMMANDS, make_parser
from shadergraph.problems import ShadergraphError, memory_guard, suggestion


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in its old code page, and with line ends that bash refuses.
            is_legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_legacy else None, errors="backslashreplace", newline="\n")
    try:
        with _output_flushed(), memory_guard():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except ShadergraphError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:  # Files have their own messages, so this is the output.
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename):
            return 141  # The reader has seen enough, as `head` does. Windows calls that an invalid argument.
        print(f"shadergraph: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(words: list[str]) -> int:
    parser = make_parser()
    if not words or words[0] not in (*COMMANDS, "-h", "--help", "--version"):
        if words and not Path(words[0]).exists() and (hint := suggestion(words[0], COMMANDS)):
            parser.error(f"There is no command or file '{words[0]}'.{hint}")
        words.insert(0, "edit")
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except commands.WrongCall as error:
        parser.exit(2, f"shadergraph: {error}\n")


@contextmanager
def _output_flushed() -> Iterator[None]:
    """What cannot be written is dropped, or Python would try again as it exits, and print the exception."""
    try:
        yield
    finally:
        try:
            print(end="", flush=True)
        except OSError:
            with suppress(OSError):
                sys.stdout.close()
            raise

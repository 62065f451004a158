"""The commands and their options."""

import argparse
from collections.abc import Callable
from pathlib import Path

import shadergraph
from shadergraph.cli import commands
from shadergraph.cli.wildcards import ManyFiles, as_path, one_file
from shadergraph.document.graph import LARGEST_SIDE
from shadergraph.document.reading import FORMAT, picture_size
from shadergraph.notation.literals import read_number, read_numbers
from shadergraph.recording.timing import read_frames
from shadergraph.targets.names import USUAL_TARGET, target_names

COMMANDS = ("edit", "render", "bake", "export", "check", "nodes", "schema", "completion")
SHELLS = ("bash", "zsh", "fish", "powershell")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="shadergraph",
        usage="shadergraph [FILE]\n       shadergraph COMMAND ...",
        description="A node-based shader editor. With no command, it opens FILE or an example in the editor.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version, and that of graph files")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="shadergraph")

    def command(name: str) -> argparse.ArgumentParser:
        run = getattr(commands, name)
        subparser = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        subparser.set_defaults(run=run)
        return subparser

    command("edit").add_argument("file", type=one_file, nargs="?", metavar="FILE")

    _describe_render(command("render"))
    _describe_bake(command("bake"))
    _describe_export(command("export"))
    command("check").add_argument("files", action=ManyFiles, nargs="+", metavar="FILE")
    command("nodes").add_argument("--json", action="store_true", help="with every port, for programs")
    command("schema")
    command("completion").add_argument("shell", choices=SHELLS)
    parser.set_defaults(parser=parser)
    return parser


class _Version(argparse.Action):
    """Looks the version up only when it is asked for, as that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"shadergraph {shadergraph.__version__} (graph format {FORMAT})")
        parser.exit()


def _describe_render(render: argparse.ArgumentParser) -> None:
    add = render.add_argument
    add("file", type=one_file, metavar="FILE")
    names = "a .png, .gif, .webp or .mp4; frame_####.png for numbered frames"
    add("-o", "--output", type=_output, required=True, metavar="OUT", help=names)
    add("--size", type=_size, metavar="WxH", help="in pixels; the graph's own size by default")
    add("--time", type=_number, default=0.0, metavar="SECONDS", help="of the picture, or of frame 0")
    _describe_inputs(render)
    add("--background", metavar="COLOUR", help='such as "#202020"; transparent by default, and black in an MP4')
    add("--no-bleed", dest="bleed", action="store_const", const=False, help="keep the colours of a PNG's clear pixels")

    add = render.add_argument_group("animations").add_argument
    _describe_timing(add, "30 by default, and 25 for a GIF")
    add("--quality", type=int, metavar="1-100", help="of a WebP or an MP4; 90 by default, and 100 is lossless WebP")

    add = render.add_argument_group("sprite sheets").add_argument
    add("--sheet", dest="format", action="store_const", const="sheet", help="all frames in one PNG, with a JSON file")
    add("--columns", type=int, metavar="COUNT", help="by default, as many as make the sheet squarest")
    add("--padding", type=int, metavar="PIXELS", help="between frames; by default, none unless their edges differ")


def _describe_bake(bake: argparse.ArgumentParser) -> None:
    add = bake.add_argument
    add("file", type=one_file, metavar="FILE")
    add("-o", "--output", type=_output, required=True, metavar="OUT", help="a .glb, .gltf or .obj; #### numbers frames")
    cells = "along the longest side, from 8 to 1024; by default 128, or up to 512 for thin parts"
    add("--resolution", type=int, metavar="CELLS", help=cells)
    add("--node", metavar="ID", help="whose shape to bake; by default, the one that the output shows")
    add("--box", type=_box, metavar="X,Y,Z,X,Y,Z", help="only what is in it; write --box=-1,-1,-1,1,1,1")
    add("--time", type=_number, default=0.0, metavar="SECONDS", help="of the mesh, or of frame 0")
    _describe_inputs(bake)
    _describe_timing(bake.add_argument_group("numbered frames").add_argument, "30 by default")


def _describe_timing(add: Callable[..., object], default_fps: str) -> None:
    add("--fps", type=_number, help=f"frames a second; {default_fps}")
    add("--duration", type=_number, metavar="SECONDS", help="the graph's loop by default, or else 4")
    add("--frames", type=_frames, metavar="FIRST-LAST", help="only these, counted from 0, such as 30-59")


def _describe_export(export: argparse.ArgumentParser) -> None:
    add, add_place = export.add_argument, export.add_mutually_exclusive_group(required=True).add_argument
    add("files", action=ManyFiles, nargs="+", metavar="FILE")
    add("--target", help=f"one of {', '.join(target_names())}; {USUAL_TARGET} by default")
    places = "the shader's file; a folder if there are several graphs or it ends in /; - prints the shader"
    add_place("-o", "--output", type=as_path, metavar="PATH", help=places)
    add_place("--remembered", action="store_true", help="to the targets and paths that each graph remembers")
    add("--watch", action="store_true", help="again whenever a graph or one of its images changes, until Ctrl+C")
    add = export.add_mutually_exclusive_group().add_argument
    add("--keep", action="store_true", help="leave out a companion whose name one of your own files has")
    add("--force", action="store_true", help="replace files that shadergraph did not write, too")


def _describe_inputs(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--mouse", type=_point, default=(0.0, 0.0), metavar="X,Y", help="write --mouse=-0.2,0.1")
    add(
        "--click",
        type=_click,
        default=(0.0, 0.0, 0.0),
        metavar="X,Y[,SECONDS]",
        help="where and when the last click was",
    )
    add("--held", action="store_true", help="the mouse button is down")
    add("--set", type=_setting, action="append", default=[], metavar="NAME=VALUE", help="a parameter")


def _reading[T](read: Callable[[str], T | None], example: str) -> Callable[[str], T]:
    def checked(text: str) -> T:
        if (value := read(text)) is None:
            raise argparse.ArgumentTypeError(f"'{text}' is not {example}")
        return value

    return checked


def _output(word: str) -> Path:
    return Path(as_path(word))


def _read_click(text: str) -> tuple[float, ...] | None:
    click = read_numbers([*text.split(",")], 2, 3)
    return click and (*click, 0.0)[:3]


def _read_setting(text: str) -> tuple[str, str] | None:
    name, equals, value = text.rpartition("=")
    return (name, value) if equals else None


_size = _reading(picture_size, f"a size such as 640x360, with sides up to {LARGEST_SIDE}")
_number = _reading(read_number, "a number such as 1.5")
_frames = _reading(read_frames, "a range of frames such as 30-59")
_point = _reading(lambda text: read_numbers([*text.split(",")], 2), "a position such as 0.2,-0.1")
_box = _reading(lambda text: read_numbers([*text.split(",")], 6), "a box such as -1,-1,-1,1,1,1")
_click = _reading(_read_click, "a click such as 0.2,-0.1 or 0.2,-0.1,1.5")
_setting = _reading(_read_setting, "a setting such as tint=#00ff88")

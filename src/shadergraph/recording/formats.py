"""The one table of formats. The command's checks and the editor's dialog both come from it."""

import re
from dataclasses import dataclass
from pathlib import Path

from shadergraph.problems import Problem, ShadergraphError

NUMBER = re.compile("#{2,}")
"""Where a frame's number goes in a file's name. A lone # is only part of the name."""
_TIMED = ("fps", "duration", "frames")


@dataclass(frozen=True)
class Format:
    title: str
    noun: str
    suffix: str
    options: tuple[str, ...] = ()
    """Those that it takes beyond what every format does."""
    usual_fps: int = 30
    most_fps: int = 1000
    """Browsers slow down any frame that shows for 10 milliseconds or less."""
    is_video: bool = False
    """Its encoder holds whole frames, which limits their size."""
    has_alpha: bool = True

    @property
    def is_timed(self) -> bool:
        return "fps" in self.options


FORMATS = {
    "png": Format("PNG", "A single PNG", ".png", ("bleed",)),
    "gif": Format("GIF", "A GIF", ".gif", _TIMED, usual_fps=25, most_fps=50, is_video=True),
    "webp": Format("WebP", "A WebP", ".webp", (*_TIMED, "quality"), most_fps=90, is_video=True),
    "mp4": Format("MP4", "An MP4", ".mp4", (*_TIMED, "quality"), is_video=True, has_alpha=False),
    "frames": Format("Frames", "A run of numbered frames", ".png", (*_TIMED, "bleed")),
    "sheet": Format("Sprite Sheet", "A sprite sheet", ".png", (*_TIMED, "columns", "padding", "bleed")),
}


def format_of(path: Path, wanted: str | None) -> str:
    """The name of the format that the file's name calls for, or of the wanted one if the two agree."""
    suffix, is_numbered = path.suffix.lower(), NUMBER.search(path.stem)
    name = wanted or ("frames" if is_numbered else suffix.removeprefix("."))
    if wanted and wanted not in FORMATS:
        cause = f"There is no format '{wanted}'. The formats are: {', '.join(FORMATS)}."
    elif not wanted and all(suffix != each.suffix for each in FORMATS.values()):
        cause = "The name should end in .png, .gif, .webp or .mp4."
    elif suffix != FORMATS[name].suffix:
        cause = f"{FORMATS[name].noun} needs a name that ends in {FORMATS[name].suffix}."
    elif name == "frames" and not is_numbered:
        cause = "The name needs #### where each frame's number goes."
    else:
        return name
    raise ShadergraphError(Problem(cause, file=path))


def numbered(path: Path, frame: int) -> Path:
    return path.with_stem(NUMBER.sub(lambda marks: str(frame).zfill(len(marks[0])), path.stem))


def name_for(path: Path, format: str) -> Path:
    """The path, with whatever the format needs added to its name."""
    suffix = FORMATS[format].suffix
    if path.suffix.lower() != suffix:
        path = path.with_name(path.name + suffix)
    return path.with_stem(f"{path.stem}_####") if format == "frames" and not NUMBER.search(path.stem) else path

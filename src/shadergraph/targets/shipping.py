"""Writes an export to disk: the shader, its companions and its images."""

import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from shadergraph.compiler.analysis import Analysis
from shadergraph.document.graph import Graph
from shadergraph.files import replacing
from shadergraph.problems import Problem, ShadergraphError, memory_guard, printable
from shadergraph.targets.engines import target_named
from shadergraph.targets.export import Export, Listing, generate
from shadergraph.targets.names import SIGNATURE, USUAL_TARGET
from shadergraph.targets.seals import is_intact, sealed
from shadergraph.targets.templates import filled

_LONGEST_EXPORT = 1 << 29
"""More bytes than the largest image takes."""


@dataclass(frozen=True)
class Shipment:
    """All the files of an export, ready to write. The first is the one that was asked for."""

    listings: Mapping[Path, Listing]
    images: Mapping[Path, bytes]
    settings: Mapping[Path, bytes]
    """How the engine is to import the images. It takes these files over, so none is ever replaced."""
    warnings: Sequence[str] = ()

    @cached_property
    def contents(self) -> dict[Path, bytes]:
        texts = {place: listing.text.encode() for place, listing in self.listings.items()}
        return {place: sealed(content) for place, content in {**texts, **self.images}.items()}

    @property
    def files(self) -> list[Path]:
        return [*self.listings, *self.images]

    def replaced(self) -> list[Path]:
        """The files that are there already, with something else in them."""
        return [place for place in self._changes() if os.path.lexists(place)]

    def taken_companions(self) -> list[Path]:
        """Those whose names belong to files that no export wrote, or that were edited since."""
        return [place for place in self.replaced() if place != self.files[0] and not is_exported(place)]

    def without(self, files: Sequence[Path]) -> "Shipment":
        return Shipment(
            {place: listing for place, listing in self.listings.items() if place not in files},
            {place: image for place, image in self.images.items() if place not in files},
            {place: text for place, text in self.settings.items() if place.with_suffix("") not in files},
            self.warnings,
        )

    def protect_others(self, advice: str, chosen: Sequence[Path] = ()) -> None:
        """Refuse to replace anybody's own work, apart from the files that the user chose by name."""
        if others := [place for place in self.replaced() if place not in chosen and not is_exported(place)]:
            cause = f"The export would replace this file, which shadergraph did not write as it stands. {advice}"
            raise ShadergraphError(*(Problem(cause, file=place) for place in others))

    def write(self) -> list[Path]:
        """Returns the files that changed. The others are left alone, so that no engine reloads them."""
        changes = self._changes() | {place: text for place, text in self.settings.items() if not os.path.lexists(place)}
        with ExitStack() as drafts:  # It unwinds backwards, so the shader arrives after all that it needs.
            for place, content in changes.items():
                drafts.enter_context(replacing(place)).write_bytes(content)
        for warning in self.warnings:
            logging.getLogger("shadergraph").warning(printable(f"{self.files[0].name}: {warning}"))
        return list(changes)

    def _changes(self) -> dict[Path, bytes]:
        return {
            place: content for place, content in self.contents.items() if _start(place, len(content) + 1) != content
        }


class Ledger:
    """Keeps two exports of one batch from writing the same file."""

    def __init__(self) -> None:
        self._writers: dict[str, str] = {}

    def claim(self, files: Sequence[Path], writer: str) -> None:
        keys = {os.path.realpath(file).casefold(): file for file in files}  # Many disks ignore case.
        for key, file in keys.items():
            if (other := self._writers.get(key, writer)) != writer:
                raise ShadergraphError(Problem(f"Both {other} and {writer} would write this file.", file=file))
        self._writers |= dict.fromkeys(keys, writer)


@memory_guard()
def export(graph: Graph, path: str | os.PathLike[str], target: str = USUAL_TARGET, force: bool = False) -> list[Path]:
    """Write the graph as a shader for the target, with its companions beside it. A failure changes no file.

    Without `force`, a companion never replaces a file that shadergraph did not write, or that was edited since.
    """
    shipment = pack(graph, Path(path), target)
    if not force:
        shipment.protect_others("Give the shader another name, or pass force=True.", [Path(path)])
    shipment.write()
    return shipment.files


def pack(graph: Graph, file: Path, target: str, analysis: Analysis | None = None) -> Shipment:
    if file.suffix.lower() in (".yaml", ".yml") or _is_among(file, [graph.file]):
        raise ShadergraphError(Problem("That is a graph file's name. Give the shader another.", file=file))
    names_companion = file.suffix.lower() in list(target_named(target).files)[1:]
    shader = generate(graph, target, analysis, file.stem, None if names_companion else file.suffix)
    own = file.suffix.lower() if file.suffix.lower() in shader.files else next(iter(shader.files))
    spares = {} if shader.reads_pointer else target_named(target).spare_endings
    companions = {_beside(file, end, spares.get(end)): listing for end, listing in shader.files.items() if end != own}
    images = {} if target_named(target).stands_alone else _images(shader, file)
    settings = {place: text for image, png in images.items() for place, text in _settings(target, image, png).items()}
    shipment = Shipment({file: shader.files[own], **companions}, images, settings, shader.warnings)
    for place in shipment.files:
        if _is_among(place, [*shader.images.values()]):
            raise ShadergraphError(Problem("The export would replace this image. Give it another name.", file=place))
    return shipment


def is_exported(path: Path) -> bool:
    """Whether it is still as an export left it."""
    return is_intact(_start(path, _LONGEST_EXPORT))


def _beside(file: Path, ending: str, spare: str | None) -> Path:
    """Where a companion goes. With a spare ending, it makes way for a file that never came from an export."""
    place = file.parent / f"{file.stem}{ending}"
    is_taken = spare and place.is_file() and SIGNATURE.encode() not in _start(place, _LONGEST_EXPORT)
    return file.parent / f"{file.stem}{spare}" if is_taken else place


def _images(shader: Export, file: Path) -> dict[Path, bytes]:
    images = {}
    for each in shader.uniforms:
        copy = file.parent / f"{file.stem}_{each.name}.png"
        if each.file and not each.is_sprite and not _is_among(copy, [each.file]):
            images[copy] = each.png
    return images


def _settings(target: str, image: Path, png: bytes) -> dict[Path, bytes]:
    if not (templates := target_named(target).image_files):
        return {}
    context = {"digest": blake2b(os.fsencode(image.name) + png, digest_size=16).hexdigest()}
    return {
        image.with_name(image.name + end): filled(target, each, context).encode() for end, each in templates.items()
    }


def _start(path: Path, length: int) -> bytes:
    with suppress(OSError):
        if path.is_file():  # Reading a pipe or a terminal would wait.
            with path.open("rb") as stream:
                return stream.read(min(length, path.stat().st_size))
    return b""


def _is_among(path: Path, others: list[Path | None]) -> bool:
    return os.path.realpath(path) in (os.path.realpath(each) for each in others if each)

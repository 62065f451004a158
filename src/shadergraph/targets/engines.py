"""The export targets. Each is a folder in `resources/targets`, with a `target.yaml` and the templates that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import yaml

from shadergraph.compiler.lowering import Host
from shadergraph.files import RESOURCES, read_text
from shadergraph.language.ir import Type
from shadergraph.optimiser.clocks import EPOCH
from shadergraph.optimiser.shape_bounds import IntervalBounder
from shadergraph.problems import ShadergraphError, suggestion
from shadergraph.targets.dialect import Dialect, dialect_named
from shadergraph.targets.names import target_names


@dataclass(frozen=True)
class Target:
    name: str
    title: str
    dialect: Dialect
    """With the target's own `words`, `spellings` and `definitions` added."""
    host: Host
    files: Mapping[str, str]
    """The template for each ending. The first is the shader itself, and the others are its companions."""
    mesh_files: Mapping[str, str]
    image_files: Mapping[str, str]
    """The template for each ending that goes after an image's name. The engine takes such a file over."""
    names: Mapping[str, str]
    """How it spells the `fragment`, the `color` that it gives, the sprite's `texture`, and any input or attribute.

    It may also spell the `texture_size`, a `texture_sample` for the uv and derivatives `{}`, the `texture_color` that
    the engine itself would draw at this pixel, the `texture_parameters` that a function takes for those, a
    `color_parameter` called `{name}`, and a `list_parameter` called `{name}` at index `{}`.
    A `list_length` is read from the uniform `{length}`, whose name starts with the `length_prefix`.
    """
    mesh_names: Mapping[str, str]
    """Those that differ on a mesh."""
    passed: frozenset[str]
    """The inputs that its functions cannot see. `uniforms` stands for all parameters and images, and `attributes`
    for all that a vertex brings."""
    mesh_words: tuple[str, ...]
    cannot: Mapping[str, str]
    """Why not, for any of `image`, `sprite`, `list` and `fwidth`, for
    `image_5` (a fifth image, and so on), or for an input of its host."""
    prefixes_functions: bool
    joins_stages: bool
    """A mesh's stages share a file, so their functions need names of their own."""
    stands_alone: bool
    """There is no engine around it, so it holds its images, and brings a mesh's camera and background."""
    draws_objects_apart: bool
    """It loads a mesh file itself, and gives the shader each object in that object's own space."""
    has_epoch: bool
    """It can be given `u_epoch`, the seconds that its time is too coarse to hold."""
    binds_by_name: bool
    """A game sets its parameters by their names, so those keep their capitals."""
    spare_endings: Mapping[str, str]
    """For a companion that only the pointer cannot do without, its ending where the game's own file has its name."""

    @property
    def suffix(self) -> str:
        return next(iter(self.files))

    @property
    def on_mesh(self) -> "Target":
        return replace(self, names={**self.names, **self.mesh_names})


@cache
def target_named(name: str) -> Target:
    if name not in target_names():
        known = f" The targets are: {', '.join(target_names())}."
        raise ShadergraphError(f"There is no target '{name}'.{suggestion(name, target_names())}{known}")
    data = _read(f"targets/{name}/target.yaml")
    host = _read(f"hosts/{data['host']}.yaml")
    dialect = dialect_named(data["dialect"]).extended(data)
    inputs = {input: Type[type.upper()] for input, type in host["inputs"].items()}
    return Target(
        name,
        data["title"],
        dialect,
        Host(
            inputs,
            host["code"],
            IntervalBounder,
            has_mipmaps=dialect.has_mipmaps,
            has_list_lengths=data.get("has_list_lengths", True),
        ),
        data["files"],
        data.get("mesh_files", {}),
        data.get("image_files", {}),
        data["names"],
        data.get("mesh_names", {}),
        frozenset(data.get("passed", ())),
        tuple(data.get("mesh_words", "").split()),
        data.get("cannot", {}),
        data.get("prefixes_functions", False),
        data.get("joins_stages", False),
        data.get("stands_alone", False),
        data.get("draws_objects_apart", False),
        data.get("has_epoch", EPOCH in inputs),
        data.get("binds_by_name", True),
        data.get("spare_endings", {}),
    )


def _read(path: str) -> Any:
    return yaml.load(read_text(RESOURCES / path), yaml.CSafeLoader)

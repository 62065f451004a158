"""The names that a port cannot take over."""

from functools import cache
from typing import Literal

import yaml

from shadergraph.files import RESOURCES, read_text


@cache
def reserved_names(kind: Literal["values", "functions"]) -> frozenset[str]:
    """Those of the first release. A saved graph may have a port with the name of anything that came later."""
    return frozenset(yaml.load(read_text(RESOURCES / "format1_names.yaml"), yaml.CSafeLoader)[kind].split())

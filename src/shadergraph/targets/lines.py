"""Lines of shader code, each with the nodes behind it."""

from typing import NamedTuple

from shadergraph.problems import Address

Nodes = frozenset[Address]


class Line(NamedTuple):
    text: str
    nodes: Nodes = frozenset()
    """The nodes whose work the line does."""

    def indented(self) -> "Line":
        return Line(f"    {self.text}", self.nodes) if self.text else self


def braced(heading: Line, body: list[Line]) -> list[Line]:
    return [heading, *(line.indented() for line in body), Line("}", heading.nodes)]

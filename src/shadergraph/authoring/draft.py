"""A graph as it is being edited: open at one sheet, with its analysis at hand."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from shadergraph.compiler.analysis import Analysis, same_structure
from shadergraph.compiler.flatten import source_of
from shadergraph.compiler.spaces import original
from shadergraph.document import groups
from shadergraph.document.graph import Graph, Link, Scope, Setting, Sheet
from shadergraph.library.definition import Definition, Kind
from shadergraph.networks import nx
from shadergraph.problems import Address, ShadergraphError


def needs_of(sheet: Sheet) -> "nx.DiGraph[str]":
    """An edge from each node to each node that is wired into it."""
    needs: nx.DiGraph[str] = nx.DiGraph()
    needs.add_nodes_from(sheet.nodes)
    needs.add_edges_from((wire.node, wire.source.node) for wire in sheet.wires() if wire.source.node in sheet.nodes)
    return needs


@lru_cache(maxsize=2)
def _in_3d(analysis: Analysis) -> set[Address]:
    return {original(address) for address, step in analysis.steps.items() if step.is_3d}


@dataclass(frozen=True)
class Draft:
    graph: Graph
    analysis: Analysis
    path: Address = ()
    """The group nodes that were entered to reach the open sheet."""

    @staticmethod
    def of(graph: Graph) -> "Draft":
        return Draft(graph, Analysis(graph))

    @cached_property
    def scopes(self) -> list[Scope]:
        """The sheets along the path, as far as it still leads through groups."""
        scopes: list[Scope] = [None]
        for id in self.path:
            node = self.graph.sheet(scopes[-1]).nodes.get(id)
            if node is None or node.type not in self.graph.groups:
                break
            scopes.append(node.type)
        return scopes

    @property
    def scope(self) -> Scope:
        return self.scopes[-1]

    @property
    def sheet(self) -> Sheet:
        return self.graph.sheet(self.scope)

    def at(self, path: Address) -> "Draft":
        reachable = len(Draft(self.graph, self.analysis, path).scopes) - 1
        return Draft(self.graph, self.analysis, path[:reachable])

    def with_graph(self, graph: Graph) -> "Draft":
        holds = same_structure(self.graph, graph) and not self.analysis.is_stale
        return Draft(graph, self.analysis if holds else Analysis(graph)).at(self.path)

    def with_sheet(self, sheet: Sheet, renamed: Mapping[str, str] | None = None) -> "Draft":
        if self.scope is None:
            return self.with_graph(self.graph.with_sheet(None, sheet))
        return self.with_graph(groups.with_inside(self.graph, self.scope, sheet, renamed or {}))

    def checked(self, edited: "Draft") -> "Draft":
        """The edited draft, unless the edit brings a new problem, which is then the reason for refusing it."""
        if edited.analysis is not self.analysis:
            before = Counter(problem.node for problem in self.analysis.problems)
            for problem in edited.analysis.problems:
                before[problem.node] -= 1
                # A problem may also come to light because the one that hid it was mended.
                if before[problem.node] < 0 and problem.node and problem.node not in self.analysis.broken:
                    raise ShadergraphError(f"{problem.node[-1]}: {problem.cause}")
        return edited

    def definition(self, id: str) -> Definition | None:
        return self.graph.definition(self.sheet.nodes[id])

    def address(self, id: str) -> Address:
        return (*self.path, id)

    @property
    def in_3d(self) -> set[Address]:
        """The nodes that anything reads in 3D."""
        return _in_3d(self.analysis)

    def is_3d(self, id: str) -> bool:
        return self.address(id) in self.in_3d

    def setting(self, id: str, port: str) -> Setting:
        return Setting(self.scope, id, port)

    def kind(self, link: Link) -> Kind:
        """What the output carries, or failing that what its node declares."""
        source = source_of(self.graph, self.path, self.scope, link)
        if source in self.analysis.kinds:
            return self.analysis.kinds[source]
        definition = self.definition(link.node) if source else None
        return definition.outputs.get(source.output, Kind.ANY) if definition and source else Kind.ANY

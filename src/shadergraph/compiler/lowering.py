"""Lowers each node once, in topological order, to IR that is a function of the position."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.effort import is_light, overwork
from shadergraph.compiler.flatten import Source, Step
from shadergraph.compiler.holding import held_item, image_item
from shadergraph.compiler.inlining import Inliner, first_excess
from shadergraph.compiler.node import LoweredNode, Signal, explained, lower_node
from shadergraph.compiler.spaces import original
from shadergraph.document.byte_planes import BytePlanes, byte_planes
from shadergraph.document.fringing import would_fringe
from shadergraph.document.graph import SPRITE, Graph, Setting
from shadergraph.language.body import MOST_STEPS_IN_ALL, TOO_MUCH_CODE, Body
from shadergraph.language.bounds import Bounder
from shadergraph.language.builder import Builder
from shadergraph.language.ir import OF_WIDTH, CodeError, Rate, Type, Value
from shadergraph.language.items import SURROUNDINGS, Item, number, several
from shadergraph.language.lists import LiveList, length_input
from shadergraph.language.meshes import EXTENT, VERTEX, vertex_input
from shadergraph.language.shapes import Field, located, repack, sample, unmapped, unpack
from shadergraph.language.tangents import Tangent, with_tangents
from shadergraph.library.definition import Kind, Port, carried
from shadergraph.notation.literals import Points, Ramp, Switch, numbers
from shadergraph.problems import Address, ShadergraphError

FRAGMENT = "fragment"
STEPS_A_NODE = 20
"""What each node adds to `MOST_STEPS_IN_ALL`, so that simple nodes never use that up."""
_MOST_REUSES = 16
_FROM_HOST = ("p", "pixel", *(name for name in SURROUNDINGS if name not in ("screen_uv", "surface_uv")))
_MAX_RESAMPLED_NODES = 2000
_PLAIN_EDGES = "screen_map"
"""Among the surroundings, it hides the context's own from every body."""
_FLAT_SURFACE = {"facing": (0.0, 0.0, 1.0), "view": (0.0, 0.0, -1.0), "albedo": (1.0,) * 4, "eye_distance": (0.0,)}


@dataclass(frozen=True)
class Host:
    """What a shader is given from outside, and code that makes `p`, `pixel` and the `SURROUNDINGS` of it.

    The code is given `loop`, and `fragment`, the pixel's centre counted from the bottom left.
    """

    inputs: Mapping[str, Type]
    code: str
    bounder: Callable[[Value], Bounder]
    """Given the time, it makes what tells a node where its shapes lie."""
    hoists: bool = False
    """Whether it computes what is the same for all pixels itself."""
    has_mipmaps: bool = True
    """Whether its shaders can choose a texture's mipmap."""
    has_list_lengths: bool = False
    """Whether it can be sent fewer items than a list has room for."""


class Memory(NamedTuple):
    """What a lowering made of its nodes, for the next to take over where a node is given the same."""

    build: Builder
    nodes: Mapping[Address, tuple[object, LoweredNode]]
    reuses: int = 0

    def suits(self, analysis: Analysis) -> bool:
        """Its builder keeps the values of every earlier graph, and those are credited to nodes that must exist."""
        return self.reuses < _MOST_REUSES and self.nodes.keys() <= analysis.steps.keys()


class Lowering:
    def __init__(
        self,
        graph: Graph,
        analysis: Analysis,
        host: Host,
        *,
        folds: bool = False,
        on_mesh: bool = False,
        memory: Memory | None = None,
    ) -> None:
        """The graph's values become inputs. If it `folds`, all but the parameters become constants instead."""
        self.graph, self.analysis = graph, analysis
        self._memory = memory if memory and memory.suits(analysis) else Memory(Builder(host.hoists), {})
        self.build = build = self._memory.build.forked()
        self.inliner = Inliner(build)
        self.nodes: dict[Address, LoweredNode] = {}
        self.live: dict[Setting, Value] = {}
        """Of a table, this has the list of its points."""
        self._on_screen: dict[Field, Field] = {}
        self._checked: set[Value] = set()
        self._made = dict(self._memory.nodes)
        self._parameters = set(graph.parameters().values()) if folds else None
        self._most_steps, self._host = 0, host

        build.origin = ()
        inputs = {name: build.input(type, name) for name, type in host.inputs.items()}
        self.fragment = inputs[FRAGMENT] = build.input(Type.VEC2, FRAGMENT, Rate.PIXEL)
        inputs["loop"] = build.constant(graph.picture.loop or 0.0)
        inputs |= {name: vertex_input(build, name) for name in (*VERTEX, *EXTENT)}
        made = Body(build, inputs, _FROM_HOST).run(host.code)
        made |= {"screen_uv": made["uv"], "uv": made["vertex_uv" if on_mesh else "uv"]}
        made["surface_uv"] = made["uv"]  # For a node whose port has that name.
        self.position, self.pixel = number(made.pop("p")), number(made.pop("pixel"))
        self.copy = build.constant(0.0, 1.0, 0.0)
        self.surroundings = made
        build.bounder = host.bounder(number(made["time"]))
        self.root = {
            **located(build, self.position, build.constant(0.0)),
            build.pixel: self.pixel,
            build.copy: self.copy,
            build.screen_map: build.constant(1.0, 0.0),
            **{build.surface[name]: build.constant(*flat) for name, flat in _FLAT_SURFACE.items()},
            build.surface["scene_size"]: build.constant(1.0),
        }
        """The context in which the picture is read."""

    def lower(self, addresses: Iterable[Address]) -> None:
        """Each node must come after those that it needs. Edges are resampled unless that would pass a limit."""
        addresses = [*addresses]
        if _PLAIN_EDGES not in self.surroundings:
            if len(addresses) <= _MAX_RESAMPLED_NODES and self._fits(addresses):
                return
            self.surroundings = self.surroundings | {_PLAIN_EDGES: unmapped(self.build)}
            addresses, self.nodes = [*self.nodes, *addresses], {}
        self._lower_all(addresses)

    def _fits(self, addresses: list[Address]) -> bool:
        try:
            self._lower_all(addresses)
            ends = unpack(each.field for last in addresses[-1:] for each in self.nodes[last].outputs.values())
            for each in ends:
                if self.build.screen_map in each.free and each.type is not Type.MESH:
                    self.check_size(number(self.on_screen(each)))
        except ShadergraphError:
            return False
        return True

    def _lower_all(self, addresses: list[Address]) -> None:
        self._most_steps = self.build.steps + MOST_STEPS_IN_ALL
        for address in addresses:
            if address not in self.nodes:
                self.build.origin = original(address)
                try:
                    self.nodes[address] = self._lower(address, self.analysis.steps[address])
                except CodeError as error:
                    cause = explained(self.analysis.steps[address].definition, error)
                    raise ShadergraphError(self.analysis.problem(address, cause)) from error

    def memory(self) -> Memory:
        """It shares nothing that changes, so another thread may take it."""
        return Memory(self.build.forked(), dict(self._made), self._memory.reuses + 1)

    def planes_of(self, image: Setting) -> BytePlanes | None:
        """The two textures that an export makes of a deep image. A sprite's texture is the game's own."""
        is_whole = self._parameters is None or self.is_games(image)
        return None if is_whole else byte_planes(self.analysis.bitmaps[image])

    def is_games(self, image: Setting) -> bool:
        """Whether it is a Sprite's in an export, where the game brings its own texture."""
        return self._parameters is not None and self.graph.sheet(image.scope).nodes[image.node].type == SPRITE

    def signal(self, source: Source) -> Signal:
        return self.nodes[source.node].outputs[source.output]

    def on_screen(self, field: Field) -> Field:
        if field not in self._on_screen:
            placed = unpack(sample(self.build, [field], self.root))
            [self._on_screen[field]] = repack([field], with_tangents(self.build, placed, self.screen_tangent))
        return self._on_screen[field]

    def screen_tangent(self, value: Value) -> Tangent:
        """How the picture's own coordinates change from one pixel to the next."""
        build = self.build
        if value is self.position:
            step = self.pixel
        elif value is self.surroundings["screen_uv"] or value is self.surroundings["uv"]:
            step = build.apply("divide", build.constant(1.0), number(self.surroundings["resolution"]))
        else:
            return ()
        parts = [build.swizzle(build.spread(step, Type.VEC2), (axis,)) for axis in range(2)]
        zero = build.constant(0.0)
        return build.construct(Type.VEC2, parts[0], zero), build.construct(Type.VEC2, zero, parts[1])

    def check_size(self, root: Value) -> None:
        if root in self._checked:
            return
        if excess := first_excess([root]):
            raise ShadergraphError(self.analysis.problem(*excess))
        if self.build.has_loops and not is_light(root) and (too_much := overwork(self.inliner.inline([root])[0])):
            raise ShadergraphError(self.analysis.problem(*too_much))
        self._checked.add(root)

    def expanded(self, root: Value) -> Value:
        """The root without calls, unless that would be too large a shader."""
        self.check_size(root)
        return self.inliner.inline([root])[0]

    def _lower(self, address: Address, step: Step) -> LoweredNode:
        arriving = {port: self._arriving(step, port) for port in step.wired_ports}
        if step.definition is None:
            return LoweredNode({}, {out: arriving[port][0] for out, port in step.passes.items() if arriving[port]}, {})
        held = {name: self._held(step, name, port) for name, port in step.held_ports.items()}
        is_shared = len(self.analysis.needs.pred[address]) > 1
        given = step.definition, arriving, held, step.is_3d, is_shared, self.surroundings
        if address not in self._made or self._made[address][0] != given:
            self._most_steps += STEPS_A_NODE
            node = lower_node(self.build, step.definition, arriving, self.surroundings | held, step.is_3d)
            if self.build.steps > self._most_steps:
                raise CodeError(TOO_MUCH_CODE)
            self._made[address] = given, self._as_function(node) if is_shared else node
        return self._made[address][1]

    def _as_function(self, node: LoweredNode) -> LoweredNode:
        fields = [signal.field for signal in node.outputs.values()]
        values = unpack(fields)
        if any(each.free for each in values) and all(each.type is not Type.MESH for each in values):
            # Its readers may sample it at different positions. As a function, it is still written only once.
            shared = sample(self.build, fields, {})
            pairs = zip(node.outputs.items(), shared, strict=True)
            return node._replace(outputs={name: Signal(field, signal.kind) for (name, signal), field in pairs})
        return node

    def _arriving(self, step: Step, port: str) -> list[Signal]:
        if sources := self.analysis.sources(step, port):
            return [self.signal(source) for source in sources]
        setting = step.settings.get(port)
        literal = self.graph.value(setting) if setting else None
        if setting is None or literal is None:
            return []
        build, parts = self.build, numbers(literal)
        if not self._stays_live(setting):
            value = build.constant(*parts)
        elif isinstance(literal, Switch):
            self.live[setting] = build.input(Type.BOOL, setting)
            value = build.select(self.live[setting], build.constant(1.0), build.constant(0.0))
        else:
            value = self.live[setting] = build.input(OF_WIDTH[len(parts)], setting)
        return [Signal(value, carried(literal))]

    def _held(self, step: Step, name: str, port: Port) -> Item:
        setting = step.settings[name]
        literal = self.graph.value(setting)
        assert literal is not None
        if port.kind is Kind.IMAGE:
            image = image_item(self.build, setting, self._host.has_mipmaps, self.planes_of(setting))
            if self.is_games(setting):
                return replace(image, is_games=True)
            return replace(image, would_fringe=would_fringe(self.analysis.bitmaps[setting]))
        is_live = isinstance(literal, Points | Ramp) and self._stays_live(setting)
        item = held_item(self.build, port, literal, setting, is_live)
        if is_live and isinstance(literal, Points):
            self.live[setting] = self.build.listed([number(each) for each in several(item)])
            if self._host.has_list_lengths:
                return LiveList(several(item), length_input(self.build, setting))
        return item

    def _stays_live(self, setting: Setting) -> bool:
        return self._parameters is None or setting in self._parameters

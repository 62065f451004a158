"""Where the frames of a sprite sheet lie."""

import math
from dataclasses import dataclass, replace

from shadergraph.document.graph import LARGEST_SIDE
from shadergraph.drawing.offscreen import Size
from shadergraph.problems import ShadergraphError

_GUTTER = 2
"""It keeps frames apart down to a quarter of their size, if their sides are multiples of 4."""


@dataclass(frozen=True)
class Grid:
    """Frames run across and then down. A lone picture is a grid of one."""

    cell: Size
    count: int = 1
    columns: int = 1
    padding: int = 0
    margin: int = 0
    """Between the outer frames and the sheet's edges."""

    @property
    def rows(self) -> int:
        return math.ceil(self.count / self.columns)

    @property
    def size(self) -> Size:
        right, bottom = self.corner(self.rows * self.columns - 1)
        return right + self.cell[0] + self.margin, bottom + self.cell[1] + self.margin

    def corner(self, index: int) -> Size:
        row, column = divmod(index, self.columns)
        return self.margin + column * (self.cell[0] + self.padding), self.margin + row * (self.cell[1] + self.padding)

    def with_gutters(self) -> "Grid | None":
        """The same rows and columns, in even cells that each have a gutter round their frame. None if too large."""
        roomy = replace(self, padding=2 * _GUTTER, margin=_GUTTER)
        return roomy if max(roomy.size) <= LARGEST_SIDE else None


def arrange(cell: Size, count: int, columns: int | None, padding: int) -> Grid:
    """With no number of columns, the grid whose longer side is shortest."""
    choices = [min(columns, count)] if columns else range(1, min(count, LARGEST_SIDE // cell[0]) + 1)
    grids = (Grid(cell, count, each, padding) for each in choices)
    grid = min(grids, key=lambda grid: (max(grid.size), math.prod(grid.size), grid.rows))
    if max(grid.size) > LARGEST_SIDE:
        raise ShadergraphError(
            f"A sheet of {count:,} frames would be {grid.size[0]}x{grid.size[1]} pixels, and its sides can be at most "
            f"{LARGEST_SIDE}. Make the frames smaller or fewer{', or change the columns' if columns else ''}."
        )
    return grid

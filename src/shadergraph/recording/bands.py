"""A grid of frames as bands of rows, made safe for a sampler: clear pixels are bled, and edges extruded into gaps."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from shadergraph.document.bleeding import bleed
from shadergraph.drawing.offscreen import Pixels
from shadergraph.recording.camera import Camera
from shadergraph.recording.grid import Grid

BAND_PIXELS = 2**20
_HALO = 32
"""The rows that a band sees of its neighbours. Bands start at multiples of it, so that their mipmaps line up."""


@dataclass(frozen=True)
class Band:
    """The same few rows of each frame in one row of the grid."""

    grid: Grid
    grid_row: int
    rows: range
    cells: Pixels
    """Of shape (frames, rows, columns, 4), with the halo."""
    blank_alpha: int = 0
    """That of the places that have no frame. Their colour is the last frame's corner's."""

    @property
    def own_rows(self) -> Pixels:
        return self.cells[:, min(self.rows.start, _HALO) :][:, : len(self.rows)]

    def edges(self) -> Iterator[Pixels]:
        """Its share of the frames' outermost pixels."""
        yield self.own_rows[:, :, [0, -1]]
        if self.rows.start == 0:
            yield self.own_rows[:, 0]
        if self.rows.stop == self.grid.cell[1]:
            yield self.own_rows[:, -1]

    def assembled(self, bleeds: bool) -> Pixels:
        """Whole rows of the picture. Each frame fills half of each gap beside it, and an odd pixel stays clear."""
        grid, (width, height) = self.grid, self.grid.cell
        for cell in self.cells if bleeds else ():
            bleed(cell)
        if grid.size == grid.cell:
            return np.asarray(self.own_rows[0])
        reach, is_last = grid.padding // 2, self.grid_row == grid.rows - 1
        above = 0 if self.rows.start else reach if self.grid_row else grid.margin
        below = 0 if self.rows.stop < height else grid.margin if is_last else reach
        odd = grid.padding % 2 if self.rows.stop == height and not is_last else 0
        blank = (*self.own_rows[-1, -1, -1, :3], self.blank_alpha)
        pixels = np.full((above + len(self.rows) + below + odd, grid.size[0], 4), blank, np.uint8)
        inner = pixels[above : above + len(self.rows)]
        for column, cell in enumerate(self.own_rows):
            left, _ = grid.corner(column)
            inner[:, max(left - reach, 0) : left] = cell[:, :1]
            inner[:, left : left + width] = cell
            inner[:, left + width : left + width + reach] = cell[:, -1:]
        pixels[:above], pixels[above + len(inner) :][:below] = inner[0], inner[-1]
        return pixels


def bands(camera: Camera, grid: Grid, frames: range) -> Iterator[Band]:
    width, height = grid.cell
    step = max(BAND_PIXELS // grid.size[0] // _HALO, 1) * _HALO
    for grid_row in range(grid.rows):
        across = frames[grid_row * grid.columns :][: grid.columns]
        shared = np.empty((len(across), 0, width, 4), np.uint8)
        for top in range(0, height, step):
            first, last, drawn = max(top - _HALO, 0), min(top + step + _HALO, height), shared.shape[1]
            cells = np.empty((len(across), last - first, width, 4), np.uint8)
            cells[:, :drawn] = shared
            for cell, frame in zip(cells, across, strict=True) if first + drawn < last else ():
                camera.fill(cell[drawn:], frame, first + drawn)
            shared = cells[:, top + step - _HALO - first :].copy()
            yield Band(grid, grid_row, range(top, min(top + step, height)), cells)

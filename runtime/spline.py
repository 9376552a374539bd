"""Bicubic splines on even grids, read inside compiled code."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from roadhold.generated.spline import BicubicResult, bicubic
from roadhold.runtime.compiled.values import Array, Lookup, Value, pack

_CELL = 16  # coefficients for each channel


class Axis(NamedTuple):
    first: Value
    step: Value
    cells: Value

    def locate(self, x: Value) -> tuple[Value, Value]:
        """The nearest cell, and the offset from its start."""
        place = np.floor((x - self.first) * (1 / self.step))
        cell = np.minimum(np.maximum(place, 0.0), self.cells - 1)
        return cell, x - self.first - cell * self.step

    def excludes(self, x: Value) -> Value:
        return (x < self.first) | (x > self.first + self.cells * self.step)


class Grid(NamedTuple):
    """Samples of several channels; `values` has the shape (along, across, channel)."""

    along: Array
    across: Array
    values: Array


@dataclass(frozen=True)
class Spline:
    """One spline, or one for each wheel. A caller checks the axes: it does not stop at the edge."""

    along: Axis
    across: Axis
    start: Value
    coefficients: Lookup
    channels: int

    def __call__(self, along: Value, across: Value) -> list[BicubicResult]:
        (row, x), (column, y) = self.along.locate(along), self.across.locate(across)
        size = _CELL * self.channels
        cell = self.coefficients.read(self.start + (row * self.across.cells + column) * size, size)
        return [bicubic(cell[i : i + _CELL], x, y) for i in range(0, size, _CELL)]


def spline_through(grids: Sequence[Grid], periodic: bool = False) -> Spline:
    """For one grid, or for four, one a wheel. `periodic` joins the ends of the first axis."""
    from scipy.interpolate import CubicSpline  # slow to import, and many cars have no table

    tables = []
    for grid in grids:
        rows = CubicSpline(
            grid.along, grid.values, bc_type="periodic" if periodic else "not-a-knot"
        )
        both = CubicSpline(grid.across, rows.c, axis=2).c  # power, column, power, row, channel
        tables.append(both.transpose(3, 1, 4, 2, 0).ravel())

    def each(values: Sequence[float]) -> Value:
        return pack(values) if len(values) > 1 else float(values[0])

    def axis(nodes: Sequence[Array]) -> Axis:
        described = [(x[0], (x[-1] - x[0]) / (len(x) - 1), len(x) - 1) for x in nodes]
        return Axis(*map(each, zip(*described, strict=True)))

    return Spline(
        axis([grid.along for grid in grids]),
        axis([grid.across for grid in grids]),
        each(np.cumsum([0, *map(len, tables[:-1])]).tolist()),
        Lookup(np.concatenate(tables)),
        grids[0].values.shape[-1],
    )

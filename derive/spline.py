"""One cell of a bicubic spline, for suspension tables and road surfaces."""

from typing import Annotated

import sympy as sp

from roadhold.derive.codegen import Expr, Matrix, Quantity, kernel, named, rate

Offset = Annotated[Expr, Quantity("as the axis", 0, 1)]


def _cubic(coefficients: Matrix, x: Expr) -> Expr:
    a, b, c, d = coefficients
    return ((a * x + b) * x + c) * x + d


@kernel({"value": "1", "slope": "1", "curvature": "1", "cross_slope": "1"})
def bicubic(
    coefficients: Annotated[Matrix, Quantity("1", size=16)], along: Offset, across: Offset
) -> tuple[Expr, ...]:
    """The value and its derivatives at offsets from a cell's corner; highest powers come first."""
    rows = coefficients.reshape(4, 4)
    cubic = named("cubic", sp.Matrix([_cubic(rows[i, :], across) for i in range(4)]))
    value = _cubic(cubic, along)
    slope, curvature = (sp.horner(sp.expand(value.diff(along, n)), along) for n in (1, 2))
    return value, slope, curvature, rate(value, {across: 1}, "across")

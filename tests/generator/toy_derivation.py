"""Kernels that use every construct of the generator."""

from typing import Annotated

import sympy as sp

from roadhold.derive import codegen as cg

Number = Annotated[cg.Expr, cg.Quantity("1", -3, 3)]
Column = Annotated[cg.Matrix, cg.Quantity("1", -1, 1, size=5)]
BOTH = ("inputs", "parameters")


@cg.parameters
class Toy:
    """Has a "quote" and a \\ in its description."""

    gain = cg.positive("1", "gain")
    point = cg.vector("m", "a point", (1, 2, 3))
    offset = cg.real("1", "offset", default=0.5)


@cg.kernel({"y": "1", "constant": "1"}, finite_at=[{"a": 0, "b": 0}], jacobians=BOTH)
def every_function(p: Toy, a: Number, b: Number):
    """One output for each function."""
    angle = cg.named("angle", sp.atan(a))
    values = [
        *(f(a * p.gain) for f in (sp.sin, sp.cos, sp.tan, sp.atan, sp.exp, sp.tanh, sp.Abs)),
        *(f(a / 4) for f in (sp.asin, sp.acos, cg.sign, cg.smoothstep, cg.smooth_sign)),
        *(f(angle) for f in (sp.sin, sp.cos, sp.tan)),
        sp.atan2(a, b - 0.1),
        sp.log(cg.norm(a, b, floor=1e-3)),
        (1 + a**2) ** p.offset / (2 + b**2) ** sp.Rational(3, 2),
        a**7 - (b - a) * p.point[1] / (p.gain * p.offset),
        cg.clamp(a, -1, b) + sp.Max(a, b, 1),
        sp.Piecewise((a, (a > 1) & (b <= 0)), (b**2, (a < -1) | (b > 2)), (a * b, True)),
    ]
    return values, 3


@cg.kernel({"general": "1", "symmetric": "1", "miss": "1"}, [{"x[0]": 0}], ("inputs",))
def systems(x: Column):
    """A system with a zero leading entry, and a positive definite one."""
    matrix = sp.Matrix(5, 5, lambda i, j: x[0] * x[j] if i == j else x[i] + 5 * ((i + 1) % 5 == j))
    general = cg.solve("general", matrix, x)
    positive = x * x.T + sp.eye(5)
    symmetric = cg.solve_positive("symmetric", positive, sp.ones(5, 1))
    small = cg.solve("small", positive[:3, :3], x[:3, :])
    misses = [
        *(matrix * general - x),
        *(positive * symmetric - sp.ones(5, 1)),
        *(positive[:3, :3] * small - x[:3, :]),
    ]
    return general, symmetric, 1 + sum(misses)


@cg.kernel({"x": "1", "slope": "1"}, jacobians=BOTH)
def cubic_root(p: Toy, a: Number):
    """The root of a - x^3 - gain x, and its rate with a."""
    x = cg.root("x", lambda x: a - cg.named("cube", x**3) - p.gain * x, -4, 4, 4, 6)
    return x, cg.rate(x, {a: 1})

"""The constructions of solid geometry that the linkages share."""

import sympy as sp

from roadhold.derive import codegen as cg
from roadhold.derive.codegen import Expr, Matrix, named

FORWARD, LEFT, UP = (sp.eye(3)[:, i] for i in range(3))


def length(name: str, vector: Matrix) -> Expr:
    vector = named(f"_{name}", vector)
    return named(name, sp.sqrt(vector.dot(vector)))


def unit(name: str, vector: Matrix) -> Matrix:
    vector = named(f"_{name}", vector)
    return named(name, vector * named("_inverse", 1 / length("_length", vector)))


def squared(vector: Matrix) -> Expr:
    vector = named("_span", vector)
    return named("_squared", vector.dot(vector))


def swing(front: Matrix, rear: Matrix, point: Matrix, angle: Expr) -> Matrix:
    """`point` after a right-handed turn about the hinge from `rear` to `front`."""
    hinge = unit("hinge", front - rear)
    foot = named("foot", rear + hinge * named("_along", hinge.dot(point - rear)))
    spoke = named("spoke", point - foot)
    tangent = named("tangent", hinge.cross(spoke))
    return foot + spoke * named("cosine", sp.cos(angle)) + tangent * named("sine", sp.sin(angle))


def side_of(centers: list[Matrix], point: Matrix) -> Expr:
    """1 or -1: the side of the plane through three centers on which a point lies."""
    first, second, third = (named("_span", each - centers[0]) for each in (*centers[1:], point))
    return named("side", cg.sign(named("_normal", first.cross(second)).dot(third)))


def three_spheres(
    name: str, centers: list[Matrix], squared_radii: list[Expr], side: Expr
) -> tuple[Matrix, Expr]:
    """The common point of three spheres on one side of their centers' plane, and its margin.

    The margin is the squared height over that plane as a share of the first squared radius.
    Below zero the spheres do not meet, and the point is not a number.
    """
    q1, q2, q3 = squared_radii
    a, b = (named("_span", center - centers[0]) for center in centers[1:])
    normal = named(f"{name}_normal", a.cross(b))
    inverse = named("_inverse", 1 / normal.dot(normal))
    # Subtracting the spheres' equations leaves two planes, which fix the part within (a, b).
    on_a = named("_offset", (q1 - q2 + a.dot(a)) / 2)
    on_b = named("_offset", (q1 - q3 + b.dot(b)) / 2)
    foot = named(f"{name}_foot", named("_mix", on_a * b - on_b * a).cross(normal) * inverse)
    height_squared = named(f"{name}_height_squared", q1 - foot.dot(foot))
    lift = named(f"{name}_lift", side * sp.sqrt(named("_share", height_squared * inverse)))
    return named(name, centers[0] + foot + lift * normal), height_squared / q1


def basis(a: Matrix, b: Matrix) -> Matrix:
    """Two edges of a rigid triangle and their cross product, as columns."""
    a, b = named("_edge", a), named("_edge", b)
    return sp.Matrix.hstack(a, b, named("_normal", a.cross(b)))


def inverse_basis(a: Matrix, b: Matrix) -> Matrix:
    """The matrix that gives a vector's coordinates in `basis(a, b)`."""
    a, b, normal = (basis(a, b)[:, i] for i in range(3))
    scale = named("_inverse", 1 / normal.dot(normal))
    return named("_dual", sp.Matrix.hstack(b.cross(normal), normal.cross(a), normal).T * scale)


def on_triangle(design: list[Matrix], now: list[Matrix], point: Matrix) -> Matrix:
    """Where a point of a rigid body is, given three of its other points then and now."""
    dual = inverse_basis(design[1] - design[0], design[2] - design[0])
    place = named("place", dual * named("_span", point - design[0]))
    return now[0] + basis(now[1] - now[0], now[2] - now[0]) * place


def rates_of(vector: Matrix, rate: Matrix) -> dict[Expr, Expr]:
    """Seeds for `cg.rate`."""
    return dict(zip(vector, rate, strict=True))

"""Kane's method, one body at a time: each adds its part to M u' = f."""

from collections.abc import Sequence
from dataclasses import dataclass

import sympy as sp
from sympy.physics.mechanics import Point, ReferenceFrame, dynamicsymbols

from roadhold.derive.codegen import Expr, Matrix, named

UPPER_TRIANGLE = [(row, column) for row in range(6) for column in range(row, 6)]


@dataclass(frozen=True)
class Chassis:
    """The body's frame and origin. Its six speeds are velocities in its own axes."""

    road: ReferenceFrame
    body: ReferenceFrame
    origin: Point
    speeds: list[Expr]


def chassis() -> Chassis:
    speeds = dynamicsymbols("u v w p q r")
    road, body, origin = ReferenceFrame("road"), ReferenceFrame("body"), Point("origin")
    origin.set_vel(road, in_frame(body, speeds[:3]))
    body.set_ang_vel(road, in_frame(body, speeds[3:]))
    return Chassis(road, body, origin, speeds)


def in_frame(frame: ReferenceFrame, parts: Sequence[Expr]) -> Expr:
    return parts[0] * frame.x + parts[1] * frame.y + parts[2] * frame.z


def partials(name: str, velocity: Matrix, speeds: Sequence[Expr], now: dict[Expr, Expr]) -> Matrix:
    """Partial velocities: a row for each component, and a column for each speed."""
    return named(name, velocity.jacobian(speeds).xreplace(now))


def at_steady_speeds(rate: Matrix, speeds: Sequence[Expr], now: dict[Expr, Expr]) -> Matrix:
    """What is left of a rate when the speeds do not change."""
    return rate.xreplace({speed.diff(): sp.S.Zero for speed in speeds}).xreplace(now)

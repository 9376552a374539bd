"""The double wishbone as a four-bar in the y-z plane. Points here are (y, z)."""

from typing import Annotated

import sympy as sp

from roadhold.derive import codegen as cg
from roadhold.derive.codegen import Expr, Matrix, named
from roadhold.derive.suspension.closed_forms import closure
from roadhold.derive.suspension.parts import Angle, Closure, hardpoint
from roadhold.derive.suspension.vectors import squared

Lower = Annotated[Matrix, cg.Quantity("m", (0.74, 0.14), (0.76, 0.18), size=2)]
Upper = Annotated[Matrix, cg.Quantity("m", (0.68, 0.54), (0.7, 0.58), size=2)]


@cg.parameters
class FourBar:
    """At the design position. An arm's pivot is the mean of its two."""

    center = hardpoint("wheel center", 0.79, 0.33)
    lower_pivot = hardpoint("pivot of the lower arm", 0.3, 0.08)
    lower_joint = hardpoint("lower ball joint", 0.75, 0.15)
    upper_pivot = hardpoint("pivot of the upper arm", 0.45, 0.32)
    upper_joint = hardpoint("upper ball joint", 0.7, 0.55)


def _across(vector: Matrix) -> Matrix:
    return sp.Matrix([-vector[1], vector[0]])


@cg.kernel(Closure)
def four_bar(p: FourBar, angle: Angle) -> dict[str, Expr]:
    """The upper ball joint is where two circles cross; the knuckle is rigid between the joints."""
    arm = named("arm", p.lower_joint - p.lower_pivot)
    lower = named("lower", p.lower_pivot + arm * sp.cos(angle) + _across(arm) * sp.sin(angle))
    upright = named("upright", p.upper_joint - p.lower_joint)
    side = named("side", cg.sign(_across(p.upper_pivot - p.lower_joint).dot(upright)))

    span = named("span", p.upper_pivot - lower)
    upper_arm = squared(p.upper_joint - p.upper_pivot)
    along = named("along", (squared(upright) - upper_arm + squared(span)) / (2 * squared(span)))
    aside_squared = named("aside_squared", squared(upright) / squared(span) - along**2)
    now = named("now", along * span + side * sp.sqrt(aside_squared) * _across(span))

    cosine = named("cosine", upright.dot(now) / squared(upright))
    sine = named("sine", _across(upright).dot(now) / squared(upright))
    turn = sp.Matrix([[cosine, -sine], [sine, cosine]])
    center = sp.Matrix([0, *(lower + turn * named("_span", p.center - p.lower_joint))])
    margin = aside_squared * squared(span) / squared(upright)
    return closure(center, sp.diag(1, turn), angle, [margin, sp.S.One])


@cg.kernel({"point": "m", "convergence": "1"})
def instant_center(p: FourBar, lower: Lower, upper: Upper) -> tuple[Matrix, Expr]:
    """Where the lines of the two arms cross, and the sine of the angle between them."""
    lower_arm = named("lower_arm", lower - p.lower_pivot)
    upper_arm = named("upper_arm", upper - p.upper_pivot)
    crossing = named("crossing", _across(upper_arm).dot(lower_arm))
    share = named("share", _across(upper_arm).dot(p.upper_pivot - p.lower_pivot) / crossing)
    lengths = sp.sqrt(squared(lower_arm) * squared(upper_arm))
    return p.lower_pivot + share * lower_arm, crossing / lengths

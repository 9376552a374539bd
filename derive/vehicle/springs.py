"""What acts along a wheel's travel, and how its bushings give."""

from typing import Annotated

from roadhold.derive.codegen import (
    Expr,
    Matrix,
    Quantity,
    kernel,
    maximum,
    nonnegative,
    parameters,
    positive,
    real,
    vector,
)
from roadhold.derive.quantities import Force
from roadhold.derive.vehicle.quantities import Angle, Number, Travel

STOP_DOUBLING = 0.02  # m of engagement over which a stop's force per meter doubles
BUSHING_TIME = 0.005  # s, a bushing's damping over its stiffness


@parameters
class Bend:
    """A corner of a piecewise linear curve."""

    at = real("as the input", "where the slope changes")
    slope_change = real("as the curve", "by how much", typical=1e4)


@parameters
class Restraints:
    """The anti-roll bar and the stops, all as seen at the wheel."""

    bar_rate = nonnegative("N/m", "roll stiffness over the track squared", typical=1e4)
    bump_travel = positive("m", "free travel up", typical=0.05)
    droop_travel = positive("m", "free travel down", typical=0.05)
    stop_rate = nonnegative("N/m", "as a stop engages", typical=2e5)


@parameters
class Compliance:
    """Turn of the carrier for each part of the force and moment at its wheel center."""

    steer = vector("rad/N and rad/(N m)", "about z", [0] * 6, 1e-6)
    lean = vector("rad/N and rad/(N m)", "about x", [0] * 6, 1e-6)


@kernel({"force": "N"})
def beyond_bend(p: Bend, x: Travel) -> Expr:
    """What a bend adds to a curve."""
    return p.slope_change * maximum(x - p.at, 0)


@kernel({"force": "N"})
def travel_force(
    p: Restraints, strut_force: Force, motion_ratio: Number, travel: Travel, other_travel: Travel
) -> Expr:
    """The force that pushes a wheel down: by virtual work, the slope of the stored energy."""

    def stop(engagement: Expr) -> Expr:
        depth = maximum(engagement, 0)
        return p.stop_rate * depth * (1 + depth / STOP_DOUBLING)

    stops = stop(travel - p.bump_travel) - stop(-travel - p.droop_travel)
    return strut_force * motion_ratio + p.bar_rate * (travel - other_travel) + stops


@kernel({"steer": "rad/s", "lean": "rad/s"})
def compliance_rates(
    p: Compliance,
    wrench: Annotated[Matrix, Quantity("N and N m", -3000, 3000, size=6)],
    steer: Angle,
    lean: Angle,
) -> tuple[Expr, Expr]:
    """Massless bushings with a damper each, which keeps force and deflection out of a loop."""
    return (p.steer.dot(wrench) - steer) / BUSHING_TIME, (p.lean.dot(wrench) - lean) / BUSHING_TIME

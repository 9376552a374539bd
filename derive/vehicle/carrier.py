"""The corner map: where the wheel carrier is, for a travel and a steer.

A car's equations know a suspension only through this map, so rates and hardpoints can both supply
it, and jacking and anti effects follow from its slopes without a term of their own.
"""

import sympy as sp

from roadhold.derive.codegen import Expr, kernel, named, parameters, positive, real, record, vector
from roadhold.derive.vehicle.quantities import Angle, Travel


@record
class Carrier:
    """A wheel carrier in body axes. Slopes and curvatures are derivatives along the travel."""

    center = vector("m", "wheel center", (1.3, 0.8, -0.2))
    center_slope = vector("1", "its slope", (0, 0, 1))
    center_curvature = vector("1/m", "its curvature", spread=2)
    steer = real("rad", "turn about z")
    steer_slope = real("rad/m", "its slope")
    steer_curvature = real("rad/m^2", "its curvature")
    lean = real("rad", "turn about the steered x axis")
    lean_slope = real("rad/m", "its slope", typical=0.4)
    lean_curvature = real("rad/m^2", "its curvature", typical=2)
    windup_slope = real("rad/m", "turn about the spin axis")
    compression = real("m", "of the spring and damper")
    motion_ratio = real("1", "slope of the compression", typical=0.7)


@parameters
class Steering:
    """How the mean road-wheel angle reaches one wheel."""

    steered = real("1", "1 on the front axle, else 0", typical=1)
    ackermann = real("1", "0 is parallel steer, 1 is Ackermann's", typical=0.6)
    offset = real("1", "the wheel's distance to the left over the wheelbase", typical=0.3)


@parameters
class Rates:
    """A corner described by its rates at the design position."""

    center = vector("m", "wheel center in body axes", (1.3, 0.8, -0.2))
    side = real("1", "1 on the left, -1 on the right", typical=1)
    radius = positive("m", "height of the wheel center over the road", typical=0.3)
    camber = real("rad", "top outward")
    camber_gain = real("rad/m", "in bump", typical=-0.4)
    toe = real("rad", "toe-in")
    bump_steer = real("rad/m", "toe-in in bump")
    roll_center_height = real("m", "over the road", typical=0.08)
    brake_slope = real("1", "tangent of the side-view support angle at the road")
    drive_slope = real("1", "tangent of the side-view support angle at the wheel center")
    motion_ratio = positive("1", "spring compression over wheel travel", typical=0.7)


@kernel({"angle": "rad"})
def wheel_steer(p: Steering, steer: Angle) -> Expr:
    """The two wheels differ by a share of what pointing both at one center would take."""
    tangent = named("tangent", sp.tan(p.steered * steer))
    own, other = (tangent / (1 - side * p.offset * tangent) for side in (1, -1))
    rise, run = sp.fraction(sp.cancel((own - other) / (1 + own * other)))
    sense = sp.sign(run.subs(tangent, 0))
    return p.steered * steer + p.ackermann * sp.atan2(sense * rise, sense * run) / 2


@kernel(Carrier)
def from_rates(p: Rates, travel: Travel, steer: Angle) -> dict[str, Expr]:
    """A swing arm about the front-view instant center that gives the stated rates."""
    across, windup = sp.symbols("across windup")
    center_slope = sp.Matrix([p.drive_slope, across, 1])
    lean_slope, steer_slope = -p.side * p.camber_gain, -p.side * p.bump_steer
    to_contact = sp.Matrix([0, 0, -p.radius])
    contact_slope = center_slope + sp.Matrix([lean_slope, windup, steer_slope]).cross(to_contact)
    # The contact point moves at right angles to the line that joins it to the roll center.
    to_roll_center = sp.Matrix([0, -p.center[1], p.roll_center_height])
    conditions = [contact_slope.dot(to_roll_center), contact_slope[0] - p.brake_slope]
    solved = sp.solve(conditions, [across, windup])
    sideways = named("sideways", solved[across])

    # Turning about a fixed point, the wheel center's front-view velocity turns with the wheel.
    rise = sp.Symbol("rise")
    velocity = sp.rot_ccw_axis3(lean_slope * rise)[:2, :2] * sp.Matrix([sideways, 1])
    bending = named("bending", sp.factor((velocity[0] / velocity[1]).diff(rise).subs(rise, 0)))
    center = p.center + sp.Matrix([p.drive_slope, sideways + bending * travel / 2, 1]) * travel
    return {
        "center": center,
        "center_slope": center.diff(travel),
        "center_curvature": center.diff(travel, 2),
        "steer": steer - p.side * p.toe + steer_slope * travel,
        "steer_slope": steer_slope,
        "steer_curvature": 0,
        "lean": -p.side * p.camber + lean_slope * travel,
        "lean_slope": lean_slope,
        "lean_curvature": 0,
        "windup_slope": solved[windup],
        "compression": p.motion_ratio * travel,
        "motion_ratio": p.motion_ratio,
    }

"""The planar cars: a rigid body on the road plane, whose wheel loads balance its tire forces."""

from typing import Annotated

import sympy as sp

from roadhold.derive.codegen import (
    Expr,
    Matrix,
    Quantity,
    clamp,
    jacobian,
    kernel,
    magnitude,
    maximum,
    named,
    norm,
    parameters,
    positive,
    real,
    record,
    solve,
    vector,
)
from roadhold.derive.quantities import Force, Moment, Radius, Velocity
from roadhold.derive.vehicle.body import Aero, air_loads
from roadhold.derive.vehicle.quantities import (
    Acceleration,
    Angle,
    AngularRate,
    Coordinate,
    Gravity,
    Switch,
    Torque,
)
from roadhold.derive.vehicle.surface import GRAVITY

SECANT_FLOOR = 1  # N; a load change much smaller than this gives no slope

Shear = Annotated[Matrix, Quantity("N", -14000, 14000, size=2)]  # all tire forces, along x and y


@parameters
class Planar:
    """The whole car."""

    mass = positive("kg", "with its wheels", typical=1400)
    yaw_inertia = positive("kg m^2", "with its wheels", typical=2200)
    front = positive("m", "from the center of mass to the front axle", typical=1.2)
    rear = positive("m", "from the center of mass to the rear axle", typical=1.4)
    height = real("m", "of the center of mass", typical=0.5)
    track = vector("m", "front and rear", (1.6, 1.6))
    roll_arm = vector("m", "each axle's roll moment over the car's lateral force", (0.3, 0.2))


@parameters
class Place:
    """A wheel's place in body axes, and its inertia."""

    x = real("m", "ahead of the center of mass", typical=1.2)
    y = real("m", "to its left", typical=0.8)
    spin_inertia = positive("kg m^2", "about the axle", typical=1.2)


@parameters
class RollModel:
    """What sets the split of lateral load transfer. Pairs are front and rear."""

    sprung_mass = positive("kg", "the body", typical=1200)
    sprung_height = positive("m", "of its center of mass", typical=0.5)
    sprung_share = vector("1", "of its weight on each axle", (0.5, 0.5))
    unsprung_mass = vector("kg", "of each axle", (80, 90), 5)
    wheel_radius = vector("m", "height of the unsprung mass", (0.3, 0.3), 0.02)
    roll_center = vector("m", "height", (0.07, 0.1), 0.03)
    suspension = vector("N m/rad", "roll stiffness of springs and bar", (6e4, 5e4), 5e3)
    tires = vector("N m/rad", "roll stiffness of the tires", (3e5, 3e5), 3e4)


@record
class Trial:
    """The wheels' loads, and their tires' forces at those loads in body axes."""

    fz = vector("N", "load", [3500] * 4, 1500)
    fx = vector("N", "forward", [0] * 4, 1000)
    fy = vector("N", "to the left", [0] * 4, 1000)


def _turn(angle: Expr) -> Matrix:
    return sp.rot_ccw_axis3(angle)[:2, :2]


@kernel({"moments": "kg m", "stiffness": "N m/rad"})
def roll_moments(p: RollModel) -> tuple[Matrix, Expr]:
    """Each axle's overturning moment per unit lateral acceleration, from the statics of roll.

    The body rolls on the springs about the roll axis, and each axle rolls on its tires.
    `stiffness` is what gravity leaves of the body's roll stiffness.
    """
    roll_axis = p.sprung_share.dot(p.roll_center)
    arm = named("arm", p.sprung_height - roll_axis)
    body, *axles = angles = sp.symbols("body front rear")
    springs = [p.suspension[i] * (body - axles[i]) for i in range(2)]
    balances = [sum(springs) - p.sprung_mass * arm * (1 + GRAVITY * body)]
    for i in range(2):
        carried = p.sprung_mass * p.sprung_share[i] * p.roll_center[i]
        carried = named(f"carried_{i}", carried + p.unsprung_mass[i] * p.wheel_radius[i])
        balances.append(p.tires[i] * axles[i] - springs[i] - carried * (1 + GRAVITY * axles[i]))
    rolled = solve("roll", *sp.linear_eq_to_matrix(balances, angles))
    in_series = sum(1 / (1 / p.suspension[i] + 1 / p.tires[i]) for i in range(2))
    moments = sp.Matrix([p.tires[i] * rolled[i + 1] for i in range(2)])
    return moments, in_series - p.sprung_mass * GRAVITY * arm


@kernel({"vx": "m/s", "vy": "m/s"})
def wheel_velocity(
    p: Place, vx: Velocity, vy: Velocity, yaw_rate: AngularRate, steer: Angle
) -> tuple[Expr, ...]:
    """The wheel's velocity in its own axes."""
    carried = sp.Matrix([0, 0, yaw_rate]).cross(sp.Matrix([p.x, p.y, 0]))
    return tuple(_turn(steer).T * named("velocity", sp.Matrix([vx, vy]) + carried[:2, :]))


@kernel({"fx": "N", "fy": "N", "mz": "N m", "spin_acceleration": "rad/s^2"})
def wheel_loads(
    p: Place, steer: Angle, fx: Force, fy: Force, my: Moment, mz: Moment, re: Radius, torque: Torque
) -> tuple[Expr, ...]:
    """The tire's wrench on the body, in body axes, and on the wheel's spin."""
    force = named("force", _turn(steer) * sp.Matrix([fx, fy]))
    yawing = mz + p.x * force[1] - p.y * force[0]
    return *force, yawing, (torque + my - re * fx) / p.spin_inertia


@kernel({"vector": "as given"})
def turned(angle: Angle, x: Coordinate, y: Coordinate) -> Matrix:
    """A vector of the plane, turned to the left."""
    return _turn(angle) * sp.Matrix([x, y])


@kernel({"fz": "N", "tipping": "N m"}, [{"shear[1]": 40000}, {"shear[0]": -50000}])
def normal_loads(
    p: Planar, air: Aero, gravity: Gravity, vx: Velocity, shear: Shear
) -> tuple[Matrix, Expr]:
    """The loads that balance the tire forces, and the moment that no set of loads can balance.

    A wheel that lifts passes its part of the roll moment to the other axle.
    """
    _, downforce = air_loads(air, sp.Matrix([vx, 0]))
    weight = named("weight", maximum(downforce - p.mass * gravity[2], 0))
    front = sp.Symbol("front")
    pitching = (
        (weight - front) * p.rear - front * p.front + downforce * air.center - shear[0] * p.height
    )
    wanted = named("front_wanted", sp.factor_terms(sp.solve(pitching, front)[0]))
    front = named("front", clamp(wanted, 0, weight))
    axles = [front, weight - front]

    def held(name: str, axle: int, moment: Expr) -> Expr:
        most = named(f"most_{axle}", axles[axle] * p.track[axle] / 2)
        return named(name, clamp(moment, -most, most))

    rolling = named("rolling", shear[1] * (p.roll_arm[0] + p.roll_arm[1]))
    rear_moment = held("rear_moment", 1, rolling - held("front_own", 0, shear[1] * p.roll_arm[0]))
    moments = [held("front_moment", 0, rolling - rear_moment), rear_moment]
    loads = [
        maximum(axles[i] / 2 + side * moments[i] / p.track[i], 0)
        for i in range(2)
        for side in (-1, 1)
    ]
    tipping = magnitude(rolling - sum(moments)) + magnitude(wanted - front) * (p.front + p.rear)
    return named("fz", sp.Matrix(loads)), tipping


@kernel({"shear": "N"}, [{"now.fz[0]": 100, "before.fz[0]": 100}])
def balance_step(
    p: Planar, air: Aero, gravity: Gravity, vx: Velocity, shear: Shear, now: Trial, before: Trial
) -> Matrix:
    """A Newton step toward the tire forces that their own load transfer produces.

    `now` was found at the loads for `shear`. Each tire's slope along its load is the secant from
    the trial `before`.
    """
    loads, _ = normal_loads(p, air, gravity, vx, shear)
    per_shear = named("fz_per_shear", jacobian(loads, shear))
    change = named("change", now.fz - before.fz)
    per_change = named("per_change", change.applyfunc(lambda x: x / (x**2 + SECANT_FLOOR**2)))
    slopes = (now.fx - before.fx).row_join(now.fy - before.fy).T * sp.diag(*per_change)
    feedback = named("feedback", named("slope", slopes) * per_shear)
    miss = sp.Matrix([sum(now.fx), sum(now.fy)]) - shear
    system = sp.eye(2) - feedback
    # Where more transfer would give as much more force, the car is tipping over anyway.
    return shear + system.adjugate() * miss / named("determinant", maximum(system.det(), 0.2))


@kernel(
    {"vx": "m/s^2", "vy": "m/s^2", "yaw": "rad/s^2", "ax": "m/s^2", "ay": "m/s^2", "speed": "m/s"},
    [{"vx": 0, "vy": 0}],
)
def accelerations(
    p: Planar,
    air: Aero,
    gravity: Gravity,
    vx: Velocity,
    vy: Velocity,
    yaw_rate: AngularRate,
    shear: Shear,
    yawing: Moment,
    imposed: Switch,
    vx_rate: Acceleration,
) -> tuple[Expr, ...]:
    """Newton's and Euler's laws in the turning body axes. `imposed` is as in body.py."""
    velocity = sp.Matrix([vx, vy, 0])
    drag, _ = air_loads(air, velocity)
    carried = sp.Matrix([0, 0, yaw_rate]).cross(velocity)[:2, :]
    rates = named("free", (shear + drag[:2, :]) / p.mass + gravity[:2, :] - carried)
    rates[0] = named("vx_change", rates[0] + imposed * (vx_rate - rates[0]))
    return *rates, yawing / p.yaw_inertia, *(rates + carried), norm(vx, vy)

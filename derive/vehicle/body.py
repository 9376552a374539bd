"""The sprung body and the air on it. Body axes start at the whole car's design center of mass."""

from typing import Annotated

import sympy as sp
from sympy.physics.mechanics import inertia

from roadhold.derive.codegen import (
    Expr,
    Matrix,
    Quantity,
    kernel,
    named,
    nonnegative,
    norm,
    parameters,
    positive,
    real,
    solve_positive,
    vector,
)
from roadhold.derive.vehicle.attitude import Attitude
from roadhold.derive.vehicle.kane import (
    UPPER_TRIANGLE,
    at_steady_speeds,
    chassis,
    in_frame,
    partials,
)
from roadhold.derive.vehicle.quantities import (
    Acceleration,
    AngularVelocity,
    Gravity,
    LinearVelocity,
    Switch,
)


@parameters
class Aero:
    """Drag acts at the center of mass, and downforce on the line through it."""

    drag = nonnegative("kg/m", "half the air density times the drag area", typical=0.4)
    downforce = real("kg/m", "half the air density times the downforce area", typical=0.3)
    center = real("m", "of the downforce, ahead of the center of mass")


@parameters
class Sprung:
    """The body without its four corners."""

    mass = positive("kg", "sprung mass", typical=1200)
    center = vector("m", "its center of mass")
    inertia = vector("kg m^2", "about that center: roll, pitch, yaw", (500, 1800, 2000), 100)


def air_loads(air: Aero, velocity: Matrix) -> tuple[Matrix, Expr]:
    """The drag vector and the downforce, in still air."""
    drag = -air.drag * named("airspeed", norm(*velocity)) * velocity
    return named("drag", drag), named("downforce", air.downforce * velocity[0] ** 2)


@kernel({"vx": "m/s", "vy": "m/s", "speed": "m/s"}, [{f"velocity[{i}]": 0 for i in range(3)}])
def reported_velocity(attitude: Attitude, velocity: LinearVelocity) -> tuple[Expr, ...]:
    """The velocity along the reported axes, and its size."""
    return attitude.forward.dot(velocity), attitude.left.dot(velocity), norm(*velocity)


@kernel({"rates": "m/s^2 and rad/s^2", "ax": "m/s^2", "ay": "m/s^2", "az": "m/s^2"})
def accelerations(
    p: Sprung,
    air: Aero,
    attitude: Attitude,
    velocity: LinearVelocity,
    turning: AngularVelocity,
    gravity: Gravity,
    corner_mass: Annotated[Matrix, Quantity("kg, kg m and kg m^2", 0, 50, size=21)],
    corner_forcing: Annotated[Matrix, Quantity("N and N m", -5000, 5000, size=6)],
    imposed: Switch,
    vx_rate: Acceleration,
) -> tuple[Expr, ...]:
    """Solve the body's six equations, given the sums of the corners' parts.

    With `imposed` at 1, an ideal force at the origin makes vx change at `vx_rate`.
    """
    car = chassis()
    road, body, speeds = car.road, car.body, car.speeds
    now = dict(zip(speeds, [*velocity, *turning], strict=True))
    center_velocity = car.origin.vel(road) + in_frame(body, p.center).dt(road)
    body_inertia = inertia(body, *p.inertia)
    momentum = body_inertia.dot(body.ang_vel_in(road))

    def remainder(name: str, quantity: Expr) -> Matrix:
        return named(name, at_steady_speeds(quantity.dt(road).to_matrix(body), speeds, now))

    moving = partials("moving", center_velocity.to_matrix(body), speeds, now)
    rotating = partials("rotating", body.ang_vel_in(road).to_matrix(body), speeds, now)
    mass = sp.Matrix(
        p.mass * moving.T * moving + rotating.T * body_inertia.to_matrix(body) * rotating
    )
    for place, part in zip(UPPER_TRIANGLE, corner_mass, strict=True):
        mass[place] += part

    drag, downforce = air_loads(air, velocity)
    down = sp.Matrix([0, 0, -downforce])
    from_air = (drag + down).col_join(sp.Matrix([air.center, 0, 0]).cross(down))
    net_force = named("net_force", p.mass * (gravity - remainder("acceleration", center_velocity)))
    forcing = moving.T * net_force - rotating.T * remainder("momentum_rate", momentum)
    unit_push = attitude.forward.col_join(sp.zeros(3, 1))
    both = solve_positive(
        "response", mass, (forcing + from_air + corner_forcing).row_join(unit_push)
    )
    free, per_push = both[:, 0], both[:, 1]

    carried = remainder("carried", car.origin.vel(road))
    unforced = attitude.forward.dot(free[:3, :] + carried) + attitude.forward_rate.dot(velocity)
    push = named("push", imposed * (vx_rate - unforced) / unit_push.dot(per_push))
    rates = named("rate", free + push * per_push)
    acceleration = named("origin_acceleration", rates[:3, :] + carried)
    axes = attitude.forward, attitude.left, attitude.forward.cross(attitude.left)
    return rates, *(axis.dot(acceleration) for axis in axes)

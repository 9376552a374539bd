"""The carcass between wheel and tread: it delays the slip, and holds a standing car.

The state is the slip that the tread feels, (kappa, tan alpha), and the force law is read at that
slip. With slip velocity u, transport speed V and relaxation length sigma,

    sigma d(state)/dt = u - V state

At speed V = |vx|, so the state settles on the kinematic slip and lags it by sigma. At rest V = 0,
so the state is a deflection and the law is a spring. Nothing is divided by the speed.
"""

from typing import Annotated

import sympy as sp

from roadhold.derive.codegen import (
    Expr,
    Quantity,
    clamp,
    kernel,
    magnitude,
    maximum,
    named,
    nonnegative,
    norm,
    parameters,
    positive,
    select,
    smoothstep,
)
from roadhold.derive.quantities import Length, Load, Slip, TimeStep, Velocity

GREATEST_SLIP = 10  # a wheel that spins on the spot feels this much
GRIPPING_SLIP = 0.15  # at speed, the lag is exactly sigma up to this slip
YIELD_SLIP = 0.035  # beyond gripping it shortens over this much, which bounds the deflection
SLIDING_SLIP = 0.25  # a standing wheel starts to forget its deflection here
STANDING_SPEED = 0.02  # m/s of rolling, below which a gripping tread does not creep
SHORTEST_LENGTH = 0.01  # m, since sigma vanishes with the load
SHORTEST_SLIDING_LENGTH = 5e-4  # m
SHORTEST_TIME = 1e-3  # s; the lag is never quicker, which bounds its stiffness
DAMPING_TIME = 0.04  # s, the carcass's damping over its stiffness at rest
UNDAMPED_SPEEDS = (8, 4)  # m/s, above which there is no damping along x and along y

SlipVelocity = Annotated[Expr, Quantity("m/s", -2, 2)]
AT_REST = {"vx": 0, "vsx": 0, "vsy": 0}
SINGULAR = [AT_REST, AT_REST | {"x": 0, "y": 0}, {"length_x": 0, "length_y": 0}]


@parameters
class Lag:
    """Settings of the carcass lag."""

    bypass = nonnegative("1", "1 takes the lag away at speed, 0 keeps it", 0, typical=0.5)


def travel_speed(vx: Expr, vsx: Expr, vsy: Expr) -> Expr:
    return named("speed", maximum(magnitude(vx), norm(vsx, vsy) / GREATEST_SLIP))


def _drive_and_lengths(
    vx: Expr, vsx: Expr, vsy: Expr, state: list[Expr], lengths: list[Expr]
) -> tuple[Expr, list[Expr], list[Expr]]:
    """V, then u - V state and the effective length for each axis."""
    speed = travel_speed(vx, vsx, vsy)
    size = named("slip_size", norm(*state))

    # A standing, gripping tread is renewed only by rolling; else vibration would ratchet it along.
    rolling_speed = named("rolling_speed", magnitude(vx - vsx))
    standing = (1 - smoothstep(rolling_speed / STANDING_SPEED - 1)) * (1 - _moving(vx, "y"))
    stuck = named("stuck", standing * (1 - smoothstep(size / SLIDING_SLIP - 1)))
    transport = named("transport", speed - stuck * maximum(speed - rolling_speed, 0))

    excess = named("excess_slip", maximum(size - GRIPPING_SLIP * _moving(vx, "y"), 0))
    shortening = named("shortening", 1 / (1 + (excess / YIELD_SLIP) ** 2))
    floor = named("least_length", maximum(speed * SHORTEST_TIME, SHORTEST_SLIDING_LENGTH))
    drives, effective = [], []
    for axis, u, slip, length in zip("xy", (-vsx, vsy), state, lengths, strict=True):
        drives.append(named(f"drive_{axis}", u - transport * slip))
        effective.append(named(f"effective_length_{axis}", maximum(length * shortening, floor)))
    return transport, drives, effective


def _moving(vx: Expr, axis: str) -> Expr:
    return named(f"moving_{axis}", smoothstep(magnitude(vx) / UNDAMPED_SPEEDS["xy".index(axis)]))


def _floored(length_x: Expr, length_y: Expr) -> list[Expr]:
    pairs = zip("xy", (length_x, length_y), strict=True)
    return [named(f"sigma_{axis}", maximum(length, SHORTEST_LENGTH)) for axis, length in pairs]


@kernel(
    {"kappa": "1", "tan_alpha": "1", "speed": "m/s", "rate_x": "1/s", "rate_y": "1/s"},
    SINGULAR,
    jacobians=["inputs"],
)
def felt_slip(
    p: Lag,
    vx: Velocity,
    vsx: SlipVelocity,
    vsy: SlipVelocity,
    x: Slip,
    y: Slip,
    length_x: Length,
    length_y: Length,
) -> tuple[Expr, ...]:
    """The slip and the speed at which to read the force law, and the rates of the state (x, y).

    At low speed a damper beside the carcass spring moves the felt slip toward the kinematic one.
    It does nothing once the state has settled.
    """
    lengths = _floored(length_x, length_y)
    _, drives, effective = _drive_and_lengths(vx, vsx, vsy, [x, y], lengths)
    speed = travel_speed(vx, vsx, vsy)
    bypassed = named("bypassed", p.bypass * _moving(vx, "x"))
    felt = []
    for axis, slip, drive, length in zip("xy", (x, y), drives, lengths, strict=True):
        time = named(f"damping_time_{axis}", DAMPING_TIME * (1 - _moving(vx, axis)) + bypassed)
        felt.append(slip + drive * time / (length * (1 - bypassed) + time * speed))
    return *felt, speed, drives[0] / effective[0], drives[1] / effective[1]


def relaxed_share(decay: Expr) -> Expr:
    """(1 - exp(-decay)) / decay: what is left of an Euler step when the state relaxes during it."""
    time, rate = sp.symbols("time rate", positive=True)
    exact = sp.integrate(sp.exp(-rate * time), (time, 0, 1))
    series = sp.horner(sp.series(exact, rate, 0, 5).removeO())
    decay = named("decay", decay)
    return select(decay < 1e-2, series.subs(rate, decay), exact.subs(rate, maximum(decay, 1e-2)))


@kernel({"x": "1", "y": "1"}, [*SINGULAR, {"dt": 0}])
def advance(
    vx: Velocity,
    vsx: SlipVelocity,
    vsy: SlipVelocity,
    x: Slip,
    y: Slip,
    length_x: Length,
    length_y: Length,
    dt: TimeStep,
) -> tuple[Expr, ...]:
    """The state after dt at held velocities: exact while gripping, and never past its target."""
    lengths = _floored(length_x, length_y)
    transport, drives, effective = _drive_and_lengths(vx, vsx, vsy, [x, y], lengths)
    moved = []
    for slip, drive, length, target in zip(
        (x, y), drives, effective, settled(vx, vsx, vsy), strict=True
    ):
        change = drive * dt / length * relaxed_share(transport * dt / length)
        reach = named("reach", maximum(magnitude(slip), magnitude(target)))
        moved.append(clamp(slip + change, -reach, reach))
    return tuple(moved)


@kernel({"x": "1", "y": "1"}, [AT_REST])
def settled(vx: Velocity, vsx: SlipVelocity, vsy: SlipVelocity) -> tuple[Expr, Expr]:
    """The state that these velocities lead to."""
    speed = travel_speed(vx, vsx, vsy)
    return -vsx / speed, vsy / speed


@parameters
class GivenLengths:
    """Relaxation lengths that do not change with load."""

    x = positive("m", "longitudinal")
    y = positive("m", "lateral")


@kernel({"x": "m", "y": "m"})
def given_lengths(p: GivenLengths, fz: Load) -> tuple[Expr, Expr]:
    """The same lengths at any load."""
    return p.x, p.y

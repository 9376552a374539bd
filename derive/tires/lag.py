"""The carcass between wheel and tread: it delays the slip, and holds a standing car.

The state is the carcass's deflection z. Over the relaxation length sigma it gives the slip s that
the tread feels, (kappa, tan alpha), and the force law is read at that slip. With slip velocity u,

    dz/dt = u - V s        s = z / sigma while the tire grips

At speed V = |vx|, so s settles on the kinematic slip and lags it by sigma. At rest V = 0, so the
law is a spring. Beyond the grip s rises faster than z, which keeps the deflection to what a sliding
tire has. Nothing is divided by the speed.
"""

from dataclasses import dataclass
from typing import Annotated

import sympy as sp

from roadhold.derive.codegen import (
    Expr,
    Quantity,
    clamp,
    kernel,
    magnitude,
    maximum,
    minimum,
    named,
    nonnegative,
    norm,
    parameters,
    positive,
    select,
    smoothstep,
)
from roadhold.derive.quantities import Length, Load, TimeStep, Velocity

GREATEST_SLIP = 10  # a wheel that spins on the spot feels this much
GRIPPING_SLIPS = (0.025, 0.15)  # at rest and at speed: up to here, the slip is z / sigma
YIELD_SLIP = 0.01  # beyond that, the slip gains (excess^2 / this)
HOLDING_SLIP = 0.08  # a standing tread does not creep below this
SLIDING_SLIP = 0.2  # and slides at this, so that it cannot wind up further
CRAWLING_SPEED = 2  # m/s, up to which that bound on the slip applies
STANDING_SPEED = 0.02  # m/s of rolling, below which a tread counts as standing
SHORTEST_LENGTH = 0.01  # m, since sigma vanishes with the load
SHORTEST_TIME = 1e-3  # s; the lag is never quicker, which bounds its stiffness
DAMPING_TIME = 0.04  # s, the carcass's damping over its stiffness at rest
UNDAMPED_SPEEDS = (8, 4)  # m/s, above which there is no damping along x and along y

SlipVelocity = Annotated[Expr, Quantity("m/s", -2, 2)]
Deflection = Annotated[Expr, Quantity("m", -0.05, 0.05)]
AT_REST = {"vx": 0, "vsx": 0, "vsy": 0}
NO_LENGTH = {"length_x": 0, "length_y": 0, "fz": 0}
SINGULAR = [AT_REST, AT_REST | {"x": 0, "y": 0}, NO_LENGTH]


@parameters
class Lag:
    """Settings of the carcass lag."""

    bypass = nonnegative("1", "1 takes the lag away at speed, 0 keeps it", 0, typical=0.5)
    # A spring that stiffened with the load would pump energy into a car that rocks on its tires.
    stretch = nonnegative(
        "1", "share of a standing tire's sigma that follows the load", 0, typical=0.7
    )
    load = positive("N", "at which that leaves sigma as it is", 4000)


def _moving(vx: Expr, axis: str = "y") -> Expr:
    return named(f"moving_{axis}", smoothstep(magnitude(vx) / UNDAMPED_SPEEDS["xy".index(axis)]))


def _speed(vx: Expr, vsx: Expr, vsy: Expr) -> Expr:
    """|vx|, or more where the slip would pass its bound."""
    sliding = named("sliding_speed", norm(vsx, vsy))
    bound = maximum(minimum(sliding / SLIDING_SLIP, CRAWLING_SPEED), sliding / GREATEST_SLIP)
    return named("speed", maximum(magnitude(vx), bound))


def _lengths(p: Lag, fz: Expr, vx: Expr, length_x: Expr, length_y: Expr) -> list[Expr]:
    scale = named("stretch", 1 + p.stretch * (1 - _moving(vx)) * (fz / p.load - 1))
    pairs = zip("xy", (length_x, length_y), strict=True)
    return [named(f"sigma_{axis}", maximum(scale * x, SHORTEST_LENGTH)) for axis, x in pairs]


def _gripping_slip(vx: Expr) -> Expr:
    at_rest, at_speed = GRIPPING_SLIPS
    return named("gripping_slip", at_rest + (at_speed - at_rest) * _moving(vx))


def _yielded(excess: Expr) -> Expr:
    return excess**2 / YIELD_SLIP


@dataclass(frozen=True)
class _Carcass:
    slip: list[Expr]
    size: Expr  # of the slip
    drive: list[Expr]  # u - V s
    decay: list[Expr]  # how fast the drive falls as z grows


def _carcass(vx: Expr, vsx: Expr, vsy: Expr, z: list[Expr], lengths: list[Expr]) -> _Carcass:
    per_length = [named(f"per_sigma_{a}", 1 / x) for a, x in zip("xy", lengths, strict=True)]
    strains = [named(f"strain_{a}", z[i] * per_length[i]) for i, a in enumerate("xy")]
    strain = named("strain", norm(*strains))
    excess = named("excess", maximum(strain - _gripping_slip(vx), 0))
    size = named("slip_size", strain + _yielded(excess))
    gain = named("gain", 1 + _yielded(excess) / strain)
    slip = [named(f"slip_{a}", gain * strains[i]) for i, a in enumerate("xy")]

    # A standing, gripping tread is renewed only by rolling; else vibration would ratchet it along.
    speed, rolling_speed = _speed(vx, vsx, vsy), named("rolling_speed", magnitude(vx - vsx))
    standing = (1 - smoothstep(rolling_speed / STANDING_SPEED - 1)) * (1 - _moving(vx))
    stuck = named("stuck", standing * (1 - smoothstep(size / HOLDING_SLIP - 1)))
    transport = named("transport", speed - stuck * maximum(speed - rolling_speed, 0))

    drive = [
        named(f"drive_{a}", u - transport * s)
        for a, u, s in zip("xy", (-vsx, vsy), slip, strict=True)
    ]
    steepness = named("steepness", transport * (1 + sp.diff(_yielded(excess), excess)))
    return _Carcass(slip, size, drive, [steepness * each for each in per_length])


@kernel(
    {"kappa": "1", "tan_alpha": "1", "speed": "m/s", "rate_x": "m/s", "rate_y": "m/s"},
    SINGULAR,
    jacobians=["inputs"],
)
def felt_slip(
    p: Lag,
    fz: Load,
    vx: Velocity,
    vsx: SlipVelocity,
    vsy: SlipVelocity,
    length_x: Length,
    length_y: Length,
    x: Deflection,
    y: Deflection,
) -> tuple[Expr, ...]:
    """The slip and the speed at which to read the force law, and the rates of the deflection.

    At low speed a damper beside the carcass spring moves the felt slip toward the kinematic one.
    It does nothing once the deflection has settled.
    """
    lengths, speed = _lengths(p, fz, vx, length_x, length_y), _speed(vx, vsx, vsy)
    carcass = _carcass(vx, vsx, vsy, [x, y], lengths)
    bypassed = named("bypassed", p.bypass * _moving(vx, "x"))
    # As a wheel lifts, sigma shrinks faster than the deflection can.
    within = named("within", 2 * GREATEST_SLIP / maximum(carcass.size, 2 * GREATEST_SLIP))
    felt, rates = [], []
    for i, axis in enumerate("xy"):
        time = named(f"damping_time_{axis}", DAMPING_TIME * (1 - _moving(vx, axis)) + bypassed)
        damped = carcass.drive[i] * time / (lengths[i] * (1 - bypassed) + time * speed)
        felt.append(within * (carcass.slip[i] + damped))
        rates.append(carcass.drive[i] / maximum(carcass.decay[i] * SHORTEST_TIME, 1))
    return *felt, speed, *rates


@kernel({"x": "m", "y": "m"}, [AT_REST, NO_LENGTH])
def settled(
    p: Lag,
    fz: Load,
    vx: Velocity,
    vsx: SlipVelocity,
    vsy: SlipVelocity,
    length_x: Length,
    length_y: Length,
) -> tuple[Expr, ...]:
    """The deflection that these velocities lead to."""
    speed, lengths = _speed(vx, vsx, vsy), _lengths(p, fz, vx, length_x, length_y)
    size = named("slip_size", norm(vsx, vsy) / speed)
    beyond = named("beyond", maximum(size - _gripping_slip(vx), 0))
    excess, given = sp.symbols("excess given", positive=True)
    roots = sp.solve(sp.nsimplify(excess + _yielded(excess)) - given, excess)
    [root] = [root for root in roots if root.subs(given, 0) == 0]
    share = named("share", 1 - (beyond - root.subs(given, beyond)) / size)
    return tuple(length * share * u / speed for length, u in zip(lengths, (-vsx, vsy), strict=True))


def relaxed_share(decay: Expr) -> Expr:
    """(1 - exp(-decay)) / decay: what is left of an Euler step when the state relaxes during it."""
    time, rate = sp.symbols("time rate", positive=True)
    exact = sp.integrate(sp.exp(-rate * time), (time, 0, 1))
    series = sp.horner(sp.series(exact, rate, 0, 5).removeO())
    decay = named("decay", decay)
    return select(decay < 1e-2, series.subs(rate, decay), exact.subs(rate, maximum(decay, 1e-2)))


@kernel({"x": "m", "y": "m"}, [*SINGULAR, {"dt": 0}])
def advance(
    p: Lag,
    fz: Load,
    vx: Velocity,
    vsx: SlipVelocity,
    vsy: SlipVelocity,
    length_x: Length,
    length_y: Length,
    x: Deflection,
    y: Deflection,
    dt: TimeStep,
) -> tuple[Expr, ...]:
    """The deflection after dt at held velocities: exact while gripping, bounded at any dt."""
    carcass = _carcass(vx, vsx, vsy, [x, y], _lengths(p, fz, vx, length_x, length_y))
    targets, moved = settled(p, fz, vx, vsx, vsy, length_x, length_y), []
    for i, z in enumerate((x, y)):
        change = carcass.drive[i] * dt * relaxed_share(carcass.decay[i] * dt)
        reach = named("reach", maximum(magnitude(z), magnitude(targets[i])))
        moved.append(clamp(z + change, -reach, reach))
    return tuple(moved)


@parameters
class GivenLengths:
    """Relaxation lengths that do not change with load."""

    x = positive("m", "longitudinal")
    y = positive("m", "lateral")


@kernel({"x": "m", "y": "m"})
def given_lengths(p: GivenLengths, fz: Load) -> tuple[Expr, Expr]:
    """The same lengths at any load."""
    return p.x, p.y

"""Magic Formula 5.2 and PAC2002."""

import sympy as sp

from roadhold.derive.codegen import Expr, kernel, magnitude, named, nonzero
from roadhold.derive.quantities import (
    Direction,
    Friction,
    Inclination,
    Load,
    Slip,
    SlipAngle,
    Speed,
)
from roadhold.derive.tires import mf_equations as mf
from roadhold.derive.tires.mf_coefficients import Mf52


@kernel(mf.OUTPUTS, mf.SINGULAR, jacobians=["inputs", "parameters"])
def forces(
    p: Mf52,
    fz: Load,
    kappa: Slip,
    alpha: SlipAngle,
    gamma: Inclination,
    speed: Speed,
    direction: Direction,
    mu_long: Friction,
    mu_lat: Friction,
) -> dict[str, Expr]:
    """Forces and moments in combined slip."""
    at = mf.condition(p, fz, gamma, None, mu_long, mu_lat)
    return mf.wrench(p, at, fz, kappa, alpha, speed, direction, fitted=True)


@kernel(mf.OUTPUTS, mf.SINGULAR, jacobians=["inputs"])
def forces_from_pure_slip(
    p: Mf52,
    fz: Load,
    kappa: Slip,
    alpha: SlipAngle,
    gamma: Inclination,
    speed: Speed,
    direction: Direction,
    mu_long: Friction,
    mu_lat: Friction,
) -> dict[str, Expr]:
    """Forces and moments of a tire whose combined slip was not fitted."""
    at = mf.condition(p, fz, gamma, None, mu_long, mu_lat)
    return mf.wrench(p, at, fz, kappa, alpha, speed, direction, fitted=False)


@kernel(mf.CHARACTERISTICS, finite_at=[{"fz": 0}])
def characteristics(p: Mf52, fz: Load, gamma: Inclination) -> tuple[Expr, ...]:
    """Stiffness and B, C, D, E of each pure-slip curve. E is the mean of its two sides."""
    return mf.characteristics_at(p, mf.condition(p, fz, gamma, None))


@kernel({"x": "m", "y": "m"}, finite_at=[{"fz": 0}])
def relaxation_lengths(p: Mf52, fz: Load, gamma: Inclination) -> tuple[Expr, Expr]:
    """Relaxation lengths, from the PTX and PTY coefficients."""
    at = mf.condition(p, fz, gamma)
    along = at.fz / p.FNOMIN * (p.PTX1 + p.PTX2 * at.dfz) * sp.exp(-p.PTX3 * at.dfz) * p.LSGKP
    ratio = named("load_ratio", at.fz / nonzero(p.PTY2 * p.FNOMIN * p.LFZO, mf.FORCE_FLOOR))
    rise = sp.expand_trig(sp.sin(2 * sp.atan(ratio)))
    across = p.LFZO * p.PTY1 * rise * (1 - p.PKY3 * magnitude(at.gamma * p.LGAY)) * p.LSGAL
    return p.UNLOADED_RADIUS * along, p.UNLOADED_RADIUS * across

"""The Magic Formula's steady-state equations, shared by versions 5.2 and 6.x.

Source: Pacejka, Tire and Vehicle Dynamics, chapter 4, read as the open solvers read it: angles
enter as they are, and each curvature factor is capped at 1. There is no turn slip.
"""

from dataclasses import dataclass, replace

import sympy as sp

from roadhold.derive.codegen import (
    Expr,
    clamp,
    magnitude,
    maximum,
    minimum,
    named,
    nonzero,
    norm,
    select,
    sign,
)
from roadhold.derive.tires.mf_coefficients import Mf61, Shared

FORCE_FLOOR = 1e-6  # N, under divisions by a force or a stiffness

OUTPUTS = {"fx": "N", "fy": "N", "mx": "N m", "my": "N m", "mz": "N m"}
CHARACTERISTICS = {
    "slip_stiffness": "N", "bx": "1", "cx": "1", "dx": "N", "ex": "1",
    "cornering_stiffness": "N/rad", "by": "1/rad", "cy": "1", "dy": "N", "ey": "1",
}  # fmt: skip
SINGULAR: list[dict[str, float]] = [
    {"fz": 0},
    {"fz": -100},
    {"kappa": 0, "alpha": 0, "gamma": 0, "speed": 0, "direction": 0},
    {"kappa": 0, "alpha": 0, "gamma": 0, "p.QHZ1": 0, "p.QHZ2": 0},
    {"kappa": -1, "alpha": 1.5},
    {"mu_long": 0, "mu_lat": 0},
    {"p.PCX1": 0, "p.PDX1": 0, "p.PDX2": 0, "p.PKX1": 0, "p.PKX2": 0},
]


@dataclass(frozen=True)
class Condition:
    """Load, inclination, pressure and friction, held to the measured ranges."""

    fz: Expr
    dfz: Expr
    gamma: Expr
    dpi: Expr
    grip_x: Expr
    grip_y: Expr


def condition(
    p: Shared, fz: Expr, gamma: Expr, pressure: Expr = None, mu_long: Expr = 1, mu_lat: Expr = 1
) -> Condition:
    load = named("load", clamp(fz, 0, p.FZMAX))
    dpi = clamp(pressure, p.PRESMIN, p.PRESMAX) / p.NOMPRES - 1 if isinstance(p, Mf61) else 0
    return Condition(
        fz=load,
        dfz=named("dfz", load / (p.FNOMIN * p.LFZO) - 1),
        gamma=named("camber", clamp(gamma, p.CAMMIN, p.CAMMAX)),
        dpi=named("dpi", dpi),
        grip_x=named("grip_x", p.LMUX * mu_long),
        grip_y=named("grip_y", p.LMUY * mu_lat),
    )


def shape(name: str, b: Expr, c: Expr, e: Expr, x: Expr) -> Expr:
    """The angle whose sine or cosine is the Magic Formula."""
    bx = named(f"{name}_bx", b * x)
    return named(f"{name}_angle", c * sp.atan(bx - e * (bx - sp.atan(bx))))


@dataclass(frozen=True)
class Curve:
    """One pure-slip force curve. Its curvature is e - e_skew * sign(shifted slip)."""

    name: str
    stiffness: Expr
    b: Expr
    c: Expr
    d: Expr
    e: Expr
    e_skew: Expr
    horizontal_shift: Expr
    vertical_shift: Expr

    def at(self, slip: Expr, tag: str = "") -> Expr:
        name = self.name + tag
        shifted = named(f"{name}_slip", slip + self.horizontal_shift)
        e = named(f"{name}_e", minimum(self.e - self.e_skew * sign(shifted), 1))
        angle = shape(name, self.b, self.c, e, shifted)
        return named(name, self.d * sp.sin(angle) + self.vertical_shift)


def longitudinal_curve(p: Shared, at: Condition) -> Curve:
    fz, dfz, dpi, gamma = at.fz, at.dfz, at.dpi, at.gamma * p.LGAX
    pressure_effect = named("mu_x_pressure", 1 + dpi * (p.PPX3 + p.PPX4 * dpi))
    mu = (p.PDX1 + p.PDX2 * dfz) * pressure_effect * (1 - p.PDX3 * gamma**2) * at.grip_x
    mu = named("mu_x", mu)
    pressure_effect = named("kx_pressure", (1 + dpi * (p.PPX1 + p.PPX2 * dpi)) * p.LKX)
    per_load = named(
        "kx_per_load", (p.PKX1 + p.PKX2 * dfz) * sp.exp(p.PKX3 * dfz) * pressure_effect
    )
    c = named("cx", p.PCX1 * p.LCX)
    e = named("ex", (p.PEX1 + dfz * (p.PEX2 + p.PEX3 * dfz)) * p.LEX)
    return Curve(
        "fx0",
        stiffness=named("kx", fz * per_load),
        b=named("bx", per_load / nonzero(c * mu, 1e-9)),
        c=c,
        d=named("dx", mu * fz),
        e=e,
        e_skew=e * p.PEX4,
        horizontal_shift=named("shx", (p.PHX1 + p.PHX2 * dfz) * p.LHX),
        vertical_shift=named("svx", fz * (p.PVX1 + p.PVX2 * dfz) * p.LVX * at.grip_x),
    )


def per_stiffness(stiffness: Expr, tag: str = "") -> Expr:
    return named(f"per_ky{tag}", 1 / nonzero(stiffness, FORCE_FLOOR))


def lateral_curve(p: Shared, at: Condition, tag: str = "") -> Curve:
    fz, dfz, dpi, gamma = at.fz, at.dfz, at.dpi, at.gamma * p.LGAY
    nominal = p.FNOMIN * p.LFZO
    pressure_effect = named("mu_y_pressure", 1 + dpi * (p.PPY3 + p.PPY4 * dpi))
    upright_peak = named("dy_upright", (p.PDY1 + p.PDY2 * dfz) * pressure_effect * at.grip_y * fz)
    d = named(f"dy{tag}", upright_peak * (1 - p.PDY3 * gamma**2))

    pressure_effect = named("ky_peak_load_pressure", nominal * (1 + p.PPY2 * dpi))
    peak_load = named(f"ky_peak_load{tag}", (p.PKY2 + p.PKY5 * gamma**2) * pressure_effect)
    ratio = named(f"ky_load_ratio{tag}", fz / nonzero(peak_load, FORCE_FLOOR))
    peak = named("ky_peak", p.PKY1 * nominal * (1 + p.PPY1 * dpi) * p.LKY)
    rise = sp.expand_trig(sp.sin(p.PKY4 * sp.atan(ratio)))
    stiffness = named(f"ky{tag}", peak * (1 - p.PKY3 * magnitude(gamma)) * rise)

    camber_lift = named(
        f"svy_camber{tag}", fz * (p.PVY3 + p.PVY4 * dfz) * gamma * p.LKYC * at.grip_y
    )
    if isinstance(p, Mf61):
        thrust = fz * (p.PKY6 + p.PKY7 * dfz) * (1 + p.PPY5 * dpi) * p.LKYC * gamma
        camber_shift = (thrust - camber_lift) * per_stiffness(stiffness, tag)
    else:
        camber_shift = p.PHY3 * gamma * p.LKYC
    shift = named("shy_upright", (p.PHY1 + p.PHY2 * dfz) * p.LHY)
    lift = named("svy_upright", fz * (p.PVY1 + p.PVY2 * dfz) * p.LVY * at.grip_y)
    c = named("cy", p.PCY1 * p.LCY)
    e = named("ey_upright", (p.PEY1 + p.PEY2 * dfz) * p.LEY)
    return Curve(
        f"fy0{tag}",
        stiffness=stiffness,
        b=named(f"by{tag}", stiffness / nonzero(c * d, FORCE_FLOOR)),
        c=c,
        d=d,
        e=named(f"ey{tag}", e * (1 + p.PEY5 * gamma**2)),
        e_skew=e * (p.PEY3 + p.PEY4 * gamma),
        horizontal_shift=named(f"shy{tag}", shift + camber_shift),
        vertical_shift=named(f"svy{tag}", lift + camber_lift),
    )


def _weight(name: str, b: Expr, c: Expr, e: Expr, slip: Expr, shift: Expr) -> Expr:
    b, e, shift = (
        named(f"{name}_b", b),
        named(f"{name}_e", minimum(e, 1)),
        named(f"{name}_h", shift),
    )
    loaded = sp.cos(shape(name, b, c, e, slip + shift))
    return named(name, loaded / sp.cos(shape(f"{name}0", b, c, e, shift)))


def fitted_combination(
    p: Shared, at: Condition, x: Curve, ys: list[Curve], kappa: Expr, alpha: Expr
) -> tuple[Expr, list[Expr], Expr]:
    """Fx, each lateral curve's force, and the side force that kappa causes."""
    dfz, gamma = at.dfz, at.gamma
    b = (p.RBX1 + p.RBX3 * gamma**2) * sp.cos(sp.atan(p.RBX2 * kappa)) * p.LXAL
    gx = _weight("gx", b, p.RCX1, p.REX1 + p.REX2 * dfz, alpha, p.RHX1)
    b = (p.RBY1 + p.RBY4 * gamma**2) * sp.cos(sp.atan(p.RBY2 * (alpha - p.RBY3))) * p.LYKA
    gy = _weight("gy", b, p.RCY1, p.REY1 + p.REY2 * dfz, kappa, p.RHY1 + p.RHY2 * dfz)
    peak = ys[0].d * (p.RVY1 + p.RVY2 * dfz + p.RVY3 * gamma) * sp.cos(sp.atan(p.RVY4 * alpha))
    induced = named("fy_kappa", peak * sp.sin(p.RVY5 * sp.atan(p.RVY6 * kappa)) * p.LVYKA)
    return gx * x.at(kappa), [gy * y.at(alpha) for y in ys], induced


def resultant_combination(
    p: Shared, at: Condition, x: Curve, ys: list[Curve], kappa: Expr, alpha: Expr
) -> tuple[Expr, list[Expr], Expr]:
    """Without fitted weights: read each curve at the resultant slip, and share by direction.

    Each pure-slip curve is kept exactly, the force stays within the ellipse of their peaks, and a
    sliding tire pushes against its slip. A curve's offset fades as the other slip takes the grip.
    """
    tan_alpha = named("tan_alpha", sp.tan(alpha))
    resultant = named("resultant_slip", norm(kappa, tan_alpha, floor=1e-9))

    def shared(curve: Curve, own: Expr, reading: Expr, crowding: Expr) -> Expr:
        side = named(f"{curve.name}_side", select(own < 0, -1, 1))
        share = named(f"{curve.name}_share", side * own / resultant)
        offset = curve.at(0, "_offset") / (1 + crowding**2)
        return curve.at(side * reading) * share + offset * (1 - share)

    fx = shared(x, kappa, resultant, ys[0].b * tan_alpha)
    return fx, [shared(y, tan_alpha, sp.atan(resultant), x.b * kappa) for y in ys], 0


def _aligning_parts(
    p: Shared, at: Condition, x: Curve, y: Curve, kappa: Expr, alpha: Expr
) -> tuple[Expr, Expr]:
    """The pneumatic trail and the residual moment, rolling forward."""
    fz, dfz, dpi, gamma = at.fz, at.dfz, at.dpi, at.gamma * p.LGAZ
    cos_alpha = named("cos_alpha", sp.cos(alpha))
    sharpness = named("sharpness", p.LKY / nonzero(at.grip_y, 1e-6))
    kappa_as_angle = named("kappa_as_angle", kappa * x.stiffness * per_stiffness(y.stiffness))

    def equivalent(name: str, angle: Expr) -> Expr:
        # Both users are even functions, so the sign of the equivalent angle is not needed.
        return named(name, sp.atan(norm(sp.tan(angle), kappa_as_angle)))

    alpha_t = named("alpha_t", alpha + p.QHZ1 + p.QHZ2 * dfz + (p.QHZ3 + p.QHZ4 * dfz) * gamma)
    camber_effect = 1 + p.QBZ4 * gamma + p.QBZ5 * magnitude(gamma)
    bt = named("bt", (p.QBZ1 + dfz * (p.QBZ2 + p.QBZ3 * dfz)) * camber_effect * sharpness)
    scale = named("dt_scale", p.UNLOADED_RADIUS / (p.FNOMIN * p.LFZO) * (1 - p.PPZ1 * dpi) * p.LTR)
    dt = named("dt", scale * fz * (p.QDZ1 + p.QDZ2 * dfz) * (1 + gamma * (p.QDZ3 + p.QDZ4 * gamma)))
    skew = (p.QEZ4 + p.QEZ5 * gamma) * 2 / sp.pi * sp.atan(bt * p.QCZ1 * alpha_t)
    et = named("et", minimum((p.QEZ1 + dfz * (p.QEZ2 + p.QEZ3 * dfz)) * (1 + skew), 1))
    angle = shape("trail", bt, p.QCZ1, et, equivalent("alpha_t_equivalent", alpha_t))
    trail = named("trail", dt * sp.cos(angle) * cos_alpha)

    alpha_r = alpha + y.horizontal_shift + y.vertical_shift * per_stiffness(y.stiffness)
    alpha_r = equivalent("alpha_r_equivalent", named("alpha_r", alpha_r))
    camber_moment = (p.QDZ8 + p.QDZ9 * dfz) * (1 + p.PPZ2 * dpi)
    camber_moment += (p.QDZ10 + p.QDZ11 * dfz) * magnitude(gamma)
    per_load = (p.QDZ6 + p.QDZ7 * dfz) * p.LRES + camber_moment * gamma * p.LKZC
    dr = named("dr", fz * p.UNLOADED_RADIUS * at.grip_y * per_load)
    br = named("br", p.QBZ9 * sharpness + p.QBZ10 * y.b * y.c)
    return trail, named("residual_moment", dr * sp.cos(sp.atan(br * alpha_r)) * cos_alpha)


def _overturning_moment(p: Shared, at: Condition, fy: Expr) -> Expr:
    gamma = at.gamma
    load, side = named("load_ratio", at.fz / p.FNOMIN), named("side_ratio", fy / p.FNOMIN)
    lean = p.QSX2 * (1 + p.PPMX1 * at.dpi) + p.QSX12 * magnitude(gamma)
    lean -= p.QSX10 * sp.atan(p.QSX11 * load)
    fading = named("mx_fading", sp.cos(p.QSX5 * sp.atan((p.QSX6 * load) ** 2)))
    wave = named("mx_wave", sp.sin(p.QSX7 * gamma + p.QSX8 * sp.atan(p.QSX9 * side)))
    shift = named(
        "mx_shift", p.QSX1 * p.LVMX - lean * gamma + p.QSX3 * side + p.QSX4 * fading * wave
    )
    return p.UNLOADED_RADIUS * p.LMX * (at.fz * shift + fy * (p.QSX13 + p.QSX14 * magnitude(gamma)))


def _rolling_moment(p: Shared, at: Condition, fz: Expr, drive: Expr, speed: Expr) -> Expr:
    """Rolling forward, and at the true load: the measured range does not cap a resistance."""
    pace = named("pace", speed / p.LONGVL)
    load = named("true_load_ratio", maximum(fz, 0) / p.FNOMIN)
    resistance = p.QSY1 + p.QSY2 * drive / p.FNOMIN + p.QSY3 * pace + p.QSY4 * pace**4
    if isinstance(p, Mf61):
        resistance += (p.QSY5 + p.QSY6 * load) * at.gamma**2
        # Below the measured loads the power law gives way to a straight line through zero.
        measured = maximum(load, maximum(p.FZMIN, p.FNOMIN / 100) / p.FNOMIN)
        power = (p.QSY7 - 1) * sp.log(measured) + p.QSY8 * sp.log(1 + at.dpi)
        resistance *= sp.exp(named("my_power", power))
    return -p.UNLOADED_RADIUS * p.FNOMIN * p.LMY * load * named("resistance", resistance)


def wrench(
    p: Shared,
    at: Condition,
    fz: Expr,
    kappa: Expr,
    alpha: Expr,
    speed: Expr,
    direction: Expr,
    fitted: bool,
) -> dict[str, Expr]:
    x, y = longitudinal_curve(p, at), lateral_curve(p, at)
    # In 6.x the trail acts on the side force of the upright tire.
    upright = (
        lateral_curve(p, replace(at, gamma=sp.S.Zero), "_upright") if isinstance(p, Mf61) else y
    )
    combine = fitted_combination if fitted else resultant_combination
    fx, (slip_fy, trailing_fy), induced = combine(p, at, x, [y, upright], kappa, alpha)
    fx, fy = named("fx", fx), named("fy", slip_fy + induced)

    trail, residual = _aligning_parts(p, at, x, y, kappa, alpha)
    offset = p.SSZ1 + p.SSZ2 * fy / p.FNOMIN + (p.SSZ3 + p.SSZ4 * at.dfz) * at.gamma * p.LGAZ
    arm = named("fx_arm", p.UNLOADED_RADIUS * offset * p.LS)
    return {
        "fx": fx,
        "fy": fy,
        "mx": named("mx", _overturning_moment(p, at, fy)),
        "my": named("my", _rolling_moment(p, at, fz, direction * fx, speed)),
        "mz": named("mz", direction * (residual - trail * trailing_fy) + arm * fx),
    }


def characteristics_at(p: Shared, at: Condition) -> tuple[Expr, ...]:
    curves = longitudinal_curve(p, at), lateral_curve(p, at)
    return tuple(v for c in curves for v in (c.stiffness, c.b, c.c, c.d, minimum(c.e, 1)))

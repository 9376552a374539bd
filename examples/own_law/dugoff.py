"""Dugoff's tire: uniform pressure, and friction that falls with the sliding speed."""

from roadhold.derive.codegen import (
    magnitude,
    maximum,
    named,
    nonnegative,
    norm,
    parameters,
    positive,
    select,
)


@parameters
class Dugoff:
    """Stiffnesses that do not change with load."""

    slip_stiffness = positive("N", "Fx per unit of kappa", typical=80e3)
    cornering_stiffness = positive("N/rad", "-Fy per unit of alpha", typical=60e3)
    mu = positive("1", "friction at rest", typical=1.1)
    fade = nonnegative("s/m", "share of friction lost per sliding speed", 0, typical=0.01)


def forces(p: Dugoff, fz, kappa, tan_alpha, speed):
    sliding_speed = named("sliding_speed", speed * norm(kappa, tan_alpha))
    grip = named("grip", p.mu * fz * maximum(1 - p.fade * sliding_speed, 0.5))
    fx, fy = p.slip_stiffness * kappa, -p.cornering_stiffness * tan_alpha
    demand = named("demand", norm(fx, fy))
    rolling = named("rolling", maximum(magnitude(1 + kappa), 1e-6))
    adhesion = named("adhesion", grip * rolling / (2 * demand))  # 1 or more: nothing slides
    scale = named("scale", select(adhesion < 1, grip / demand * (1 - adhesion / 2), 1 / rolling))
    return {"fx": scale * fx, "fy": scale * fy}

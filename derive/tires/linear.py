"""A linear tire, cut off at the friction ellipse so that it can skid and park."""

import sympy as sp

from roadhold.derive.codegen import (
    Expr,
    kernel,
    maximum,
    minimum,
    named,
    nonnegative,
    norm,
    parameters,
    positive,
)
from roadhold.derive.quantities import Direction, Friction, Inclination, Load, Slip
from roadhold.derive.tires.conventions import OUTPUTS, SINGULAR, road_friction


@parameters
class Linear:
    """Stiffnesses that do not change with load."""

    slip_stiffness = positive("N", "Fx per unit of kappa", typical=3e4)
    cornering_stiffness = positive("N/rad", "-Fy per unit of tan(alpha)", typical=2e4)
    camber_thrust = nonnegative("1/rad", "-Fy per unit of load and inclination", 0, typical=0.8)
    trail = nonnegative("m", "pneumatic trail", 0, typical=0.03)
    mu = positive("1", "friction coefficient, which caps the force", 1)


@kernel(OUTPUTS, SINGULAR, jacobians=["inputs", "parameters"])
def forces(
    p: Linear,
    fz: Load,
    kappa: Slip,
    tan_alpha: Slip,
    gamma: Inclination,
    direction: Direction,
    mu_long: Friction,
    mu_lat: Friction,
) -> tuple[Expr, ...]:
    """Exactly linear within the ellipse. On it, the force turns toward the slip's direction."""
    road_x, road_y = road_friction(mu_long, mu_lat)

    def size(name: str, force: Expr) -> Expr:
        return named(name, norm(force[0] / road_x, force[1] / road_y))

    side_force = -p.cornering_stiffness * tan_alpha - p.camber_thrust * fz * gamma
    elastic = named("elastic", sp.Matrix([p.slip_stiffness * kappa, side_force]))
    sliding = sp.sqrt(p.slip_stiffness * p.cornering_stiffness) * sp.Matrix([kappa, -tan_alpha])
    grip, demand = named("grip", p.mu * maximum(fz, 0)), size("demand", elastic)
    holding = named("holding", minimum(1, grip / demand) ** 2)
    aim = named("aim", holding * elastic + (1 - holding) * sliding)
    fx, fy = named("force", aim * named("cut", minimum(demand, grip) / size("aim_size", aim)))
    return fx, fy, -direction * p.trail * holding * fy

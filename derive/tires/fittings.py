"""What is fitted around any force law: road friction, rolling resistance and the belt's lag."""

from typing import Annotated

from roadhold.derive.codegen import (
    Expr,
    Quantity,
    kernel,
    magnitude,
    maximum,
    minimum,
    named,
    parameters,
    positive,
)
from roadhold.derive.quantities import Friction, Load, Radius, Slip, Speed
from roadhold.derive.tires.conventions import road_friction

SlipStiffness = Annotated[Expr, Quantity("N", -1e5, 1e5)]


@kernel(
    {"kappa": "1", "tan_alpha": "1", "speed": "m/s", "road_x": "1", "road_y": "1"},
    finite_at=[{"kappa": -1}, {"kappa": -10}, {"kappa": 10}, {"mu_long": 0, "mu_lat": 0}],
)
def similar_slip(
    kappa: Slip, tan_alpha: Slip, speed: Speed, mu_long: Friction, mu_lat: Friction
) -> tuple[Expr, ...]:
    """Where to read a law that knows one road only, and what to multiply its forces by.

    The theoretical slip is divided by the friction and the sliding speed is kept. So the peak
    moves, the stiffness stays, and a locked wheel is still read as locked.
    """
    road_x, road_y = road_friction(mu_long, mu_lat)
    braked = maximum(kappa, -1)
    # No kappa has a theoretical slip above 1, so hard drive on a slippery road needs the floor.
    divisor = named("divisor", maximum(road_x * (1 + braked) - braked, minimum(road_x, 1) / 2))
    return kappa / divisor, tan_alpha * road_x / (road_y * divisor), speed * divisor, road_x, road_y


@kernel({"my": "N m"})
def rolling_moment(
    coefficient: Annotated[Expr, Quantity("1", 0, 0.03)], fz: Load, re: Radius
) -> Expr:
    """The moment that holds a wheel, rolling forward, back by `coefficient` times its load."""
    return -coefficient * fz * re


@parameters
class Belt:
    """Stiffness of the standing tire, from the rim to the road."""

    x = positive("N/m", "longitudinal", typical=3e5)
    y = positive("N/m", "lateral", typical=1.5e5)


@kernel({"x": "m", "y": "m"})
def belt_lengths(p: Belt, along: SlipStiffness, across: SlipStiffness) -> tuple[Expr, Expr]:
    """Relaxation lengths of the belt's spring in series with these slip stiffnesses."""
    return magnitude(along) / p.x, magnitude(across) / p.y

# Generated from derive/tires/mf96.py by regenerate-model. Do not edit.
"""The Magic Formula with constant B, C, D and E, load sensitivity and a trail.

This is the four-coefficient curve, not the full 1996 coefficient set.
"""

from typing import NamedTuple

import numpy as np

from roadhold.generated.support import NonNegative, Positive, Real, Vector, batched


class Mf96(NamedTuple):
    """One curve for each axis."""

    Fz0: Positive  # [N] nominal load
    Bx: Positive  # [1] longitudinal stiffness factor
    Cx: Positive  # [1] longitudinal shape factor
    Dx: Positive  # [1] longitudinal friction at the nominal load
    Ex: Real  # [1] longitudinal curvature factor
    By: Positive  # [1/rad] lateral stiffness factor
    Cy: Positive  # [1] lateral shape factor
    Dy: Positive  # [1] lateral friction at the nominal load
    Ey: Real  # [1] lateral curvature factor
    k_load: NonNegative = 0.0  # [1] share of friction lost for each Fz0 of load
    camber_thrust: NonNegative = 0.0  # [1/rad] -Fy per unit of load and inclination
    trail: NonNegative = 0.0  # [m] pneumatic trail at zero slip
    trail_slip: Positive = 0.05  # [1] slip at which the trail has fallen to 71%


class ForcesResult(NamedTuple):
    """What `forces` returns."""

    fx: Real  # [N]
    fy: Real  # [N]
    mz: Real  # [N m]


def forces(
    p: Mf96,
    fz: Real,  # [N]
    kappa: Real,  # [1]
    tan_alpha: Real,  # [1]
    gamma: Real,  # [rad]
    direction: Real,  # [1]
    mu_long: Real,  # [1]
    mu_lat: Real,  # [1]
) -> ForcesResult:
    """Each curve is read at the resultant slip, and shared out by the slip's direction."""
    # Terms of the parameters alone
    c0 = 1.0 / p.Fz0
    c1 = p.camber_thrust / (p.By * p.Cy * p.Dy)
    c2 = 1.0 / (p.trail_slip * p.trail_slip)

    road_x = np.maximum(mu_long, 1e-06)
    road_y = np.maximum(mu_lat, 1e-06)
    load = fz * np.maximum(1.0 - p.k_load * (c0 * fz - 1.0), 0.3)
    lateral_slip = tan_alpha + c1 * gamma
    slip = np.sqrt(1e-24 + kappa * kappa + lateral_slip * lateral_slip)
    x_bx = p.Bx * slip / road_x
    minus_x_angle = p.Cx * np.arctan(p.Ex * (x_bx - np.arctan(x_bx)) - x_bx)
    y_bx = p.By * np.arctan(slip) / road_y
    minus_y_angle = p.Cy * np.arctan(p.Ey * (y_bx - np.arctan(y_bx)) - y_bx)
    fx = p.Dx * kappa * load * road_x * np.sin(-minus_x_angle) / slip
    minus_fy = p.Dy * lateral_slip * load * road_y * np.sin(-minus_y_angle) / slip
    trail = p.trail / np.sqrt(1.0 + c2 * (slip * slip) / (road_y * road_y))
    t0 = direction * minus_fy * trail
    _result = ForcesResult(
        fx=fx,
        fy=-minus_fy,
        mz=t0,
    )
    return batched(_result, fz, kappa, tan_alpha, gamma, direction, mu_long, mu_lat)


def forces_jacobian(
    p: Mf96,
    fz: Real,  # [N]
    kappa: Real,  # [1]
    tan_alpha: Real,  # [1]
    gamma: Real,  # [rad]
    direction: Real,  # [1]
    mu_long: Real,  # [1]
    mu_lat: Real,  # [1]
) -> tuple[ForcesResult, tuple[Vector, ...]]:
    """`forces` and its exact Jacobian.

    There is a row for each output, and a column for each of
    fz, kappa, tan_alpha, gamma, direction, mu_long, mu_lat
    """
    # Terms of the parameters alone
    c0 = 1.0 / p.Fz0
    c1 = p.camber_thrust / (p.By * p.Cy * p.Dy)
    c2 = 1.0 / (p.trail_slip * p.trail_slip)

    road_x = np.maximum(mu_long, 1e-06)
    road_y = np.maximum(mu_lat, 1e-06)
    t0 = 1.0 - p.k_load * (c0 * fz - 1.0)
    t1 = np.maximum(t0, 0.3)
    load = fz * t1
    lateral_slip = tan_alpha + c1 * gamma
    slip = np.sqrt(1e-24 + kappa * kappa + lateral_slip * lateral_slip)
    x_bx = p.Bx * slip / road_x
    t2 = p.Ex * (x_bx - np.arctan(x_bx)) - x_bx
    minus_x_angle = p.Cx * np.arctan(t2)
    y_bx = p.By * np.arctan(slip) / road_y
    t3 = p.Ey * (y_bx - np.arctan(y_bx)) - y_bx
    minus_y_angle = p.Cy * np.arctan(t3)
    t4 = np.sin(-minus_x_angle)
    t5 = p.Dx * kappa
    t6 = t5 * load
    t7 = t6 * road_x
    fx = t7 * t4 / slip
    t8 = np.sin(-minus_y_angle)
    t9 = p.Dy * lateral_slip
    t10 = t9 * load
    t11 = t10 * road_y
    minus_fy = t11 * t8 / slip
    t12 = road_y * road_y
    t13 = slip * slip
    t14 = c2 * t13 / t12
    t15 = np.sqrt(1.0 + t14)
    trail = p.trail / t15
    t16 = direction * minus_fy
    t17 = 1.0 / slip
    t18 = t17 * t4
    t19 = t18 * road_x
    t20 = t19 * t5
    t21 = t17 * t7 * np.cos(minus_x_angle) * p.Cx * (1.0 / (1.0 + t2 * t2))
    t22 = t21 * p.Ex
    t23 = (t21 - t22 + t22 * (1.0 / (1.0 + x_bx * x_bx))) * (1.0 / road_x)
    t24 = 0.5 / slip
    t25 = (t23 * p.Bx - t17 * fx) * t24
    t26 = t25 * lateral_slip
    t27 = t26 + t26
    t28 = t25 * kappa
    t29 = t19 * load * p.Dx + t28 + t28
    t30 = t0 >= 0.3
    t31 = t20 * t1 - np.where(t30, t20 * fz, 0.0) * p.k_load * c0
    t32 = np.where(mu_long >= 1e-06, t18 * t6 - t23 * x_bx, 0.0)
    t33 = t17 * t8
    t34 = t33 * road_y
    t35 = t34 * t9
    t36 = np.cos(minus_y_angle)
    t37 = 1.0 / (1.0 + t3 * t3)
    t38 = t17 * t11 * t36 * p.Cy * t37
    t39 = t38 * p.Ey
    t40 = 1.0 / (1.0 + y_bx * y_bx)
    t41 = 1.0 / road_y
    t42 = (t39 - t38 - t39 * t40) * t41
    t43 = 1.0 / (1.0 + t13)
    t44 = (t17 * minus_fy + t42 * p.By * t43) * t24
    t45 = t44 * lateral_slip
    t46 = t45 - t34 * load * p.Dy + t45
    t47 = t44 * kappa
    t48 = -t35 * t1 - np.where(t30, -t35 * fz, 0.0) * p.k_load * c0
    t49 = mu_lat >= 1e-06
    t50 = np.where(t49, -t33 * t10 - t42 * y_bx, 0.0)
    t51 = t16 * (1.0 / t15) * trail * (0.5 / t15) * (1.0 / t12)
    t52 = t51 * c2 * slip
    t53 = t51 * t14 * road_y
    t54 = trail * direction * t17
    t55 = t54 * t8
    t56 = t55 * road_y
    t57 = t56 * t9
    t58 = t54 * t11 * t36 * p.Cy * t37
    t59 = t58 * p.Ey
    t60 = (t58 - t59 + t59 * t40) * t41
    t61 = (-t52 - t52 - t54 * minus_fy + t60 * p.By * t43) * t24
    t62 = t61 * lateral_slip
    t63 = t56 * load * p.Dy + t62 + t62
    t64 = t61 * kappa
    t65 = t57 * t1 - np.where(t30, t57 * fz, 0.0) * p.k_load * c0
    t66 = np.where(t49, t53 + t53 + t55 * t10 - t60 * y_bx, 0.0)
    _result = ForcesResult(
        fx=fx,
        fy=-minus_fy,
        mz=t16 * trail,
    )
    _jacobian = (
        (
            t31, t29, t27, t27 * c1, 0.0, t32, 0.0,
        ),
        (
            t48, t47 + t47, t46, t46 * c1, 0.0, 0.0, t50,
        ),
        (
            t65, t64 + t64, t63, t63 * c1, trail * minus_fy, 0.0, t66,
        ),
    )
    return batched((_result, _jacobian), fz, kappa, tan_alpha, gamma, direction, mu_long, mu_lat)


def forces_parameter_jacobian(
    p: Mf96,
    fz: Real,  # [N]
    kappa: Real,  # [1]
    tan_alpha: Real,  # [1]
    gamma: Real,  # [rad]
    direction: Real,  # [1]
    mu_long: Real,  # [1]
    mu_lat: Real,  # [1]
) -> tuple[ForcesResult, tuple[Vector, ...]]:
    """`forces` and its exact Jacobian.

    There is a row for each output, and a column for each of
    p.Fz0, p.Bx, p.Cx, p.Dx, p.Ex, p.By, p.Cy, p.Dy, p.Ey, p.k_load, p.camber_thrust, p.trail,
    p.trail_slip
    """
    # Terms of the parameters alone
    c0 = 1.0 / p.Fz0
    c1 = p.By * p.Cy
    c2 = c1 * p.Dy
    c3 = p.camber_thrust / c2
    c4 = 1.0 / (p.trail_slip * p.trail_slip)
    c5 = 1.0 / c2

    road_x = np.maximum(mu_long, 1e-06)
    road_y = np.maximum(mu_lat, 1e-06)
    t0 = c0 * fz - 1.0
    t1 = 1.0 - p.k_load * t0
    load = fz * np.maximum(t1, 0.3)
    lateral_slip = tan_alpha + c3 * gamma
    slip = np.sqrt(1e-24 + kappa * kappa + lateral_slip * lateral_slip)
    x_bx = p.Bx * slip / road_x
    t2 = x_bx - np.arctan(x_bx)
    t3 = p.Ex * t2 - x_bx
    t4 = np.arctan(t3)
    minus_x_angle = p.Cx * t4
    t5 = np.arctan(slip)
    y_bx = p.By * t5 / road_y
    t6 = y_bx - np.arctan(y_bx)
    t7 = p.Ey * t6 - y_bx
    t8 = np.arctan(t7)
    minus_y_angle = p.Cy * t8
    t9 = np.sin(-minus_x_angle)
    t10 = p.Dx * kappa
    t11 = t10 * load * road_x
    fx = t11 * t9 / slip
    t12 = np.sin(-minus_y_angle)
    t13 = p.Dy * lateral_slip
    t14 = t13 * load * road_y
    minus_fy = t14 * t12 / slip
    t15 = road_y * road_y
    t16 = slip * slip
    t17 = np.sqrt(1.0 + c4 * t16 / t15)
    trail = p.trail / t17
    t18 = direction * minus_fy
    t19 = 1.0 / slip
    t20 = t19 * t9 * road_x
    t21 = t19 * t11 * np.cos(minus_x_angle)
    t22 = t21 * p.Cx * (1.0 / (1.0 + t3 * t3))
    t23 = t22 * p.Ex
    t24 = (t22 - t23 + t23 * (1.0 / (1.0 + x_bx * x_bx))) * (1.0 / road_x)
    t25 = 0.5 / slip
    t26 = (t24 * p.Bx - t19 * fx) * t25 * lateral_slip
    t27 = t1 >= 0.3
    t28 = np.where(t27, t20 * t10 * fz, 0.0)
    t29 = t19 * t12 * road_y
    t30 = t29 * load
    t31 = np.cos(minus_y_angle)
    t32 = t19 * t14 * t31
    t33 = 1.0 / (1.0 + t7 * t7)
    t34 = t32 * p.Cy * t33
    t35 = t34 * p.Ey
    t36 = 1.0 / (1.0 + y_bx * y_bx)
    t37 = 1.0 / road_y
    t38 = (t35 - t34 - t35 * t36) * t37
    t39 = 1.0 / (1.0 + t16)
    t40 = (t19 * minus_fy + t38 * p.By * t39) * t25 * lateral_slip
    t41 = np.where(t27, -t29 * t13 * fz, 0.0)
    t42 = t18 * (1.0 / t17)
    t43 = t42 * trail * (0.5 / t17) * (1.0 / t15)
    t44 = t43 * c4 * slip
    t45 = trail * direction * t19
    t46 = t45 * t12 * road_y
    t47 = t46 * load
    t48 = t45 * t14 * t31
    t49 = t48 * p.Cy * t33
    t50 = t49 * p.Ey
    t51 = (t49 - t50 + t50 * t36) * t37
    t52 = (-t44 - t44 - t45 * minus_fy + t51 * p.By * t39) * t25 * lateral_slip
    t53 = np.where(t27, t46 * t13 * fz, 0.0)
    t54 = (t26 + t26) * gamma * c5
    t55 = t54 * c3
    t56 = t55 * p.Dy
    t57 = t28 * p.k_load * fz * c0 * c0
    t58 = (t40 - t30 * p.Dy + t40) * gamma * c5
    t59 = t58 * c3
    t60 = t59 * p.Dy
    t61 = -t30 * lateral_slip - t59 * c1
    t62 = t41 * p.k_load * fz * c0 * c0
    t63 = t43 * t16 * c4 * c4 * p.trail_slip
    t64 = (t47 * p.Dy + t52 + t52) * gamma * c5
    t65 = t64 * c3
    t66 = t65 * p.Dy
    t67 = t47 * lateral_slip - t65 * c1
    t68 = t53 * p.k_load * fz * c0 * c0
    _result = ForcesResult(
        fx=fx,
        fy=-minus_fy,
        mz=t18 * trail,
    )
    _jacobian = (
        (
            t57, t24 * slip, -t21 * t4, t20 * load * kappa, -t22 * t2, -t56 * p.Cy, -t56 * p.By,
            -t55 * c1, 0.0, -t28 * t0, t54, 0.0, 0.0,
        ),
        (
            t62, 0.0, 0.0, 0.0, 0.0, t38 * t5 - t60 * p.Cy, t32 * t8 - t60 * p.By, t61, t34 * t6,
            -t41 * t0, t58, 0.0, 0.0,
        ),
        (
            t68, 0.0, 0.0, 0.0, 0.0, t51 * t5 - t66 * p.Cy, -t48 * t8 - t66 * p.By, t67, -t49 * t6,
            -t53 * t0, t64, t42, t63 + t63,
        ),
    )
    return batched((_result, _jacobian), fz, kappa, tan_alpha, gamma, direction, mu_long, mu_lat)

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
    t0 = lateral_slip * lateral_slip
    slip = np.sqrt(1e-24 + kappa * kappa + t0)
    x_bx = p.Bx * slip / road_x
    minus_x_angle = p.Cx * np.arctan(p.Ex * (x_bx - np.arctan(x_bx)) - x_bx)
    y_bx = p.By * np.arctan(slip) / road_y
    minus_y_angle = p.Cy * np.arctan(p.Ey * (y_bx - np.arctan(y_bx)) - y_bx)
    along = p.Dx * road_x * np.sin(-minus_x_angle)
    across = p.Dy * road_y * np.sin(-minus_y_angle)
    t1 = np.minimum(np.maximum(slip, 0.0), 1.0)
    t2 = 1.0 + (3.0 - 2.0 * t1) * (across / np.maximum(along, 1e-09) - 1.0) * (t1 * t1)
    turned = kappa * t2
    per_slip = load / np.sqrt(1e-24 + t0 + turned * turned)
    minus_fy = across * lateral_slip * per_slip
    trail = p.trail / np.sqrt(1.0 + c2 * (slip * slip) / (road_y * road_y))
    t3 = along * per_slip * turned
    t4 = direction * minus_fy * trail
    _result = ForcesResult(
        fx=t3,
        fy=-minus_fy,
        mz=t4,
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
    t2 = lateral_slip * lateral_slip
    slip = np.sqrt(1e-24 + kappa * kappa + t2)
    x_bx = p.Bx * slip / road_x
    t3 = p.Ex * (x_bx - np.arctan(x_bx)) - x_bx
    minus_x_angle = p.Cx * np.arctan(t3)
    y_bx = p.By * np.arctan(slip) / road_y
    t4 = p.Ey * (y_bx - np.arctan(y_bx)) - y_bx
    minus_y_angle = p.Cy * np.arctan(t4)
    t5 = np.sin(-minus_x_angle)
    t6 = p.Dx * road_x
    along = t6 * t5
    t7 = np.sin(-minus_y_angle)
    t8 = p.Dy * road_y
    across = t8 * t7
    t9 = np.maximum(slip, 0.0)
    t10 = np.minimum(t9, 1.0)
    t11 = 3.0 - 2.0 * t10
    t12 = np.maximum(along, 1e-09)
    t13 = across / t12
    t14 = t13 - 1.0
    t15 = t10 * t10
    t16 = t11 * t14
    t17 = 1.0 + t16 * t15
    turned = kappa * t17
    t18 = np.sqrt(1e-24 + t2 + turned * turned)
    per_slip = load / t18
    t19 = across * lateral_slip
    minus_fy = t19 * per_slip
    t20 = road_y * road_y
    t21 = slip * slip
    t22 = c2 * t21 / t20
    t23 = np.sqrt(1.0 + t22)
    trail = p.trail / t23
    t24 = along * per_slip
    t25 = direction * minus_fy
    t26 = 1.0 / t18
    t27 = turned * along * t26
    t28 = 0.5 / t18
    t29 = t27 * per_slip * t28
    t30 = t29 * turned
    t31 = t24 - t30 - t30
    t32 = t31 * kappa
    t33 = t32 * t15
    t34 = t32 * t16 * t10
    t35 = 1.0 / t12
    t36 = t33 * t11 * t35
    t37 = along >= 1e-09
    t38 = turned * per_slip + np.where(t37, -t36 * t13, 0.0)
    t39 = t9 <= 1.0
    t40 = slip >= 0.0
    t41 = np.cos(minus_y_angle)
    t42 = np.cos(minus_x_angle)
    t43 = 1.0 / (1.0 + t4 * t4)
    t44 = t36 * t8 * t41 * p.Cy * t43
    t45 = t44 * p.Ey
    t46 = 1.0 / (1.0 + y_bx * y_bx)
    t47 = 1.0 / road_y
    t48 = (t44 - t45 + t45 * t46) * t47
    t49 = 1.0 / (1.0 + t21)
    t50 = np.where(t40, np.where(t39, t34 + t34 - t33 * t14 * 2.0, 0.0), 0.0)
    t51 = 1.0 / (1.0 + t3 * t3)
    t52 = t38 * t6 * t42 * p.Cx * t51
    t53 = t52 * p.Ex
    t54 = 1.0 / (1.0 + x_bx * x_bx)
    t55 = 1.0 / road_x
    t56 = (t52 - t53 + t53 * t54) * t55
    t57 = 0.5 / slip
    t58 = (t50 + t48 * p.By * t49 + t56 * p.Bx) * t57
    t59 = (t58 - t29) * lateral_slip
    t60 = t59 + t59
    t61 = t58 * kappa
    t62 = t0 >= 0.3
    t63 = t27 * t1 - np.where(t62, t27 * fz, 0.0) * p.k_load * c0
    t64 = mu_lat >= 1e-06
    t65 = np.where(t64, t36 * t7 * p.Dy - t48 * y_bx, 0.0)
    t66 = mu_long >= 1e-06
    t67 = np.where(t66, t38 * t5 * p.Dx - t56 * x_bx, 0.0)
    t68 = t19 * t26
    t69 = t68 * per_slip * t28
    t70 = t69 * turned
    t71 = t70 + t70
    t72 = t71 * kappa
    t73 = t72 * t15
    t74 = t72 * t16 * t10
    t75 = t73 * t11 * t35
    t76 = t75 - per_slip * lateral_slip
    t77 = np.where(t37, -t75 * t13, 0.0)
    t78 = t76 * t8 * t41 * p.Cy * t43
    t79 = t78 * p.Ey
    t80 = (t78 - t79 + t79 * t46) * t47
    t81 = np.where(t40, np.where(t39, t74 + t74 - t73 * t14 * 2.0, 0.0), 0.0)
    t82 = t77 * t6 * t42 * p.Cx * t51
    t83 = t82 * p.Ex
    t84 = (t82 - t83 + t83 * t54) * t55
    t85 = (t81 + t80 * p.By * t49 + t84 * p.Bx) * t57
    t86 = (t69 + t85) * lateral_slip
    t87 = t86 - per_slip * across + t86
    t88 = t85 * kappa
    t89 = -t68 * t1 - np.where(t62, -t68 * fz, 0.0) * p.k_load * c0
    t90 = np.where(t64, t76 * t7 * p.Dy - t80 * y_bx, 0.0)
    t91 = np.where(t66, t77 * t5 * p.Dx - t84 * x_bx, 0.0)
    t92 = trail * direction
    t93 = t25 * (1.0 / t23) * trail * (0.5 / t23) * (1.0 / t20)
    t94 = t93 * c2 * slip
    t95 = t93 * t22 * road_y
    t96 = t92 * per_slip
    t97 = t92 * t19 * t26
    t98 = t97 * per_slip * t28
    t99 = t98 * turned
    t100 = -t99 - t99
    t101 = t100 * kappa
    t102 = t101 * t15
    t103 = t101 * t16 * t10
    t104 = t102 * t11 * t35
    t105 = t96 * lateral_slip + t104
    t106 = np.where(t37, -t104 * t13, 0.0)
    t107 = t105 * t8 * t41 * p.Cy * t43
    t108 = t107 * p.Ey
    t109 = (t107 - t108 + t108 * t46) * t47
    t110 = -t94 - t94 + np.where(t40, np.where(t39, t103 + t103 - t102 * t14 * 2.0, 0.0), 0.0)
    t111 = t106 * t6 * t42 * p.Cx * t51
    t112 = t111 * p.Ex
    t113 = (t111 - t112 + t112 * t54) * t55
    t114 = (t110 + t109 * p.By * t49 + t113 * p.Bx) * t57
    t115 = (t114 - t98) * lateral_slip
    t116 = t96 * across + t115 + t115
    t117 = t114 * kappa
    t118 = t97 * t1 - np.where(t62, t97 * fz, 0.0) * p.k_load * c0
    t119 = np.where(t64, t95 + t95 + t105 * t7 * p.Dy - t109 * y_bx, 0.0)
    t120 = np.where(t66, t106 * t5 * p.Dx - t113 * x_bx, 0.0)
    _result = ForcesResult(
        fx=t24 * turned,
        fy=-minus_fy,
        mz=t25 * trail,
    )
    _jacobian = (
        (
            t63, t31 * t17 + t61 + t61, t60, t60 * c1, 0.0, t67, t65,
        ),
        (
            t89, t71 * t17 + t88 + t88, t87, t87 * c1, 0.0, t91, t90,
        ),
        (
            t118, t100 * t17 + t117 + t117, t116, t116 * c1, trail * minus_fy, t120, t119,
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
    t2 = lateral_slip * lateral_slip
    slip = np.sqrt(1e-24 + kappa * kappa + t2)
    x_bx = p.Bx * slip / road_x
    t3 = x_bx - np.arctan(x_bx)
    t4 = p.Ex * t3 - x_bx
    t5 = np.arctan(t4)
    minus_x_angle = p.Cx * t5
    t6 = np.arctan(slip)
    y_bx = p.By * t6 / road_y
    t7 = y_bx - np.arctan(y_bx)
    t8 = p.Ey * t7 - y_bx
    t9 = np.arctan(t8)
    minus_y_angle = p.Cy * t9
    t10 = np.sin(-minus_x_angle)
    t11 = p.Dx * road_x
    along = t11 * t10
    t12 = np.sin(-minus_y_angle)
    t13 = p.Dy * road_y
    across = t13 * t12
    t14 = np.maximum(slip, 0.0)
    t15 = np.minimum(t14, 1.0)
    t16 = 3.0 - 2.0 * t15
    t17 = np.maximum(along, 1e-09)
    t18 = across / t17
    t19 = t18 - 1.0
    t20 = t15 * t15
    t21 = t16 * t19
    turned = kappa * (1.0 + t21 * t20)
    t22 = np.sqrt(1e-24 + t2 + turned * turned)
    per_slip = load / t22
    t23 = across * lateral_slip
    minus_fy = t23 * per_slip
    t24 = road_y * road_y
    t25 = slip * slip
    t26 = np.sqrt(1.0 + c4 * t25 / t24)
    trail = p.trail / t26
    t27 = along * per_slip
    t28 = direction * minus_fy
    t29 = 1.0 / t22
    t30 = turned * along * t29
    t31 = 0.5 / t22
    t32 = t30 * per_slip * t31
    t33 = t32 * turned
    t34 = (t27 - t33 - t33) * kappa
    t35 = t34 * t20
    t36 = t34 * t21 * t15
    t37 = 1.0 / t17
    t38 = t35 * t16 * t37
    t39 = along >= 1e-09
    t40 = turned * per_slip + np.where(t39, -t38 * t18, 0.0)
    t41 = t14 <= 1.0
    t42 = slip >= 0.0
    t43 = np.cos(minus_y_angle)
    t44 = t38 * t13 * t43
    t45 = np.cos(minus_x_angle)
    t46 = t40 * t11 * t45
    t47 = 1.0 / (1.0 + t8 * t8)
    t48 = t44 * p.Cy * t47
    t49 = t48 * p.Ey
    t50 = 1.0 / (1.0 + y_bx * y_bx)
    t51 = 1.0 / road_y
    t52 = (t48 - t49 + t49 * t50) * t51
    t53 = 1.0 / (1.0 + t25)
    t54 = np.where(t42, np.where(t41, t36 + t36 - t35 * t19 * 2.0, 0.0), 0.0)
    t55 = 1.0 / (1.0 + t4 * t4)
    t56 = t46 * p.Cx * t55
    t57 = t56 * p.Ex
    t58 = 1.0 / (1.0 + x_bx * x_bx)
    t59 = 1.0 / road_x
    t60 = (t56 - t57 + t57 * t58) * t59
    t61 = 0.5 / slip
    t62 = ((t54 + t52 * p.By * t53 + t60 * p.Bx) * t61 - t32) * lateral_slip
    t63 = t1 >= 0.3
    t64 = np.where(t63, t30 * fz, 0.0)
    t65 = t23 * t29
    t66 = t65 * per_slip * t31
    t67 = t66 * turned
    t68 = (t67 + t67) * kappa
    t69 = t68 * t20
    t70 = t68 * t21 * t15
    t71 = t69 * t16 * t37
    t72 = t71 - per_slip * lateral_slip
    t73 = np.where(t39, -t71 * t18, 0.0)
    t74 = t72 * t13 * t43
    t75 = t73 * t11 * t45
    t76 = t74 * p.Cy * t47
    t77 = t76 * p.Ey
    t78 = (t76 - t77 + t77 * t50) * t51
    t79 = np.where(t42, np.where(t41, t70 + t70 - t69 * t19 * 2.0, 0.0), 0.0)
    t80 = t75 * p.Cx * t55
    t81 = t80 * p.Ex
    t82 = (t80 - t81 + t81 * t58) * t59
    t83 = (t66 + (t79 + t78 * p.By * t53 + t82 * p.Bx) * t61) * lateral_slip
    t84 = np.where(t63, -t65 * fz, 0.0)
    t85 = trail * direction
    t86 = t28 * (1.0 / t26)
    t87 = t86 * trail * (0.5 / t26) * (1.0 / t24)
    t88 = t87 * c4 * slip
    t89 = t85 * per_slip
    t90 = t85 * t23 * t29
    t91 = t90 * per_slip * t31
    t92 = t91 * turned
    t93 = (-t92 - t92) * kappa
    t94 = t93 * t20
    t95 = t93 * t21 * t15
    t96 = t94 * t16 * t37
    t97 = t89 * lateral_slip + t96
    t98 = np.where(t39, -t96 * t18, 0.0)
    t99 = t97 * t13 * t43
    t100 = t98 * t11 * t45
    t101 = t99 * p.Cy * t47
    t102 = t101 * p.Ey
    t103 = (t101 - t102 + t102 * t50) * t51
    t104 = -t88 - t88 + np.where(t42, np.where(t41, t95 + t95 - t94 * t19 * 2.0, 0.0), 0.0)
    t105 = t100 * p.Cx * t55
    t106 = t105 * p.Ex
    t107 = (t105 - t106 + t106 * t58) * t59
    t108 = ((t104 + t103 * p.By * t53 + t107 * p.Bx) * t61 - t91) * lateral_slip
    t109 = np.where(t63, t90 * fz, 0.0)
    t110 = (t62 + t62) * gamma * c5
    t111 = t110 * c3
    t112 = t111 * p.Dy
    t113 = t38 * t12 * road_y - t111 * c1
    t114 = t64 * p.k_load * fz * c0 * c0
    t115 = (t83 - per_slip * across + t83) * gamma * c5
    t116 = t115 * c3
    t117 = t116 * p.Dy
    t118 = t72 * t12 * road_y - t116 * c1
    t119 = t84 * p.k_load * fz * c0 * c0
    t120 = t87 * t25 * c4 * c4 * p.trail_slip
    t121 = (t89 * across + t108 + t108) * gamma * c5
    t122 = t121 * c3
    t123 = t122 * p.Dy
    t124 = t97 * t12 * road_y - t122 * c1
    t125 = t109 * p.k_load * fz * c0 * c0
    _result = ForcesResult(
        fx=t27 * turned,
        fy=-minus_fy,
        mz=t28 * trail,
    )
    _jacobian = (
        (
            t114, t60 * slip, -t46 * t5, t40 * t10 * road_x, -t56 * t3, t52 * t6 - t112 * p.Cy, -t44
            * t9 - t112 * p.By, t113, -t48 * t7, -t64 * t0, t110, 0.0, 0.0,
        ),
        (
            t119, t82 * slip, -t75 * t5, t73 * t10 * road_x, -t80 * t3, t78 * t6 - t117 * p.Cy, -t74
            * t9 - t117 * p.By, t118, -t76 * t7, -t84 * t0, t115, 0.0, 0.0,
        ),
        (
            t125, t107 * slip, -t100 * t5, t98 * t10 * road_x, -t105 * t3, t103 * t6 - t123 * p.Cy,
            -t99 * t9 - t123 * p.By, t124, -t101 * t7, -t109 * t0, t121, t86, t120 + t120,
        ),
    )
    return batched((_result, _jacobian), fz, kappa, tan_alpha, gamma, direction, mu_long, mu_lat)

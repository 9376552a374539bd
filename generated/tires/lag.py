# Generated from derive/tires/lag.py by regenerate-model. Do not edit.
"""The carcass between wheel and tread: it delays the slip, and holds a standing car.

The state is the slip that the tread feels, (kappa, tan alpha), and the force law is read at that
slip. With slip velocity u, transport speed V and relaxation length sigma,

    sigma d(state)/dt = u - V state

At speed V = |vx|, so the state settles on the kinematic slip and lags it by sigma. At rest V = 0,
so the state is a deflection and the law is a spring. Nothing is divided by the speed.
"""

from typing import NamedTuple

import numpy as np

from roadhold.generated.support import NonNegative, Positive, Real, Vector, batched


class Lag(NamedTuple):
    """Settings of the carcass lag."""

    bypass: NonNegative = 0.0  # [1] 1 takes the lag away at speed, 0 keeps it


class GivenLengths(NamedTuple):
    """Relaxation lengths that do not change with load."""

    x: Positive  # [m] longitudinal
    y: Positive  # [m] lateral


class FeltSlipResult(NamedTuple):
    """What `felt_slip` returns."""

    kappa: Real  # [1]
    tan_alpha: Real  # [1]
    speed: Real  # [m/s]
    rate_x: Real  # [1/s]
    rate_y: Real  # [1/s]


class AdvanceResult(NamedTuple):
    """What `advance` returns."""

    x: Real  # [1]
    y: Real  # [1]


class SettledResult(NamedTuple):
    """What `settled` returns."""

    x: Real  # [1]
    y: Real  # [1]


class GivenLengthsResult(NamedTuple):
    """What `given_lengths` returns."""

    x: Real  # [m]
    y: Real  # [m]


def felt_slip(
    p: Lag,
    vx: Real,  # [m/s]
    vsx: Real,  # [m/s]
    vsy: Real,  # [m/s]
    x: Real,  # [1]
    y: Real,  # [1]
    length_x: Real,  # [m]
    length_y: Real,  # [m]
) -> FeltSlipResult:
    """The slip and the speed at which to read the force law, and the rates of the state (x, y).

    At low speed a damper beside the carcass spring moves the felt slip toward the kinematic one.
    It does nothing once the state has settled.
    """
    sigma_x = np.maximum(length_x, 0.01)
    sigma_y = np.maximum(length_y, 0.01)
    t0 = np.absolute(vx)
    speed = np.maximum(t0, 0.1 * np.sqrt(1e-24 + vsx * vsx + vsy * vsy))
    slip_size = np.sqrt(1e-24 + x * x + y * y)
    rolling_speed = np.absolute(vx - vsx)
    t1 = np.minimum(np.maximum(50.0 * rolling_speed - 1.0, 0.0), 1.0)
    t2 = np.minimum(np.maximum(4.0 * slip_size - 1.0, 0.0), 1.0)
    stuck = (1.0 - (3.0 - 2.0 * t1) * (t1 * t1)) * (1.0 - (3.0 - 2.0 * t2) * (t2 * t2))
    transport = speed - stuck * np.maximum(speed - rolling_speed, 0.0)
    t3 = np.minimum(np.maximum(0.25 * t0, 0.0), 1.0)
    moving_y = (3.0 - 2.0 * t3) * (t3 * t3)
    excess_slip = np.maximum(slip_size - 0.15 * moving_y, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    least_length = np.maximum(0.001 * speed, 0.0005)
    drive_x = -vsx - transport * x
    effective_length_x = np.maximum(shortening * sigma_x, least_length)
    drive_y = vsy - transport * y
    effective_length_y = np.maximum(shortening * sigma_y, least_length)
    t4 = np.minimum(np.maximum(0.125 * t0, 0.0), 1.0)
    moving_x = (3.0 - 2.0 * t4) * (t4 * t4)
    bypassed = p.bypass * moving_x
    t5 = 0.04 + bypassed
    damping_time_x = t5 - 0.04 * moving_x
    damping_time_y = t5 - 0.04 * moving_y
    t6 = 1.0 - bypassed
    t7 = x + damping_time_x * drive_x / (damping_time_x * speed + sigma_x * t6)
    t8 = y + damping_time_y * drive_y / (damping_time_y * speed + sigma_y * t6)
    t9 = drive_x / effective_length_x
    t10 = drive_y / effective_length_y
    _result = FeltSlipResult(
        kappa=t7,
        tan_alpha=t8,
        speed=speed,
        rate_x=t9,
        rate_y=t10,
    )
    return batched(_result, vx, vsx, vsy, x, y, length_x, length_y)


def felt_slip_jacobian(
    p: Lag,
    vx: Real,  # [m/s]
    vsx: Real,  # [m/s]
    vsy: Real,  # [m/s]
    x: Real,  # [1]
    y: Real,  # [1]
    length_x: Real,  # [m]
    length_y: Real,  # [m]
) -> tuple[FeltSlipResult, tuple[Vector, ...]]:
    """`felt_slip` and its exact Jacobian.

    There is a row for each output, and a column for each of
    vx, vsx, vsy, x, y, length_x, length_y
    """
    sigma_x = np.maximum(length_x, 0.01)
    sigma_y = np.maximum(length_y, 0.01)
    t0 = np.absolute(vx)
    t1 = np.sqrt(1e-24 + vsx * vsx + vsy * vsy)
    t2 = 0.1 * t1
    speed = np.maximum(t0, t2)
    slip_size = np.sqrt(1e-24 + x * x + y * y)
    t3 = vx - vsx
    rolling_speed = np.absolute(t3)
    t4 = 50.0 * rolling_speed - 1.0
    t5 = np.maximum(t4, 0.0)
    t6 = np.minimum(t5, 1.0)
    t7 = 3.0 - 2.0 * t6
    t8 = t6 * t6
    t9 = 1.0 - t7 * t8
    t10 = 4.0 * slip_size - 1.0
    t11 = np.maximum(t10, 0.0)
    t12 = np.minimum(t11, 1.0)
    t13 = 3.0 - 2.0 * t12
    t14 = t12 * t12
    t15 = 1.0 - t13 * t14
    stuck = t9 * t15
    t16 = speed - rolling_speed
    t17 = np.maximum(t16, 0.0)
    transport = speed - stuck * t17
    t18 = 0.25 * t0
    t19 = np.maximum(t18, 0.0)
    t20 = np.minimum(t19, 1.0)
    t21 = 3.0 - 2.0 * t20
    t22 = t20 * t20
    moving_y = t21 * t22
    t23 = slip_size - 0.15 * moving_y
    excess_slip = np.maximum(t23, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    t24 = 0.001 * speed
    least_length = np.maximum(t24, 0.0005)
    drive_x = -vsx - transport * x
    t25 = shortening * sigma_x
    effective_length_x = np.maximum(t25, least_length)
    drive_y = vsy - transport * y
    t26 = shortening * sigma_y
    effective_length_y = np.maximum(t26, least_length)
    t27 = 0.125 * t0
    t28 = np.maximum(t27, 0.0)
    t29 = np.minimum(t28, 1.0)
    t30 = 3.0 - 2.0 * t29
    t31 = t29 * t29
    moving_x = t30 * t31
    bypassed = p.bypass * moving_x
    t32 = 0.04 + bypassed
    damping_time_x = t32 - 0.04 * moving_x
    damping_time_y = t32 - 0.04 * moving_y
    t33 = 1.0 - bypassed
    t34 = damping_time_x * speed + sigma_x * t33
    t35 = damping_time_x * drive_x / t34
    t36 = damping_time_y * speed + sigma_y * t33
    t37 = damping_time_y * drive_y / t36
    t38 = drive_x / effective_length_x
    t39 = drive_y / effective_length_y
    t40 = 1.0 / t34
    t41 = t40 * t35
    t42 = t40 * damping_time_x
    t43 = t40 * drive_x - t41 * speed
    t44 = (t41 * sigma_x + t43) * p.bypass - t43 * 0.04
    t45 = t44 * t30 * t29
    t46 = t28 <= 1.0
    t47 = t27 >= 0.0
    t48 = t42 * x
    t49 = t48 * t17
    t50 = t16 >= 0.0
    t51 = np.where(t50, t48 * stuck, 0.0)
    t52 = -t41 * damping_time_x - t48 + t51
    t53 = t49 * t15
    t54 = t49 * t9
    t55 = t54 * t13 * t12
    t56 = t11 <= 1.0
    t57 = t10 >= 0.0
    t58 = t53 * t7 * t6
    t59 = t5 <= 1.0
    t60 = t4 >= 0.0
    t61 = np.sign(t3)
    t62 = np.where(t60, np.where(t59, -t58 - t58 + t53 * t8 * 2.0, 0.0), 0.0) * 50.0 - t51
    t63 = t62 * t61
    t64 = 0.5 / slip_size
    t65 = np.where(t57, np.where(t56, -t55 - t55 + t54 * t14 * 2.0, 0.0), 0.0) * 4.0 * t64
    t66 = t65 * y
    t67 = t65 * x
    t68 = 1.0 - t42 * transport + t67 + t67
    t69 = t2 <= t0
    t70 = np.where(t47, np.where(t46, t45 + t45 - t44 * t31 * 2.0, 0.0), 0.0) * 0.125
    t71 = 0.5 / t1
    t72 = np.where(t69, 0.0, t52) * 0.1 * t71
    t73 = t72 * vsy
    t74 = t72 * vsx
    t75 = np.sign(vx)
    t76 = t63 + (t70 + np.where(t69, t52, 0.0)) * t75
    t77 = length_x >= 0.01
    t78 = np.where(t77, -t41 * t33, 0.0)
    t79 = 1.0 / t36
    t80 = t79 * t37
    t81 = t79 * damping_time_y
    t82 = t79 * drive_y - t80 * speed
    t83 = t82 * 0.04
    t84 = (t80 * sigma_y + t82) * p.bypass
    t85 = t84 * t30 * t29
    t86 = t81 * y
    t87 = t83 * t21 * t20
    t88 = t19 <= 1.0
    t89 = t18 >= 0.0
    t90 = np.where(t47, np.where(t46, t85 + t85 - t84 * t31 * 2.0, 0.0), 0.0) * 0.125
    t91 = t86 * t17
    t92 = np.where(t50, t86 * stuck, 0.0)
    t93 = -t80 * damping_time_y - t86 + t92
    t94 = t91 * t15
    t95 = t91 * t9
    t96 = t95 * t13 * t12
    t97 = t94 * t7 * t6
    t98 = np.where(t60, np.where(t59, -t97 - t97 + t94 * t8 * 2.0, 0.0), 0.0) * 50.0 - t92
    t99 = t98 * t61
    t100 = np.where(t57, np.where(t56, -t96 - t96 + t95 * t14 * 2.0, 0.0), 0.0) * 4.0 * t64
    t101 = t100 * y
    t102 = 1.0 - t81 * transport + t101 + t101
    t103 = t100 * x
    t104 = t90 + np.where(t89, np.where(t88, -t87 - t87 + t83 * t22 * 2.0, 0.0), 0.0) * 0.25
    t105 = np.where(t69, 0.0, t93) * 0.1 * t71
    t106 = t105 * vsy
    t107 = t105 * vsx
    t108 = t99 + (t104 + np.where(t69, t93, 0.0)) * t75
    t109 = length_y >= 0.01
    t110 = np.where(t109, -t80 * t33, 0.0)
    t111 = np.where(t69, 0.0, 1.0) * 0.1 * t71
    t112 = t111 * vsy
    t113 = t111 * vsx
    t114 = np.where(t69, 1.0, 0.0) * t75
    t115 = 1.0 / effective_length_x
    t116 = -t115 * t38
    t117 = least_length <= t25
    t118 = np.where(t117, t116, 0.0)
    t119 = t115 * x
    t120 = t24 >= 0.0005
    t121 = t118 * sigma_x * shortening * shortening * 816.3265306122448 * excess_slip
    t122 = t23 >= 0.0
    t123 = np.where(t122, -t121 - t121, 0.0)
    t124 = t123 * 0.15
    t125 = t124 * t21 * t20
    t126 = t119 * t17
    t127 = np.where(t50, t119 * stuck, 0.0)
    t128 = np.where(t120, np.where(t117, 0.0, t116), 0.0) * 0.001 - t119 + t127
    t129 = t126 * t15
    t130 = t126 * t9
    t131 = t130 * t13 * t12
    t132 = t129 * t7 * t6
    t133 = np.where(t60, np.where(t59, -t132 - t132 + t129 * t8 * 2.0, 0.0), 0.0) * 50.0 - t127
    t134 = t133 * t61
    t135 = t123 + np.where(t57, np.where(t56, -t131 - t131 + t130 * t14 * 2.0, 0.0), 0.0) * 4.0
    t136 = t135 * t64
    t137 = t136 * y
    t138 = t136 * x
    t139 = t138 - t115 * transport + t138
    t140 = np.where(t89, np.where(t88, -t125 - t125 + t124 * t22 * 2.0, 0.0), 0.0) * 0.25
    t141 = np.where(t69, 0.0, t128) * 0.1 * t71
    t142 = t141 * vsy
    t143 = t141 * vsx
    t144 = -t134 - t115 + t143 + t143
    t145 = t134 + (t140 + np.where(t69, t128, 0.0)) * t75
    t146 = np.where(t77, t118 * shortening, 0.0)
    t147 = 1.0 / effective_length_y
    t148 = -t147 * t39
    t149 = least_length <= t26
    t150 = np.where(t149, t148, 0.0)
    t151 = t147 * y
    t152 = t150 * sigma_y * shortening * shortening * 816.3265306122448 * excess_slip
    t153 = np.where(t122, -t152 - t152, 0.0)
    t154 = t153 * 0.15
    t155 = t154 * t21 * t20
    t156 = t151 * t17
    t157 = np.where(t50, t151 * stuck, 0.0)
    t158 = np.where(t120, np.where(t149, 0.0, t148), 0.0) * 0.001 - t151 + t157
    t159 = t156 * t15
    t160 = t156 * t9
    t161 = t160 * t13 * t12
    t162 = t159 * t7 * t6
    t163 = np.where(t60, np.where(t59, -t162 - t162 + t159 * t8 * 2.0, 0.0), 0.0) * 50.0 - t157
    t164 = t163 * t61
    t165 = t153 + np.where(t57, np.where(t56, -t161 - t161 + t160 * t14 * 2.0, 0.0), 0.0) * 4.0
    t166 = t165 * t64
    t167 = t166 * y
    t168 = t167 - t147 * transport + t167
    t169 = t166 * x
    t170 = np.where(t89, np.where(t88, -t155 - t155 + t154 * t22 * 2.0, 0.0), 0.0) * 0.25
    t171 = np.where(t69, 0.0, t158) * 0.1 * t71
    t172 = t171 * vsy
    t173 = t171 * vsx
    t174 = t164 + (t170 + np.where(t69, t158, 0.0)) * t75
    t175 = np.where(t109, t150 * shortening, 0.0)
    _result = FeltSlipResult(
        kappa=x + t35,
        tan_alpha=y + t37,
        speed=speed,
        rate_x=t38,
        rate_y=t39,
    )
    _jacobian = (
        (
            t76, -t63 - t42 + t74 + t74, t73 + t73, t68, t66 + t66, t78, 0.0,
        ),
        (
            t108, t107 - t99 + t107, t81 + t106 + t106, t103 + t103, t102, 0.0, t110,
        ),
        (
            t114, t113 + t113, t112 + t112, 0.0, 0.0, 0.0, 0.0,
        ),
        (
            t145, t144, t142 + t142, t139, t137 + t137, t146, 0.0,
        ),
        (
            t174, t173 - t164 + t173, t147 + t172 + t172, t169 + t169, t168, 0.0, t175,
        ),
    )
    return batched((_result, _jacobian), vx, vsx, vsy, x, y, length_x, length_y)


def advance(
    vx: Real,  # [m/s]
    vsx: Real,  # [m/s]
    vsy: Real,  # [m/s]
    x: Real,  # [1]
    y: Real,  # [1]
    length_x: Real,  # [m]
    length_y: Real,  # [m]
    dt: Real,  # [s]
) -> AdvanceResult:
    """The state after dt at held velocities: exact while gripping, and never past its target."""
    sigma_x = np.maximum(length_x, 0.01)
    sigma_y = np.maximum(length_y, 0.01)
    t0 = np.absolute(vx)
    speed = np.maximum(t0, 0.1 * np.sqrt(1e-24 + vsx * vsx + vsy * vsy))
    slip_size = np.sqrt(1e-24 + x * x + y * y)
    rolling_speed = np.absolute(vx - vsx)
    t1 = np.minimum(np.maximum(50.0 * rolling_speed - 1.0, 0.0), 1.0)
    t2 = np.minimum(np.maximum(4.0 * slip_size - 1.0, 0.0), 1.0)
    stuck = (1.0 - (3.0 - 2.0 * t1) * (t1 * t1)) * (1.0 - (3.0 - 2.0 * t2) * (t2 * t2))
    transport = speed - stuck * np.maximum(speed - rolling_speed, 0.0)
    t3 = np.minimum(np.maximum(0.25 * t0, 0.0), 1.0)
    moving_y = (3.0 - 2.0 * t3) * (t3 * t3)
    excess_slip = np.maximum(slip_size - 0.15 * moving_y, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    least_length = np.maximum(0.001 * speed, 0.0005)
    drive_x = -vsx - transport * x
    effective_length_x = np.maximum(shortening * sigma_x, least_length)
    drive_y = vsy - transport * y
    effective_length_y = np.maximum(shortening * sigma_y, least_length)
    t4 = dt * transport
    decay = t4 / effective_length_x
    decay_2 = t4 / effective_length_y
    t5 = 0.16666666666666666 + decay * (0.008333333333333333 * decay - 0.041666666666666664)
    t6 = np.maximum(decay, 0.01)
    t7 = 1.0 + decay * (decay * t5 - 0.5)
    t8 = drive_x * dt * np.where(decay < 0.01, t7, 1.0 / t6 - np.exp(-t6) / t6)
    t9 = x + t8 / effective_length_x
    t10 = decay_2 * (0.008333333333333333 * decay_2 - 0.041666666666666664)
    t11 = np.maximum(decay_2, 0.01)
    t12 = 1.0 + decay_2 * (decay_2 * (0.16666666666666666 + t10) - 0.5)
    t13 = drive_y * dt * np.where(decay_2 < 0.01, t12, 1.0 / t11 - np.exp(-t11) / t11)
    t14 = y + t13 / effective_length_y
    _result = AdvanceResult(
        x=t9,
        y=t14,
    )
    return batched(_result, vx, vsx, vsy, x, y, length_x, length_y, dt)


def settled(
    vx: Real,  # [m/s]
    vsx: Real,  # [m/s]
    vsy: Real,  # [m/s]
) -> SettledResult:
    """The state that these velocities lead to."""
    speed = np.maximum(np.absolute(vx), 0.1 * np.sqrt(1e-24 + vsx * vsx + vsy * vsy))
    _result = SettledResult(
        x=-vsx / speed,
        y=vsy / speed,
    )
    return batched(_result, vx, vsx, vsy)


def given_lengths(
    p: GivenLengths,
    fz: Real,  # [N]
) -> GivenLengthsResult:
    """The same lengths at any load."""
    _result = GivenLengthsResult(
        x=p.x,
        y=p.y,
    )
    return batched(_result, fz)

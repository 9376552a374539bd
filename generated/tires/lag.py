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
    t1 = np.minimum(np.maximum(0.25 * t0, 0.0), 1.0)
    moving_y = (3.0 - 2.0 * t1) * (t1 * t1)
    t2 = np.minimum(np.maximum(50.0 * rolling_speed - 1.0, 0.0), 1.0)
    t3 = np.minimum(np.maximum(4.0 * slip_size - 1.0, 0.0), 1.0)
    t4 = (1.0 - moving_y) * (1.0 - (3.0 - 2.0 * t2) * (t2 * t2))
    stuck = t4 * (1.0 - (3.0 - 2.0 * t3) * (t3 * t3))
    transport = speed - stuck * np.maximum(speed - rolling_speed, 0.0)
    excess_slip = np.maximum(slip_size - 0.15 * moving_y, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    least_length = np.maximum(0.001 * speed, 0.0005)
    drive_x = -vsx - transport * x
    effective_length_x = np.maximum(shortening * sigma_x, least_length)
    drive_y = vsy - transport * y
    effective_length_y = np.maximum(shortening * sigma_y, least_length)
    t5 = np.minimum(np.maximum(0.125 * t0, 0.0), 1.0)
    moving_x = (3.0 - 2.0 * t5) * (t5 * t5)
    bypassed = p.bypass * moving_x
    t6 = 0.04 + bypassed
    damping_time_x = t6 - 0.04 * moving_x
    damping_time_y = t6 - 0.04 * moving_y
    t7 = 1.0 - bypassed
    t8 = x + damping_time_x * drive_x / (damping_time_x * speed + sigma_x * t7)
    t9 = y + damping_time_y * drive_y / (damping_time_y * speed + sigma_y * t7)
    t10 = drive_x / effective_length_x
    t11 = drive_y / effective_length_y
    _result = FeltSlipResult(
        kappa=t8,
        tan_alpha=t9,
        speed=speed,
        rate_x=t10,
        rate_y=t11,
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
    t4 = 0.25 * t0
    t5 = np.maximum(t4, 0.0)
    t6 = np.minimum(t5, 1.0)
    t7 = 3.0 - 2.0 * t6
    t8 = t6 * t6
    moving_y = t7 * t8
    t9 = 1.0 - moving_y
    t10 = 50.0 * rolling_speed - 1.0
    t11 = np.maximum(t10, 0.0)
    t12 = np.minimum(t11, 1.0)
    t13 = 3.0 - 2.0 * t12
    t14 = t12 * t12
    t15 = 1.0 - t13 * t14
    t16 = 4.0 * slip_size - 1.0
    t17 = np.maximum(t16, 0.0)
    t18 = np.minimum(t17, 1.0)
    t19 = 3.0 - 2.0 * t18
    t20 = t18 * t18
    t21 = 1.0 - t19 * t20
    t22 = t9 * t15
    stuck = t22 * t21
    t23 = speed - rolling_speed
    t24 = np.maximum(t23, 0.0)
    transport = speed - stuck * t24
    t25 = slip_size - 0.15 * moving_y
    excess_slip = np.maximum(t25, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    t26 = 0.001 * speed
    least_length = np.maximum(t26, 0.0005)
    drive_x = -vsx - transport * x
    t27 = shortening * sigma_x
    effective_length_x = np.maximum(t27, least_length)
    drive_y = vsy - transport * y
    t28 = shortening * sigma_y
    effective_length_y = np.maximum(t28, least_length)
    t29 = 0.125 * t0
    t30 = np.maximum(t29, 0.0)
    t31 = np.minimum(t30, 1.0)
    t32 = 3.0 - 2.0 * t31
    t33 = t31 * t31
    moving_x = t32 * t33
    bypassed = p.bypass * moving_x
    t34 = 0.04 + bypassed
    damping_time_x = t34 - 0.04 * moving_x
    damping_time_y = t34 - 0.04 * moving_y
    t35 = 1.0 - bypassed
    t36 = damping_time_x * speed + sigma_x * t35
    t37 = damping_time_x * drive_x / t36
    t38 = damping_time_y * speed + sigma_y * t35
    t39 = damping_time_y * drive_y / t38
    t40 = drive_x / effective_length_x
    t41 = drive_y / effective_length_y
    t42 = 1.0 / t36
    t43 = t42 * t37
    t44 = t42 * damping_time_x
    t45 = t42 * drive_x - t43 * speed
    t46 = (t43 * sigma_x + t45) * p.bypass - t45 * 0.04
    t47 = t46 * t32 * t31
    t48 = t30 <= 1.0
    t49 = t29 >= 0.0
    t50 = t44 * x
    t51 = t50 * t24
    t52 = t23 >= 0.0
    t53 = np.where(t52, t50 * stuck, 0.0)
    t54 = -t43 * damping_time_x - t50 + t53
    t55 = t51 * t21
    t56 = t51 * t22
    t57 = t55 * t15
    t58 = t55 * t9
    t59 = t56 * t19 * t18
    t60 = t17 <= 1.0
    t61 = t16 >= 0.0
    t62 = t58 * t13 * t12
    t63 = t11 <= 1.0
    t64 = t10 >= 0.0
    t65 = t57 * t7 * t6
    t66 = t5 <= 1.0
    t67 = t4 >= 0.0
    t68 = np.where(t49, np.where(t48, t47 + t47 - t46 * t33 * 2.0, 0.0), 0.0) * 0.125
    t69 = np.sign(t3)
    t70 = np.where(t64, np.where(t63, -t62 - t62 + t58 * t14 * 2.0, 0.0), 0.0) * 50.0 - t53
    t71 = t70 * t69
    t72 = 0.5 / slip_size
    t73 = np.where(t61, np.where(t60, -t59 - t59 + t56 * t20 * 2.0, 0.0), 0.0) * 4.0 * t72
    t74 = t73 * y
    t75 = t73 * x
    t76 = 1.0 - t44 * transport + t75 + t75
    t77 = t2 <= t0
    t78 = t68 + np.where(t67, np.where(t66, -t65 - t65 + t57 * t8 * 2.0, 0.0), 0.0) * 0.25
    t79 = 0.5 / t1
    t80 = np.where(t77, 0.0, t54) * 0.1 * t79
    t81 = t80 * vsy
    t82 = t80 * vsx
    t83 = np.sign(vx)
    t84 = t71 + (t78 + np.where(t77, t54, 0.0)) * t83
    t85 = length_x >= 0.01
    t86 = np.where(t85, -t43 * t35, 0.0)
    t87 = 1.0 / t38
    t88 = t87 * t39
    t89 = t87 * damping_time_y
    t90 = t87 * drive_y - t88 * speed
    t91 = (t88 * sigma_y + t90) * p.bypass
    t92 = t91 * t32 * t31
    t93 = t89 * y
    t94 = t93 * t24
    t95 = np.where(t52, t93 * stuck, 0.0)
    t96 = -t88 * damping_time_y - t93 + t95
    t97 = t94 * t21
    t98 = t94 * t22
    t99 = t97 * t9
    t100 = t98 * t19 * t18
    t101 = t99 * t13 * t12
    t102 = -t90 * 0.04 - t97 * t15
    t103 = t102 * t7 * t6
    t104 = np.where(t67, np.where(t66, t103 + t103 - t102 * t8 * 2.0, 0.0), 0.0) * 0.25
    t105 = np.where(t64, np.where(t63, -t101 - t101 + t99 * t14 * 2.0, 0.0), 0.0) * 50.0 - t95
    t106 = t105 * t69
    t107 = np.where(t61, np.where(t60, -t100 - t100 + t98 * t20 * 2.0, 0.0), 0.0) * 4.0 * t72
    t108 = t107 * y
    t109 = 1.0 - t89 * transport + t108 + t108
    t110 = t107 * x
    t111 = np.where(t49, np.where(t48, t92 + t92 - t91 * t33 * 2.0, 0.0), 0.0) * 0.125 + t104
    t112 = np.where(t77, 0.0, t96) * 0.1 * t79
    t113 = t112 * vsy
    t114 = t112 * vsx
    t115 = t106 + (t111 + np.where(t77, t96, 0.0)) * t83
    t116 = length_y >= 0.01
    t117 = np.where(t116, -t88 * t35, 0.0)
    t118 = np.where(t77, 0.0, 1.0) * 0.1 * t79
    t119 = t118 * vsy
    t120 = t118 * vsx
    t121 = np.where(t77, 1.0, 0.0) * t83
    t122 = 1.0 / effective_length_x
    t123 = -t122 * t40
    t124 = least_length <= t27
    t125 = np.where(t124, t123, 0.0)
    t126 = t122 * x
    t127 = t26 >= 0.0005
    t128 = t125 * sigma_x * shortening * shortening * 816.3265306122448 * excess_slip
    t129 = t25 >= 0.0
    t130 = np.where(t129, -t128 - t128, 0.0)
    t131 = t126 * t24
    t132 = np.where(t52, t126 * stuck, 0.0)
    t133 = np.where(t127, np.where(t124, 0.0, t123), 0.0) * 0.001 - t126 + t132
    t134 = t131 * t21
    t135 = t131 * t22
    t136 = t134 * t9
    t137 = t135 * t19 * t18
    t138 = t136 * t13 * t12
    t139 = np.where(t64, np.where(t63, -t138 - t138 + t136 * t14 * 2.0, 0.0), 0.0) * 50.0
    t140 = -t130 * 0.15 - t134 * t15
    t141 = t140 * t7 * t6
    t142 = (t139 - t132) * t69
    t143 = t130 + np.where(t61, np.where(t60, -t137 - t137 + t135 * t20 * 2.0, 0.0), 0.0) * 4.0
    t144 = t143 * t72
    t145 = t144 * y
    t146 = t144 * x
    t147 = t146 - t122 * transport + t146
    t148 = np.where(t67, np.where(t66, t141 + t141 - t140 * t8 * 2.0, 0.0), 0.0) * 0.25
    t149 = np.where(t77, 0.0, t133) * 0.1 * t79
    t150 = t149 * vsy
    t151 = t149 * vsx
    t152 = -t142 - t122 + t151 + t151
    t153 = t142 + (t148 + np.where(t77, t133, 0.0)) * t83
    t154 = np.where(t85, t125 * shortening, 0.0)
    t155 = 1.0 / effective_length_y
    t156 = -t155 * t41
    t157 = least_length <= t28
    t158 = np.where(t157, t156, 0.0)
    t159 = t155 * y
    t160 = t158 * sigma_y * shortening * shortening * 816.3265306122448 * excess_slip
    t161 = np.where(t129, -t160 - t160, 0.0)
    t162 = t159 * t24
    t163 = np.where(t52, t159 * stuck, 0.0)
    t164 = np.where(t127, np.where(t157, 0.0, t156), 0.0) * 0.001 - t159 + t163
    t165 = t162 * t21
    t166 = t162 * t22
    t167 = t165 * t9
    t168 = t166 * t19 * t18
    t169 = t167 * t13 * t12
    t170 = np.where(t64, np.where(t63, -t169 - t169 + t167 * t14 * 2.0, 0.0), 0.0) * 50.0
    t171 = -t161 * 0.15 - t165 * t15
    t172 = t171 * t7 * t6
    t173 = (t170 - t163) * t69
    t174 = t161 + np.where(t61, np.where(t60, -t168 - t168 + t166 * t20 * 2.0, 0.0), 0.0) * 4.0
    t175 = t174 * t72
    t176 = t175 * y
    t177 = t176 - t155 * transport + t176
    t178 = t175 * x
    t179 = np.where(t67, np.where(t66, t172 + t172 - t171 * t8 * 2.0, 0.0), 0.0) * 0.25
    t180 = np.where(t77, 0.0, t164) * 0.1 * t79
    t181 = t180 * vsy
    t182 = t180 * vsx
    t183 = t173 + (t179 + np.where(t77, t164, 0.0)) * t83
    t184 = np.where(t116, t158 * shortening, 0.0)
    _result = FeltSlipResult(
        kappa=x + t37,
        tan_alpha=y + t39,
        speed=speed,
        rate_x=t40,
        rate_y=t41,
    )
    _jacobian = (
        (
            t84, -t71 - t44 + t82 + t82, t81 + t81, t76, t74 + t74, t86, 0.0,
        ),
        (
            t115, t114 - t106 + t114, t89 + t113 + t113, t110 + t110, t109, 0.0, t117,
        ),
        (
            t121, t120 + t120, t119 + t119, 0.0, 0.0, 0.0, 0.0,
        ),
        (
            t153, t152, t150 + t150, t147, t145 + t145, t154, 0.0,
        ),
        (
            t183, t182 - t173 + t182, t155 + t181 + t181, t178 + t178, t177, 0.0, t184,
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
    t1 = np.minimum(np.maximum(0.25 * t0, 0.0), 1.0)
    moving_y = (3.0 - 2.0 * t1) * (t1 * t1)
    t2 = np.minimum(np.maximum(50.0 * rolling_speed - 1.0, 0.0), 1.0)
    t3 = np.minimum(np.maximum(4.0 * slip_size - 1.0, 0.0), 1.0)
    t4 = (1.0 - moving_y) * (1.0 - (3.0 - 2.0 * t2) * (t2 * t2))
    stuck = t4 * (1.0 - (3.0 - 2.0 * t3) * (t3 * t3))
    transport = speed - stuck * np.maximum(speed - rolling_speed, 0.0)
    excess_slip = np.maximum(slip_size - 0.15 * moving_y, 0.0)
    shortening = 1.0 / (1.0 + 816.3265306122448 * (excess_slip * excess_slip))
    least_length = np.maximum(0.001 * speed, 0.0005)
    drive_x = -vsx - transport * x
    effective_length_x = np.maximum(shortening * sigma_x, least_length)
    drive_y = vsy - transport * y
    effective_length_y = np.maximum(shortening * sigma_y, least_length)
    t5 = dt * transport
    decay = t5 / effective_length_x
    reach = np.maximum(np.absolute(x), np.absolute(vsx / speed))
    decay_2 = t5 / effective_length_y
    reach_2 = np.maximum(np.absolute(y), np.absolute(vsy / speed))
    t6 = 0.16666666666666666 + decay * (0.008333333333333333 * decay - 0.041666666666666664)
    t7 = np.maximum(decay, 0.01)
    t8 = 1.0 + decay * (decay * t6 - 0.5)
    t9 = drive_x * dt * np.where(decay < 0.01, t8, 1.0 / t7 - np.exp(-t7) / t7)
    t10 = np.minimum(np.maximum(x + t9 / effective_length_x, -reach), reach)
    t11 = decay_2 * (0.008333333333333333 * decay_2 - 0.041666666666666664)
    t12 = np.maximum(decay_2, 0.01)
    t13 = 1.0 + decay_2 * (decay_2 * (0.16666666666666666 + t11) - 0.5)
    t14 = drive_y * dt * np.where(decay_2 < 0.01, t13, 1.0 / t12 - np.exp(-t12) / t12)
    t15 = np.minimum(np.maximum(y + t14 / effective_length_y, -reach_2), reach_2)
    _result = AdvanceResult(
        x=t10,
        y=t15,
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

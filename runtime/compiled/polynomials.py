"""Branch-free polynomial forms of the elementary functions, which vectorize where libm cannot.

The coefficients are Chebyshev fits (`mpmath.chebyfit`) over the stated ranges, lowest power first.
Errors stay within a few units in the last place; for sin and cos that is absolute, for |x| < 1e6.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from roadhold.runtime.compiled.graph import Graph, Node
from roadhold.runtime.compiled.tracing import copy_step

# (atan(x)/x - 1)/x^2 in x^2, for |x| <= tan(pi/8)
_ARCTAN = (
    -0.3333333333333325, 0.19999999999898324, -0.1428571426608229, 0.11111109635603796,
    -0.09090852527088297, 0.07691054614825647, -0.06649607953399717, 0.057362969593526145,
    -0.04483218628995374, 0.022748939747779046,
)  # fmt: skip
# (sin(x)/x - 1)/x^2 in x^2, for |x| <= pi/2
_SINE = (
    -0.16666666666666666, 0.008333333333333316, -0.00019841269841254966, 2.7557319219160833e-06,
    -2.505210761669045e-08, 1.6058977292642743e-10, -7.643969663988074e-13, 2.7314368769379893e-15,
)  # fmt: skip
# (cos(x) - 1)/x^2 in x^2, for |x| <= pi/2
_COSINE = (
    -0.5, 0.04166666666666634, -0.0013888888888860694, 2.4801587292441663e-05,
    -2.755731776674132e-07, 2.08766308298722e-09, -1.1464688686901012e-11, 4.6276610380051693e-14,
)  # fmt: skip
# (exp(x) - 1)/x, for |x| <= log(2)/2
_EXP = (
    1.0, 0.5, 0.1666666666666668, 0.04166666666666668, 0.00833333333331956, 0.0013888888888878906,
    0.0001984126989015835, 2.4801587336814545e-05, 2.755724079955183e-06, 2.755726292642939e-07,
    2.511008163248717e-08, 2.0918257412354524e-09,
)  # fmt: skip
# (atanh(x)/x - 1)/x^2 in x^2, for |x| <= 3 - 2 sqrt(2)
_ARTANH = (
    0.3333333333333335, 0.19999999999949655, 0.1428571431303169, 0.11111105560224649,
    0.09091445085156985, 0.07665843434319214, 0.07308439459514911,
)  # fmt: skip

# Adding this rounds to a whole number, which then sits in the low bits of the sum.
_ROUNDER = 1.5 * 2.0**52
# Split so that a whole multiple of the first part is exact.
_PI = (3.1415926534682512, 1.2154201013012384e-10)
_LOG_2 = (0.6931471803691238, 1.9082149292705877e-10)
_EXP_LIMIT = 700.0


def _polynomial(x: Any, coefficients: Sequence[Any]) -> Any:
    """Horner's rule on the even and the odd powers: two short chains in place of a long one."""
    square = x * x
    even, odd = coefficients[0::2], coefficients[1::2]
    return _horner(square, even) + x * _horner(square, odd)


def _horner(x: Any, coefficients: Sequence[Any]) -> Any:
    first, *rest = coefficients
    return first + x * _horner(x, rest) if rest else first


def _primitive(op: str, *args: Any) -> Any:
    graph = next(arg.graph for arg in args if isinstance(arg, Node))
    return graph.node(op, tuple(map(graph.wrap, args)))


def _first_quadrant_angle(rise: Any, run: Any) -> Any:
    """Turn by 0, 45 or 90 degrees to within 22.5 degrees of the axis, with one division."""
    shallow, steep = rise <= (math.sqrt(2) - 1) * run, rise > (math.sqrt(2) + 1) * run
    numerator = np.where(shallow, rise, np.where(steep, -run, rise - run))
    denominator = np.where(shallow, run, np.where(steep, rise, rise + run))
    turned = np.where(shallow, 0.0, np.where(steep, math.pi / 2, math.pi / 4))
    slope = numerator / denominator
    square = slope * slope
    return (turned + slope) + slope * square * _polynomial(square, _ARCTAN)


def _arctan(x: Any) -> Any:
    return _primitive("copysign", _first_quadrant_angle(abs(x), 1.0), x)


def _arctan2(y: Any, x: Any) -> Any:
    angle = _first_quadrant_angle(abs(y), _maximum(abs(x), 1e-300))
    return _primitive("copysign", np.where(x < 0, math.pi - angle, angle), y)


def _half_turns(x: Any) -> tuple[Any, Any, Any]:
    """The rounded count of half turns in x, and the sine and cosine of what remains."""
    rounded = x * (1 / math.pi) + _ROUNDER
    turns = rounded - _ROUNDER
    rest = x - turns * _PI[0] - turns * _PI[1]
    square = rest * rest
    sine = rest + rest * square * _polynomial(square, _SINE)
    return rounded, sine, 1 + square * _polynomial(square, _COSINE)


def _sin(x: Any) -> Any:
    rounded, sine, _ = _half_turns(x)
    return _primitive("negate_if_odd", sine, rounded)


def _cos(x: Any) -> Any:
    rounded, _, cosine = _half_turns(x)
    return _primitive("negate_if_odd", cosine, rounded)


def _tan(x: Any) -> Any:
    _, sine, cosine = _half_turns(x)
    return sine / _maximum(cosine, 6e-17)  # no double is closer to the pole than that


def _exp_parts(x: Any) -> tuple[Any, Any]:
    """exp(x) = 2^k (1 + rest), with k rounded."""
    x = _minimum(_maximum(x, -_EXP_LIMIT), _EXP_LIMIT)
    rounded = x * (1 / math.log(2)) + _ROUNDER
    doublings = rounded - _ROUNDER
    rest = x - doublings * _LOG_2[0] - doublings * _LOG_2[1]
    return _primitive("scale_by_power_of_two", 1.0, rounded), rest * _polynomial(rest, _EXP)


def _exp(x: Any) -> Any:
    scale, rest = _exp_parts(x)
    return scale + scale * rest


def _tanh(x: Any) -> Any:
    scale, rest = _exp_parts(2 * x)
    exp_minus_one = (scale - 1) + scale * rest
    return exp_minus_one / (exp_minus_one + 2)


def _log(x: Any) -> Any:
    significand = _primitive("significand", x)
    large = significand > math.sqrt(2)
    exponent = _primitive("biased_exponent", x) - np.where(large, 1022.0, 1023.0)
    near_one = np.where(large, 0.5 * significand, significand)
    ratio = (near_one - 1) / (near_one + 1)
    square = ratio * ratio
    value = exponent * math.log(2) + 2 * (ratio + ratio * square * _polynomial(square, _ARTANH))
    return np.where(x > 0, value, math.nan)


def _minimum(a: Any, b: Any) -> Any:
    return np.where(b < a, b, a)


def _maximum(a: Any, b: Any) -> Any:
    return np.where(a < b, b, a)


_EXPANSIONS: dict[str, Callable[..., Any]] = {
    "arctan": _arctan,
    "arctan2": _arctan2,
    "arcsin": lambda x: _arctan2(x, np.sqrt((1 - x) * (1 + x))),
    "sin": _sin,
    "cos": _cos,
    "tan": _tan,
    "exp": _exp,
    "tanh": _tanh,
    "log": _log,
    "minimum": _minimum,
    "maximum": _maximum,
    "sign": lambda x: np.where(abs(x) > 0, _primitive("copysign", 1.0, x), x),
    "converged": lambda x: x,
}


def expand_step(graph: Graph, node: Node, *args: Node) -> Node:
    """For `replay`: copy a node into `graph`, using only what a processor can do directly."""
    if node.op in _EXPANSIONS:
        return graph.wrap(_EXPANSIONS[node.op](*args))
    return copy_step(graph, node, *args)

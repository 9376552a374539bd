from types import SimpleNamespace

import numpy as np
import pytest
import sympy as sp

from roadhold.derive import codegen as cg
from roadhold.derive.suspension import planar
from roadhold.formats.errors import InputError
from roadhold.runtime.suspension import load_suspension


def analyzer(**overrides):
    settings = {key.replace("__", "."): value for key, value in overrides.items()}
    return load_suspension("dw_front_sports", "numpy", settings).planar()


def test_worked_example_has_its_exact_fractions():
    flat = analyzer()
    assert flat.instant_center() == pytest.approx((573 / 3440, 1019 / 17200), abs=1e-14)
    assert flat.roll_center_height() == pytest.approx(80501 / 1072300, abs=1e-14)
    assert flat.camber_gain() == pytest.approx(-17200 / 10723, abs=1e-13)
    gain = flat.track_change_gain()
    assert gain.wheel_center == pytest.approx(-4657 / 10723, abs=1e-14)
    assert gain.contact_point == pytest.approx(1019 / 10723, abs=1e-14)


def test_slope_of_the_sweep_is_the_instant_center_rate_for_any_four_bar():
    """Any pose may be called the design position, so this holds along the whole sweep."""
    a, b, c, d, e, f, g, h, angle = sp.symbols("a:h angle", real=True)
    p = SimpleNamespace(
        lower_joint=sp.zeros(2, 1),
        lower_pivot=sp.Matrix([a, b]),
        upper_pivot=sp.Matrix([c, d]),
        upper_joint=sp.Matrix([e, f]),
        center=sp.Matrix([g, h]),
    )
    closed = planar.four_bar(p, angle)
    [side] = closed["center"].atoms(cg.sign)
    distance = sp.Symbol("distance", positive=True)

    def at_design(value, branch):
        # The root is of a perfect square here. Name it, so that it needs no absolute value.
        def is_root(part):
            return part.is_Pow and part.exp.is_Rational and part.exp.q == 2

        root = branch * side.args[0] / (c**2 + d**2)
        value = value.subs(angle, 0).subs(side, branch)
        for part in filter(is_root, value.atoms(sp.Pow)):
            assert sp.cancel(part.base - root**2) == 0
        named = value.replace(is_root, lambda part: distance ** (2 * part.exp))
        return sp.cancel(named.subs(distance, root))

    center_y, center_z = planar.instant_center(p, p.lower_joint, p.upper_joint)[0]
    sine_of_roll = closed["rotation"][7]
    for branch in (1, -1):
        _, outward, rise = (at_design(part.diff(angle), branch) for part in closed["center"])
        camber_slope = -at_design(sine_of_roll.diff(angle), branch) / rise
        assert sp.cancel(camber_slope + 1 / (g - center_y)) == 0
        assert sp.cancel(outward / rise + (h - center_z) / (g - center_y)) == 0


def test_parallel_arms_have_no_instant_center_but_a_roll_center():
    flat = analyzer(uca__knuckle=[-0.01, 0.675, 0.355])  # both arms rise 7 in 45
    assert np.isnan(flat.instant_center()).all()
    assert flat.camber_gain() == pytest.approx(0, abs=1e-13)
    assert flat.roll_center_height() == pytest.approx(-0.79 * 7 / 45)


def test_planar_and_spatial_agree_when_the_wheel_does_not_steer():
    # A tie rod that lies in the lower arm's plane, and is as long, gives no bump steer.
    tie_rod = {"rack": [-0.3, 0.3, 0.08], "knuckle": [-0.3, 0.75, 0.15]}
    corner = load_suspension("dw_front_sports", "numpy", {"tie_rod": tie_rod})
    flat = corner.planar().sweep(0.08, 9)
    pose = corner.pose(flat.travel)
    for key in set(flat) - {"ic_y_m", "ic_z_m"}:
        np.testing.assert_allclose(flat[key], pose[key], atol=1e-11, err_msg=key)


def test_other_linkages_are_refused():
    with pytest.raises(InputError, match="needs a double_wishbone"):
        load_suspension("strut_front").planar()

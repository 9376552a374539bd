"""Belt lag, relaxation length and the LuGre bristle, against exact solutions."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.linalg import expm

from roadhold.runtime import ContactInput, Transient, load_tire

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
FZ = 3500.0
SIGMA0 = np.array([5e5, 4e5])


@pytest.fixture(scope="module")
def lugre():
    return load_tire("lugre_passenger")


def motion(vx, ux, uy, fz=FZ):
    return ContactInput(fz, vx, -uy, (vx + ux) / 0.32)


def stribeck(u):
    return FZ * (0.8 + 0.65 * np.exp(-np.sqrt(np.hypot(*u) / 10)))


@pytest.mark.parametrize("fz", [1500.0, 6000.0])
def test_belt_lag_is_the_slip_stiffness_at_that_load_over_the_belts(fz):
    tire, vx, slip = load_tire("brush_passenger", "numpy"), 20.0, np.array([0.01, 0.02])
    lengths = 2 * 0.065**2 * 9e6 * fz / FZ / np.array([340e3, 150e3])
    assert tire.relaxation_lengths(fz) == pytest.approx(lengths)
    contact = motion(vx, vx * slip[0], -vx * slip[1], fz)
    for dt in (1e-4, 0.02, 100):
        exact = lengths * slip * (1 - np.exp(-vx * dt / lengths))
        assert tire.advance_relaxation(contact, Transient(), dt) == pytest.approx(exact, rel=1e-9)
    assert tire.advance_bristle(contact, Transient(0.1, 0.2), 1.0) == (0.1, 0.2)


def test_belt_stiffness_gives_a_tir_file_its_own_lengths():
    belted = load_tire("sports_mf61", "numpy", transient={"belt_stiffness": [340e3, 150e3]})
    own = load_tire("sports_mf61", "numpy").relaxation_lengths(4500)
    assert belted.relaxation_lengths(4500) == pytest.approx(own, rel=1e-3)


def test_a_given_length_holds_at_any_load_and_none_is_reported():
    lengths = load_tire("linear_passenger", "numpy").relaxation_lengths([500, 7000])
    assert np.array(lengths).tolist() == [[0.25, 0.25], [0.5, 0.5]]
    assert "are assumed" in load_tire("linear_passenger", transient={}).notices[0]


@pytest.mark.parametrize(("vx", "u"), [(20, (-0.4, 0.6)), (-8, (0.5, 0.2)), (3, (-3, 0.3))])
def test_the_bristles_follow_the_exact_lugre_solution(lugre, vx, u):
    contact, u, start = motion(vx, *u), np.array(u), np.array([1e-3, -2e-3])
    decay = SIGMA0 * np.hypot(*u) / stribeck(u) + abs(vx + u[0]) / 0.2

    def exact(t):
        return u / decay + (start - u / decay) * np.exp(-decay * t)

    for dt in (0, 1e-5, 3e-3, 1e4):
        assert lugre.advance_bristle(contact, Transient(*start), dt) == pytest.approx(
            exact(dt), 1e-9
        )
    run = solve_ivp(
        lambda _, z: lugre.rates(contact, Transient(*z)), (0, 3e-3), start, rtol=1e-10, atol=1e-14
    )
    assert run.y[:, -1] == pytest.approx(exact(3e-3), rel=1e-7)
    assert lugre.evaluate(contact, lugre.settled(contact))[:2] == pytest.approx(SIGMA0 * u / decay)
    assert lugre.advance_relaxation(contact, Transient(*start), 1.0) == tuple(start)


def test_lugre_has_a_finite_slip_stiffness_and_that_lag(lugre):
    assert lugre.slip_stiffnesses(4 * FZ) == pytest.approx(SIGMA0 * [0.4, -0.4])
    assert lugre.relaxation_lengths(4 * FZ) == pytest.approx([0.4, 0.4])
    assert lugre.notices == ()


@pytest.mark.parametrize("fz", [0.0, 1.0, FZ])
@pytest.mark.parametrize("u", [(-40, 5), (100, 0), (0.3, 0.1)])
def test_the_bristles_are_never_stiffer_than_1000_per_second(lugre, fz, u):
    contact = motion(40, *u, fz)
    moved = np.subtract(
        lugre.rates(contact, Transient()), lugre.rates(contact, Transient(1e-3, 1e-3))
    )
    assert ((moved > 0) & (moved <= 1 + 1e-9)).all()
    wrench = lugre.evaluate(contact, Transient(5e-3, 5e-3))
    assert np.hypot(wrench.fx, wrench.fy) <= 1.45 * fz * (1 + 1e-12)


@pytest.mark.parametrize("dt", [1e-2, 1.0, 1e6])
def test_a_dragged_standing_tire_stays_bounded_at_any_dt(lugre, dt):
    contact, state = motion(0.05, -0.05, 0), Transient()
    for _ in range(600):
        state = lugre.advance_bristle(contact, state, dt)
        assert -2 * 1.45 * FZ <= 5e5 * state.x * (1 - 1e-12) < 0
    assert state == pytest.approx(lugre.settled(contact), rel=1e-3)


def test_vibration_does_not_walk_a_parked_lugre_tire(lugre):
    start = state = Transient(0.3 * FZ / 5e5, 0.0)
    for vx in np.tile(np.repeat([0.02, -0.02], 5), 100):
        state = lugre.advance_bristle(motion(vx, -vx, 0), state, 2e-3)
    assert state == pytest.approx(start, abs=1e-12)


@pytest.mark.parametrize("name", ["linear_passenger", "lugre_passenger"])
def test_the_own_simulator_example_converges_on_the_linear_single_track_car(name):
    example, tire, steer = runpy.run_path(str(EXAMPLES / "own_simulator.py")), load_tire(name), 1e-6
    axles, loads, v = example["AXLES"], example["WHEEL_LOADS"], example["SPEED"]
    stiffness, length = -2 * tire.slip_stiffnesses(loads)[1], tire.relaxation_lengths(loads)[1]
    arms = axles - (0.03 if name == "linear_passenger" else length / 6)
    system = np.zeros((5, 5))  # vy, yaw rate, two axle forces, steer
    system[0, 1:4] = -v, 1 / example["MASS"], 1 / example["MASS"]
    system[1, 2:4] = arms / example["YAW_INERTIA"]
    system[2:4, 0], system[2:4, 1] = -stiffness / length, -stiffness / length * axles
    system[[2, 3], [2, 3]], system[2, 4] = -v / length, v * stiffness[0] / length[0]
    exact = steer * expm(0.06 * system)[1, 4]
    coarse, fine = (
        example["step_steer"](tire, steer, 0.06, dt)[-1] / exact - 1 for dt in (1e-3, 5e-4)
    )
    assert abs(coarse) < 0.02
    assert coarse / fine == pytest.approx(2, abs=0.1)

"""Roadhold's tires in your own simulator: a single-track car that is steered at constant speed.

The car's two states are integrated by RK4. The tires' transients stay outside that state vector.
Run: python own_simulator.py [TIRE]
"""

import sys

import numpy as np

from roadhold.runtime import ContactInput, load_tire

MASS, YAW_INERTIA, SPEED = 1400.0, 2200.0, 20.0
AXLES = np.array([1.15, -1.45])  # ahead of the center of mass, in m
WHEEL_LOADS = MASS * 9.81 / 2 * np.abs(AXLES[::-1]) / np.abs(AXLES).sum()


def step_steer(tire, steer=0.02, duration=1.0, dt=1e-3):
    """The yaw rate after each step."""

    def contact_at(state, angles):
        vy, yaw_rate = state
        sideways = vy + yaw_rate * AXLES
        along = SPEED * np.cos(angles) + sideways * np.sin(angles)
        across = sideways * np.cos(angles) - SPEED * np.sin(angles)
        omega = tire.free_roll_wheel_spin(WHEEL_LOADS, along)
        return ContactInput(WHEEL_LOADS, along, across, omega)

    def rates(state, wrench):
        side = 2 * (wrench.fy * np.cos(angles) + wrench.fx * np.sin(angles))
        moment = side @ AXLES + 2 * wrench.mz.sum()
        return np.array([side.sum() / MASS - SPEED * state[1], moment / YAW_INERTIA])

    state, angles, history = np.zeros(2), np.array([steer, 0.0]), []
    transient = tire.settled(contact_at(state, np.zeros(2)))
    for _ in range(round(duration / dt)):
        slopes = [np.zeros(2)]
        for share in (0, 0.5, 0.5, 1):
            stage = state + share * dt * slopes[-1]
            contact = contact_at(stage, angles)
            slopes.append(rates(stage, tire.evaluate(contact, transient)))
            transient = tire.advance_bristle(contact, transient, dt / 4)  # after every stage
        transient = tire.advance_relaxation(contact, transient, dt)  # once, toward the last stage
        state = state + dt * np.array([0, 1, 2, 2, 1]) @ slopes / 6
        history.append(state[1])
    return np.array(history)


if __name__ == "__main__":
    for name in sys.argv[1:] or ["mf96_passenger", "lugre_passenger"]:
        yaw_rate = np.degrees(step_steer(load_tire(name)))
        print(
            f"{name}: the yaw rate peaks at {yaw_rate.max():.2f} deg/s, ends at {yaw_rate[-1]:.2f}"
        )

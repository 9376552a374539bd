"""A nonlinear MPC on the reduced bicycle steers the 14-DOF car through ISO 3888-1.

The controller's model and the simulated car come from one file. Needs roadhold[casadi].
"""

import argparse

import casadi as ca
import numpy as np

from roadhold.export import casadi_car
from roadhold.runtime import Simulation, load_vehicle
from roadhold.studies.maneuvers.course import APPROACH, body_size, double_lane_change

CAR, SPEED = "sports_car", 25.0  # m/s
PERIOD, HORIZON = 0.05, 16  # s between decisions, and how many of them are planned
STEER_RATE = 0.8  # rad/s at the road wheels
PATH_WEIGHT, HEADING_WEIGHT, SMOOTHNESS_WEIGHT = 1.0, 2.0, 6.0


class Controller:
    """Multiple shooting, with one Gauss-Newton iteration a period from the shifted last plan."""

    def __init__(self, bicycle, course, state):
        model = casadi_car(bicycle, dt=PERIOD, reduced=True)
        self.names, self.course = model.states, course
        y, yaw = (model.states.index(name) for name in ("y_m", "yaw_rad"))

        plan = ca.MX.sym("plan", len(model.states) + 1, HORIZON)  # a steer, and where it leads
        steers, states = plan[0, :], plan[1:, :]
        now, held = ca.MX.sym("now", len(model.states)), ca.MX.sym("held", 2)  # steer and torque
        path = ca.MX.sym("path", 2, HORIZON)
        inputs = ca.vertcat(steers, ca.repmat(ca.vertcat(held[1], 0), 1, HORIZON))
        predicted = model.step.map(HORIZON)(ca.horzcat(now, states[:, :-1]), inputs, model.p)
        changes = steers - ca.horzcat(held[0], steers[:-1])
        misses = ca.veccat(
            PATH_WEIGHT * (states[y, :] - path[0, :]),
            HEADING_WEIGHT * (states[yaw, :] - path[1, :]),
            SMOOTHNESS_WEIGHT * changes,
        )
        unknowns, given = ca.vec(plan), ca.veccat(now, held, path)
        constraints = ca.veccat(predicted - states, changes)

        slopes = ca.jacobian(misses, unknowns)
        parts = [slopes.T @ slopes, slopes.T @ misses, ca.jacobian(constraints, unknowns)]
        self.linearized = ca.Function("linearized", [unknowns, given], [*parts, constraints])
        shapes = {"h": parts[0].sparsity(), "a": parts[2].sparsity()}
        quiet = dict.fromkeys(("print_header", "print_iter", "print_info"), False)
        self.solve = ca.conic("step", "qrqp", shapes, quiet)
        self.room = np.r_[np.zeros(states.numel()), np.full(HORIZON, STEER_RATE * PERIOD)]
        self.plan = np.tile([0.0, *(state[name] for name in self.names)], (HORIZON, 1))
        self.steer = 0.0

    def __call__(self, state, torque):
        ahead = state["x_m"] + state["vx_mps"] * PERIOD * np.arange(1, HORIZON + 1)
        path = np.c_[self.course.center(ahead), np.arctan(self.course.center(ahead, 1))]
        given = np.r_[[state[name] for name in self.names], self.steer, torque, path.ravel()]
        h, g, a, gaps = self.linearized(self.plan.ravel(), given)
        step = self.solve(h=h, g=g, a=a, lba=-self.room - gaps, uba=self.room - gaps)["x"]
        plan = self.plan + step.full().reshape(self.plan.shape)
        self.plan, self.steer = np.vstack([plan[1:], plan[-1]]), plan[0, 0]
        return self.steer


def main(tire):
    car = load_vehicle(CAR, tire=tire)
    course = double_lane_change(*body_size(car))
    sim = Simulation(car, SPEED, initial={"x_m": -APPROACH})
    controller = Controller(load_vehicle(CAR, "bicycle", tire=tire), course, sim.outputs)

    rows = [sim.outputs]
    while rows[-1]["x_m"] < course.length + APPROACH and sim.t < 20:
        torque = 600 * (SPEED - rows[-1]["vx_mps"])
        steer = controller(rows[-1], torque)
        for _ in range(5):
            sim.step(steer, torque, steps=round(PERIOD / 5 / sim.dt))
            rows.append(sim.outputs)

    history = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    print(f"cones hit: {course.cones_hit(history, car)}")
    print(
        f"greatest path error: {np.abs(history['y_m'] - course.center(history['x_m'])).max():.3f} m"
    )
    print(f"greatest lateral acceleration: {np.abs(history['ay_mps2']).max():.1f} m/s^2")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tire", help="a .tir file or a tire YAML, in place of the car's own")
    main(parser.parse_args().tire)

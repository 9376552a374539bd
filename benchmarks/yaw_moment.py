"""A 41 x 41 yaw-moment diagram of the 14-DOF car, against 60 s of its simulation at 1 ms."""

from functools import partial

from timing import best_times, report

from roadhold.runtime import Simulation, load_vehicle
from roadhold.studies.handling import yaw_moment_diagram

SPEED = 20.0


def measure() -> dict[str, float]:
    figures = {}
    for name in ("sports_car", "hatchback", "formula_student"):
        car = load_vehicle(name)
        diagram = partial(yaw_moment_diagram, car, SPEED)
        status = diagram().status
        assert status.shape == (41, 41) and (status == "converged").all()
        sim = Simulation(car, SPEED, dt=1e-3, hold="cruise")
        driving = partial(sim.step, steer=0.02, speed=SPEED, steps=60_000)
        seconds = best_times({"diagram": diagram, "simulation": driving})
        figures |= {
            f"{name}, diagram, s": seconds["diagram"],
            f"{name}, 60 s of simulation, s": seconds["simulation"],
            f"{name}, diagram over simulation": seconds["diagram"] / seconds["simulation"],
        }
    return figures


if __name__ == "__main__":
    report(measure())

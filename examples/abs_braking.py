"""An anti-lock controller in the loop at 200 Hz: python examples/abs_braking.py"""

from collections.abc import Mapping
from typing import Any

from roadhold.runtime import load_vehicle
from roadhold.studies.maneuvers import Controller, load_maneuver, run_maneuver

PERIOD = 0.005  # s
TARGET_SLIP = -0.1
GAIN, INTEGRAL_GAIN = 200.0, 4000.0  # N m for each m/s of slip speed, and the same per second
SHARES = {"fl": 0.35, "fr": 0.35, "rl": 0.15, "rr": 0.15}


class AntiLock:
    """Gives each wheel the driver's torque, or less if that holds it at the target slip."""

    def __init__(self) -> None:
        self.integrals = dict.fromkeys(SHARES, 0.0)

    def __call__(
        self, outputs: Mapping[str, float], inputs: Mapping[str, float]
    ) -> dict[str, float]:
        torques = {"brake_torque_nm": 0.0}
        for wheel, share in SHARES.items():
            asked = share * inputs["brake_torque_nm"]
            margin = (outputs[f"kappa_{wheel}"] - TARGET_SLIP) * max(outputs["vx_mps"], 3.0)
            integral = self.integrals[wheel] + INTEGRAL_GAIN * PERIOD * margin
            self.integrals[wheel] = min(max(integral, 0.0), asked)
            torque = self.integrals[wheel] + GAIN * margin
            torques[f"brake_torque_{wheel}_nm"] = min(max(torque, 0.0), asked)
        return torques


def compare() -> list[Any]:
    car = load_vehicle("sports_car")
    panic_stop = load_maneuver("straight-braking", {"deceleration": 20})
    controllers = None, Controller(AntiLock(), PERIOD)
    return [run_maneuver(car, panic_stop, controller=each).metrics for each in controllers]


if __name__ == "__main__":
    for label, metrics in zip(("without ABS", "with ABS"), compare(), strict=True):
        print(
            f"{label}: {metrics['stopping_distance_m']:.1f} m, locked: {metrics['locked_wheels']}"
        )

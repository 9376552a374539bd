"""Find the hardpoint that moves a car's understeer most, and move it to meet a target."""

import math

from roadhold.runtime import load_vehicle
from roadhold.studies.handling import linearize, sensitivities, steady_cornering

SPEED = 20.0  # m/s
TARGET = 1.0  # deg/g
DEG_PER_G = math.degrees(9.81)


def main() -> float:
    found = sensitivities(load_vehicle("sports_car"), SPEED)
    gradient = found.cornering.understeer_gradient * DEG_PER_G
    print(f"Understeer gradient: {gradient:.3f} deg/g")
    ranking = found.ranked("understeer_gradient", "hardpoints")
    for parameter, _, change in ranking[:5]:
        print(f"  {parameter.label:<28}{parameter.step_label}  {change * DEG_PER_G:+.4f} deg/g")

    parameter, slope, _ = ranking[0]
    value = parameter.value
    for _ in range(3):
        value += (TARGET - gradient) / (slope * DEG_PER_G)
        car = load_vehicle("sports_car", overrides={parameter.key: value})
        gradient = steady_cornering(car, SPEED).understeer_gradient * DEG_PER_G
    print(f"{parameter.label} {1000 * (value - parameter.value):+.2f} mm: {gradient:.3f} deg/g")

    for mode in linearize(car, SPEED, lateral_acceleration=4.0).modes:
        if mode.oscillates and mode.frequency < 5:
            print(
                f"  {mode.name:<8}{mode.frequency:.2f} Hz, damping ratio {mode.damping_ratio:.2f}"
            )
    return gradient


if __name__ == "__main__":
    main()

"""1,000 cars on two threads against one. It goes by the wall clock, so it needs two idle cores."""

import time

import numpy as np
from timing import report

from roadhold.runtime import Batch, load_vehicle

CARS, STEPS = 1000, 200


def measure() -> dict[str, float]:
    batch = Batch([load_vehicle("sports_car")] * CARS, 20.0)
    start, best = batch.save(), {1: np.inf, 2: np.inf}
    for threads in [1, 2] * 6:
        batch.restore(start)
        batch.threads, began = threads, time.perf_counter()
        batch.step(np.linspace(-0.03, 0.03, CARS), steps=STEPS)
        best[threads] = min(best[threads], time.perf_counter() - began)
    return {"two threads, times as fast as one": best[1] / best[2]}


if __name__ == "__main__":
    report(measure())

"""A whole MF 6.1 fit, against the same fit by SciPy's least_squares on the NumPy model.

The baseline replaces the solver alone. It gets the same sweeps, stages, starts, bounds, loss and
stopping rule, and also searches on a subset of the rows; its Jacobian is by finite differences.
Run it with OPENBLAS_NUM_THREADS=1: idle BLAS threads spin, which inflates the baseline's time.
"""

import runpy
import time
import tracemalloc
from pathlib import Path
from unittest import mock

import numpy as np
from scipy.optimize import least_squares
from timing import best_times, report

from roadhold.runtime import load_tire
from roadhold.studies.fitting import Run, fit_tire, stages
from roadhold.studies.fitting.solver import KNEE, SETTLED, rolling_forward

RIG = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "synthetic_rig.py"))
TRUE = load_tire("sports_mf61")
SECONDS = 1076  # of the two runs together


def runs(rows):
    rate = np.ceil(rows / SECONDS)
    cornering = RIG["cornering"](TRUE, pressures=(1, 0.85, 1.15), rate=rate)
    drive_brake = RIG["drive_brake"](TRUE, rate=rate, seed=1)
    return [Run(Path("cornering"), cornering), Run(Path("drive_brake"), drive_brake)]


def scipy_minimize(problem, start):
    points = [rolling_forward(*block.inputs) for block in problem.blocks]

    def residuals(x):
        law, parts = problem.law_at(x), [x]
        for block, point in zip(problem.blocks, points, strict=True):
            z = block.residual(getattr(law(point), block.output))
            parts.append(z * np.sqrt(2 * block.share / (1 + np.sqrt(1 + (z / KNEE) ** 2))))
        return np.concatenate(parts)

    # At the minimum, the cost is about one for each independent row.
    settled = SETTLED / sum(block.share * len(block.weight) for block in problem.blocks)
    found = least_squares(residuals, start, bounds=problem.limits, ftol=settled, x_scale="jac")
    return found.x, 2 * found.cost


def error(tire):
    """The worst of Fx, Fy and Mz: RMS against the true tire, over its peak."""
    ranges = [(1800, 7200), (-0.25, 0.25), (0, 0.1), (0, 0.07)]
    point = [np.random.default_rng(i).uniform(*ends, 5000) for i, ends in enumerate(ranges)]
    true, fitted = (np.array(each.forces(*point))[[0, 1, 4]] for each in (TRUE, tire))
    return float(np.max(np.sqrt(np.mean((true - fitted) ** 2, axis=1)) / np.abs(true).max(axis=1)))


def peak_memory(data):
    tracemalloc.start()
    fit_tire(data, 0.33)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak + sum(values.nbytes for run in data for values in run.channels.values())


def measure() -> dict[str, float]:
    small, large = runs(100_000), runs(1_000_000)
    jobs = {"small": lambda: fit_tire(small, 0.33), "large": lambda: fit_tire(large, 0.33)}
    seconds = best_times(jobs, rounds=2)
    with mock.patch.object(stages, "minimize", scipy_minimize):
        start = time.process_time()
        baseline = fit_tire(small, 0.33)
        baseline_seconds = time.process_time() - start
    memory = peak_memory(small)
    return {
        "tire fit, 100,000 rows, s": seconds["small"],
        "SciPy with finite differences, s": baseline_seconds,
        "tire fit, times as fast as SciPy": baseline_seconds / seconds["small"],
        "tire fit, error, % of peak": 100 * error(fit_tire(small, 0.33).tire),
        "SciPy, error, % of peak": 100 * error(baseline.tire),
        "tire fit, 100,000 rows, MB": memory / 1e6,
        "tire fit, time at 1,000,000 rows over that at 100,000": seconds["large"]
        / seconds["small"],
        "tire fit, memory at 1,000,000 rows over that at 100,000": peak_memory(large) / memory,
    }


if __name__ == "__main__":
    report(measure())

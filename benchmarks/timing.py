"""What the benchmarks share. They take turns with their baseline, and keep each one's best."""

import time
from collections.abc import Callable, Mapping


def best_times(jobs: Mapping[str, Callable[[], object]], rounds: int = 5) -> dict[str, float]:
    """Processor seconds for one call of each job, after a call that compiles and warms it."""
    best = dict.fromkeys(jobs, float("inf"))
    for job in jobs.values():
        job()
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.process_time()
            job()
            best[name] = min(best[name], time.process_time() - start)
    return best


def report(figures: Mapping[str, float]) -> None:
    for name, value in figures.items():
        print(f"{name:<64}{value:>12.4g}")

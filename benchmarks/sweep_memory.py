"""The peak memory of `roadhold sweep` and its workers together, on runs of 10 s.

python benchmarks/sweep_memory.py [CASES]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from timing import report

STUDY = """
car: sports_car
maneuver: step-steer
set: {maneuver.steer_deg: 1, maneuver.hold_time: 9.4}
sampling: latin_hypercube
vary:
  mass: {from: 1300, to: 1500}
  tire.parameters.LKY: {from: 0.9, to: 1.1}
"""


def measure(cases: int = 200) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "study.yaml").write_text(f"{STUDY}cases: {cases}\n")
        command = [sys.executable, "-c", "from roadhold.cli.main import main; main()", "sweep"]
        command += ["study.yaml", "--out", "out", "--workers", "2"]
        start, peak = time.perf_counter(), 0
        sweep = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        while sweep.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [sweep, *sweep.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.1)
        assert Path(folder, "out/results.csv").read_text().count(",ok,") == cases
    return {
        "sweep, cases": cases,
        "sweep, s on the wall clock": time.perf_counter() - start,
        "sweep, peak GB": peak / 1e9,
    }


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:])))

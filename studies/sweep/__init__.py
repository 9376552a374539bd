"""One maneuver over many variants of a car, to one table of metrics."""

from roadhold.studies.sweep.study import Study, load_study
from roadhold.studies.sweep.sweep import Sweep, run_sweep, write_sweep

__all__ = ["Study", "Sweep", "load_study", "run_sweep", "write_sweep"]

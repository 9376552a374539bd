"""Tires from rig runs, and simple tires from detailed ones."""

from roadhold.formats.rig import Run, read_run
from roadhold.studies.fitting.fit import Fit, fit_tire
from roadhold.studies.fitting.reduce import reduce_tire
from roadhold.studies.fitting.report import write_fit

__all__ = ["Fit", "Run", "fit_tire", "read_run", "reduce_tire", "write_fit"]

"""From driving logs to a car."""

from roadhold.studies.identification.files import write_fitted
from roadhold.studies.identification.fit import identify
from roadhold.studies.identification.results import Estimate, Identification, Status, summary

__all__ = ["Estimate", "Identification", "Status", "identify", "summary", "write_fitted"]

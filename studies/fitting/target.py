"""What the fitter needs to know about the tire that it is to produce."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from roadhold.formats.tir import TirFile
from roadhold.generated.contact import Geometry
from roadhold.runtime.tires.law import Kernel
from roadhold.runtime.tires.tire import Tire
from roadhold.studies.fitting.samples import Samples
from roadhold.studies.fitting.small_fits import Relaxation
from roadhold.studies.fitting.solver import Unknown
from roadhold.studies.fitting.stages import Stage


@dataclass(frozen=True)
class Product:
    tire: Tire
    content: TirFile | Mapping[str, Any]  # a .tir file, or the keys of a tire YAML
    notes: Sequence[str]


class Target(Protocol):
    name: str
    law: Kernel  # before the fit
    geometry: Geometry  # likewise
    given: frozenset[str]  # the fields of these two that the user has fixed

    def stages(self, samples: Samples) -> list[Stage]: ...

    def relaxation(self, law: Kernel) -> tuple[Kernel, Mapping[str, Sequence[Unknown]]]: ...

    def product(
        self, law: Kernel, geometry: Geometry, relaxation: Relaxation, samples: Samples
    ) -> Product: ...

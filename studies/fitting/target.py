"""What the fitter needs to know about the tire that it is to produce."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from roadhold.formats.output import write_yaml
from roadhold.formats.tir import TirFile, write_tir
from roadhold.generated.contact import Geometry
from roadhold.runtime.tires.law import Kernel
from roadhold.runtime.tires.load import load_tire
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


def loaded(content: TirFile | Mapping[str, Any]) -> Tire:
    """The tire exactly as its file will load."""
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(content, TirFile):
            write_tir(content, path := Path(folder, "fitted.tir"))
        else:
            write_yaml(path := Path(folder, "fitted.yaml"), content)
        return replace(load_tire(path), files=())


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

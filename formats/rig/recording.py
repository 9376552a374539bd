"""What a reader finds in a file, before units and axes are applied."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Axes = Literal["iso", "sae"]


@dataclass(frozen=True)
class Column:
    name: str
    unit: str  # empty if the file states none
    values: NDArray[np.float64]


@dataclass(frozen=True)
class Recording:
    columns: list[tuple[str, Column]]  # each with its key in CHANNELS
    ignored: list[str]
    axes: Axes | None

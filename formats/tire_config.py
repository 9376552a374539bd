"""The schema of a tire YAML."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeFloat, PositiveFloat, model_validator

from roadhold.formats.config import Config

MAGIC_FORMULA = "magic_formula"

Grip = Annotated[float, Field(gt=0, le=10)]
Pressure = Annotated[float, Field(ge=5e3, le=5e6)]
RelaxationLength = Annotated[float, Field(ge=0.01, le=10)]
BeltStiffness = Annotated[float, Field(ge=1e3)]


class TransientConfig(Config):
    relaxation_length: tuple[RelaxationLength, RelaxationLength] | None = None
    belt_stiffness: tuple[BeltStiffness, BeltStiffness] | None = None
    lag: bool = True

    @model_validator(mode="after")
    def _one_lag(self) -> Self:
        if self.relaxation_length and self.belt_stiffness:
            raise ValueError("relaxation_length and belt_stiffness set the same lag. Give one")
        return self


class RollingRadius(Config):
    nominal_load: PositiveFloat
    BREFF: NonNegativeFloat
    DREFF: Annotated[float, Field(ge=0, le=2)]
    FREFF: Annotated[float, Field(ge=-1, le=2)]


class TireSettings(Config):
    """What any law may be given."""

    law: str
    parameters: dict[str, float] = Field(default_factory=dict)
    crown_radius: NonNegativeFloat = 0.0
    grip: Grip = 1.0
    transient: TransientConfig = TransientConfig()


class MagicFormulaConfig(TireSettings):
    """A .tir file, with `parameters` that replace some of its values."""

    file: str
    mf_version: Annotated[Literal["5.2", "6.1", "6.2"], BeforeValidator(str)] | None = None
    pressure: Pressure | None = None
    limits: bool = True
    combine: bool = True


class LawConfig(TireSettings):
    """Any other law, with the size and the vertical spring that a .tir file would give."""

    unloaded_radius: Annotated[float, Field(ge=0.01, le=3)]
    vertical_stiffness: Annotated[float, Field(ge=1e3)]
    vertical_damping: NonNegativeFloat = 0.0
    pressure: Pressure | None = None
    rolling_resistance: Annotated[float, Field(ge=0, le=0.5)] = 0.0
    rolling_radius: RollingRadius | None = None

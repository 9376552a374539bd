"""The schema of a vehicle YAML. One file serves every model; each asks for what it uses."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, model_validator

from roadhold.formats.config import Config, FileName

Share = Annotated[float, Field(ge=0, le=1)]
Size = Annotated[float, Field(ge=0.02, le=20)]  # m; a larger number is in millimeters
Stroke = Annotated[float, Field(gt=0, le=0.5)]
Degrees = Annotated[float, Field(ge=-15, le=15)]
Anti = Annotated[float, Field(ge=-2, le=2)]


def _rising(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if any(b[0] <= a[0] or b[1] < a[1] for a, b in pairwise(points)):
        raise ValueError("each point must lie to the right of the one before, and no lower")
    if max(abs(x) for x, _ in points) > 10:
        raise ValueError("the first number of a point must be in meters, or meters per second")
    return points


Curve = Annotated[
    list[tuple[float, float]], Field(min_length=2, max_length=40), AfterValidator(_rising)
]


class Kinematics(Config):
    """A suspension by its rates at the design position."""

    static_camber_deg: Degrees = 0.0
    static_toe_deg: Degrees = 0.0
    camber_gain_deg_per_m: Annotated[float, Field(ge=-300, le=300)] = 0.0
    bump_steer_deg_per_m: Annotated[float, Field(ge=-300, le=300)] = 0.0
    roll_center_height: Annotated[float, Field(ge=-1, le=1.5)] = 0.0
    anti_brake: Anti = 0.0  # anti-dive at the front, anti-lift at the rear
    anti_drive: Anti = 0.0  # anti-lift at the front, anti-squat at the rear
    motion_ratio: Annotated[float, Field(ge=0.05, le=5)] = 1.0


class Differential(Config):
    type: Literal["open", "locked", "limited_slip"] = "open"
    preload: NonNegativeFloat = 0.0  # N m between the two wheels' torques
    locking: Share = 0.0  # further difference, over the axle's drive torque

    @model_validator(mode="after")
    def _only_clutches_have_settings(self) -> Self:
        if (self.type == "limited_slip") != bool(self.preload or self.locking):
            raise ValueError("type limited_slip, and no other, takes a preload or a locking share")
        return self


class Axle(Config):
    wheel_inertia: PositiveFloat
    tire: FileName | None = None
    track: Size | None = None
    unsprung_mass: PositiveFloat | None = None
    hardpoints: FileName | None = None
    kinematics: Kinematics | None = None
    spring_rate: PositiveFloat | None = None
    spring_table: Curve | None = None
    damping: NonNegativeFloat | None = None
    rebound_damping: NonNegativeFloat | None = None
    damper_table: Curve | None = None
    anti_roll_stiffness: NonNegativeFloat = 0.0
    bump_travel: Stroke | None = None
    droop_travel: Stroke | None = None
    stop_rate: PositiveFloat | None = None
    differential: Differential = Differential()

    @model_validator(mode="after")
    def _one_source_each(self) -> Self:
        rivals = {
            "hardpoints": ("kinematics", "track"),
            "spring_table": ("spring_rate",),
            "damper_table": ("damping", "rebound_damping"),
        }
        for key, others in rivals.items():
            for other in others:
                if getattr(self, key) is not None and getattr(self, other) is not None:
                    raise ValueError(f"'{key}' already gives '{other}'; remove one of them")
        return self


class Aero(Config):
    drag_area: Annotated[float, Field(ge=0, le=30)] = 0.0
    downforce_area: Annotated[float, Field(ge=-30, le=30)] = 0.0
    front_share: Annotated[float, Field(ge=-1, le=2)] = 0.5
    air_density: Annotated[float, Field(gt=0, le=5)] = 1.225


class Steering(Config):
    ratio: PositiveFloat | None = None
    ackermann: Annotated[float, Field(ge=-2, le=2)] | None = None
    lock_deg: Annotated[float, Field(ge=1, le=70)] | None = None


class Brakes(Config):
    front_share: Share = 0.65


class Drive(Config):
    front_share: Share = 0.0
    max_torque: PositiveFloat | None = None
    max_power: PositiveFloat | None = None


class VehicleConfig(Config):
    mass: Annotated[float, Field(ge=0.5, le=1e6)]
    wheelbase: Size
    cg_to_front_axle: Size
    yaw_inertia: PositiveFloat
    front: Axle
    rear: Axle
    tire: FileName | None = None
    cg_height: Annotated[float, Field(gt=0, le=5)] | None = None
    sprung_roll_inertia: PositiveFloat | None = None
    sprung_pitch_inertia: PositiveFloat | None = None
    width: Size | None = None
    length: Size | None = None
    aero: Aero = Aero()
    steering: Steering = Steering()
    brakes: Brakes = Brakes()
    drive: Drive = Drive()

    @model_validator(mode="after")
    def fits_together(self) -> Self:
        if self.cg_to_front_axle >= self.wheelbase:
            raise ValueError("cg_to_front_axle must be less than the wheelbase")
        if self.front.hardpoints and self.steering.ackermann is not None:
            raise ValueError("front.hardpoints already gives steering.ackermann; remove one")
        for name, load in zip(("front", "rear"), self.weight_shares, strict=True):
            if 2 * (getattr(self, name).unsprung_mass or 0) >= load * self.mass:
                raise ValueError(f"{name}.unsprung_mass, which is for one wheel, exceeds its load")
        return self

    @property
    def axles(self) -> tuple[Axle, Axle]:
        return self.front, self.rear

    @property
    def weight_shares(self) -> tuple[float, float]:
        rear = self.cg_to_front_axle / self.wheelbase
        return 1 - rear, rear

    @property
    def axle_positions(self) -> tuple[float, float]:
        return self.cg_to_front_axle, self.cg_to_front_axle - self.wheelbase

"""The channels of a tire rig: their names and units, and their signs in SAE axes."""

import math
from dataclasses import dataclass

from roadhold.formats.table_names import column_name, unit_name

_POUND, _INCH = 4.4482216152605, 0.0254

Units = dict[str, float]  # the factor to SI; the usual spelling comes first

_ANGLE = dict.fromkeys(("deg", "degree", "degrees"), math.pi / 180) | {"rad": 1.0, "radians": 1.0}
_FORCE = {"N": 1.0, "lb": _POUND, "kN": 1e3, "daN": 10.0, "lbf": _POUND, "lbs": _POUND}
_MOMENT = (
    {"Nm": 1.0}
    | dict.fromkeys(("ft-lb", "lb-ft", "ft-lbf", "lbf-ft", "ft-lbs"), 12 * _INCH * _POUND)
    | dict.fromkeys(("in-lb", "lb-in", "in-lbf", "lbf-in"), _INCH * _POUND)
    | {"kNm": 1e3, "daNm": 10.0, "Nmm": 1e-3}
)
_LENGTH = {"cm": 0.01, "in": _INCH, "m": 1.0, "mm": 1e-3, "inch": _INCH}
_TIME = {"s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 1e-3}
_SPEED = {"km/h": 1 / 3.6, "mph": 0.44704, "m/s": 1.0, "kph": 1 / 3.6, "kmh": 1 / 3.6}
_SPIN = {"rpm": math.pi / 30, "rad/s": 1.0, "1/min": math.pi / 30}
_RATIO = {"1": 1.0, "%": 0.01, "none": 1.0, "pct": 0.01, "percent": 0.01}
_PRESSURE = {"kPa": 1e3, "psi": _POUND / _INCH**2, "bar": 1e5, "Pa": 1.0, "MPa": 1e6}
# Only differences of temperature are used, so the zero of the scale does not matter.
_WARMTH = {"C": 1.0, "F": 5 / 9, "K": 1.0, "deg C": 1.0, "deg F": 5 / 9}


@dataclass(frozen=True)
class Channel:
    label: str
    names: str  # as column names, the usual one first
    units: Units
    sae_sign: int = 1
    possible: tuple[float, float] = (-math.inf, math.inf)  # in SI

    @property
    def symbol(self) -> str:
        return self.names.split()[0].upper()

    def factor(self, unit: str) -> float | None:
        return {_plain(name): factor for name, factor in self.units.items()}.get(_plain(unit))


def _plain(unit: str) -> str:
    return unit_name(unit.replace("%", "pct").replace("\N{REPLACEMENT CHARACTER}", "deg"))


CHANNELS = {
    "time": Channel("time", "et time t runtime elapsed_time", _TIME),
    "speed": Channel("road speed", "v speed vx velocity road_speed", _SPEED, 1, (-200, 200)),
    "spin": Channel("wheel speed", "n spin omega wheel_speed", _SPIN),
    "alpha": Channel("slip angle", "sa alpha slip_angle slipangle", _ANGLE, -1, (-1.58, 1.58)),
    "kappa": Channel(
        "slip ratio", "sl kappa slip_ratio slipratio longitudinal_slip", _RATIO, 1, (-1.6, 3)
    ),
    "gamma": Channel(
        "inclination",
        "ia gamma inclination inclination_angle camber camber_angle",
        _ANGLE,
        1,
        (-1.0, 1.0),
    ),
    "pressure": Channel("pressure", "p pressure inflation_pressure", _PRESSURE, 1, (5e3, 5e6)),
    "fz": Channel("load", "fz load normal_load vertical_load normal_force", _FORCE, -1),
    "fx": Channel("longitudinal force", "fx longitudinal_force", _FORCE),
    "fy": Channel("lateral force", "fy lateral_force side_force", _FORCE, -1),
    "mx": Channel("overturning moment", "mx overturning_moment", _MOMENT),
    "my": Channel("rolling moment", "my rolling_resistance_moment", _MOMENT, -1),
    "mz": Channel("aligning moment", "mz aligning_moment aligning_torque", _MOMENT, -1),
    "loaded_radius": Channel("loaded radius", "rl loaded_radius", _LENGTH, 1, (0.01, 3)),
    "rolling_radius": Channel("rolling radius", "re rolling_radius effective_radius", _LENGTH),
    "temperature": Channel("tread temperature", "tstc tread_temperature", _WARMTH),
}
_BY_NAME = {name: key for key, channel in CHANNELS.items() for name in channel.names.split()}

# Calspan's two sets of units are each channel's first and, where they differ, its second.
_DIFFER = (_FORCE, _MOMENT, _LENGTH, _SPEED, _PRESSURE, _WARMTH)
UNIT_SETS = {
    "ttc-si": {key: next(iter(c.units)) for key, c in CHANNELS.items()},
    "ttc-us": {key: list(c.units)[c.units in _DIFFER] for key, c in CHANNELS.items()},
}


def channel_named(name: str) -> str | None:
    return _BY_NAME.get(column_name(name))

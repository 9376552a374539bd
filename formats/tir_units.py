"""Convert a .tir document to SI."""

import math
from dataclasses import replace
from pathlib import Path

from roadhold.formats.locate import suggestion
from roadhold.formats.tir_keys import ADAMS_SPELLINGS, SECTION_OF, expand
from roadhold.formats.tir_syntax import Document, Line, parse_number

UNCONVERTED = "$ NOT CONVERTED TO SI, from a file in"

_POUND_FORCE = 4.4482216152605
# The first name of each quantity is its SI unit.
_UNITS = {
    "LENGTH": {
        "meter metre m": 1.0,
        "millimeter millimetre mm": 1e-3,
        "centimeter centimetre cm": 1e-2,
        "kilometer kilometre km": 1e3,
        "inch inches in": 0.0254,
        "foot feet ft": 0.3048,
    },
    "FORCE": {
        "newton n": 1.0,
        "kilonewton knewton kn": 1e3,
        "decanewton dan": 10.0,
        "millinewton": 1e-3,
        "kilogram_force kg_force kgf": 9.80665,
        "pound_force lbf": _POUND_FORCE,
        "kpound_force": 1e3 * _POUND_FORCE,
    },
    "ANGLE": {"radian rad": 1.0, "degree deg": math.pi / 180},
    "MASS": {
        "kg kilogram": 1.0,
        "gram g": 1e-3,
        "tonne megagram": 1e3,
        "pound_mass pound lbm lb": 0.45359237,
        "slug": _POUND_FORCE / 0.3048,
    },
    "TIME": {"second sec s": 1.0, "millisecond ms": 1e-3, "minute min": 60.0, "hour h": 3600.0},
    "PRESSURE": {
        "pascal pa": 1.0,
        "kilopascal kpascal kpa": 1e3,
        "megapascal mpa": 1e6,
        "bar": 1e5,
        "psi": _POUND_FORCE / 0.0254**2,
    },
}

_DIMENSIONS: dict[str, dict[str, int]] = {
    "UNLOADED_RADIUS WIDTH RIM_RADIUS RIM_WIDTH BOTTOM_OFFST BOTTOMING_RADIUS ROAD_INCREMENT "
    "ELLIPS_MAX_STEP": {"LENGTH": 1},
    "LONGVL VXLOW": {"LENGTH": 1, "TIME": -1},
    "GRAVITY": {"LENGTH": 1, "TIME": -2},
    "FNOMIN FZMIN FZMAX": {"FORCE": 1},
    "VERTICAL_STIFFNESS LONGITUDINAL_STIFFNESS LATERAL_STIFFNESS BOTTOM_STIFF": {
        "FORCE": 1,
        "LENGTH": -1,
    },
    "VERTICAL_DAMPING": {"FORCE": 1, "LENGTH": -1, "TIME": 1},
    "YAW_STIFFNESS": {"FORCE": 1, "LENGTH": 1, "ANGLE": -1},
    "INFLPRES NOMPRES PRESMIN PRESMAX IP IP_NOM": {"PRESSURE": 1},
    "ALPMIN ALPMAX CAMMIN CAMMAX": {"ANGLE": 1},
    "MASS BELT_MASS MBELT": {"MASS": 1},
    "IXX IYY BELT_IXX BELT_IYY": {"MASS": 1, "LENGTH": 2},
    "HMAX_LOCAL TIME_SWITCH_INTEG": {"TIME": 1},
    "FREQ_LONG FREQ_LAT FREQ_YAW FREQ_WINDUP": {"TIME": -1},
}
_DIMENSION_OF = {key: powers for keys, powers in _DIMENSIONS.items() for key in keys.split()}
_LOAD_CURVES = ("DEFLECTION_LOAD_CURVE", "BOTTOMING_CURVE")

UNSTATED_DIMENSION = expand("Q_FYS1-3 Q_CAM1-2")
_PURE_NUMBERS = {
    *SECTION_OF,
    *ADAMS_SPELLINGS,
    *expand(
        "FILE_VERSION FITTYP USE_MODE USER_SUB_ID N_TIRE_STATES ROAD_DIRECTION MC_CONTOUR_A "
        "MC_CONTOUR_B DAMP_LONG DAMP_LAT DAMP_YAW DAMP_WINDUP DAMP_RESIDUAL DAMP_VLOW Q_BVX Q_BVT "
        "PCMZ1 Q_RA1-2 Q_RB1-2 ELLIPS_SHIFT ELLIPS_LENGTH ELLIPS_HEIGHT ELLIPS_ORDER "
        "ELLIPS_NWIDTH ELLIPS_NLENGTH ENV_C1-2"
    ),
}


def in_si(document: Document, path: Path) -> Document:
    """Convert every value of known dimension, and mark the other numbers as not converted."""
    declared = [
        line for line in document if line.section == "UNITS" and line.key not in ("", "TEMPERATURE")
    ]
    scales: dict[str, float] = {}
    for line in declared:
        scale = _unit_size(line, path)
        if scales.setdefault(line.key, scale) != scale:
            raise line.error(path, f"{line.key} is given two different units.")
    names = ", ".join(line.word.lower() for line in declared if scales[line.key] != 1)
    if not names:
        return document
    scales = dict.fromkeys(_UNITS.keys() - {"PRESSURE"}, 1.0) | scales
    scales.setdefault("PRESSURE", scales["FORCE"] / scales["LENGTH"] ** 2)
    return tuple(_converted(line, scales, f"{UNCONVERTED} {names}") for line in document)


def _unit_size(line: Line, path: Path) -> float:
    if line.key not in _UNITS:
        raise line.error(path, f"unknown quantity {line.key}.{suggestion(line.key, _UNITS)}")
    sizes = {name: size for names, size in _UNITS[line.key].items() for name in names.split()}
    name = line.word.lower().replace(" ", "_")
    if size := sizes.get(name) or (len(name) > 3 and sizes.get(name.removesuffix("s"))):
        return size
    known = ", ".join(names.split()[0] for names in _UNITS[line.key])
    raise line.error(path, f"unknown {line.key} unit {name[:40]!r}. Use one of {known}.")


def _converted(line: Line, scales: dict[str, float], warning: str) -> Line:
    if line.section == "UNITS" and line.key in _UNITS:
        return line.holding(f"'{next(iter(_UNITS[line.key])).split()[0]}'")
    cells = [parse_number(cell) for cell in line.word.replace(",", " ").split()]
    numbers = [cell for cell in cells if cell is not None]
    if not any(numbers) or (line.value.startswith("'") and line.key not in SECTION_OF):
        return line
    if line.key in _DIMENSION_OF and (number := parse_number(line.word)) is not None:
        powers = _DIMENSION_OF[line.key].items()
        return line.holding(f"{number * math.prod(scales[q] ** n for q, n in powers):.15g}")
    if line.section in _LOAD_CURVES and not line.key and len(cells) == len(numbers) == 2:
        deflection, load = numbers[0] * scales["LENGTH"], numbers[1] * scales["FORCE"]
        return line.holding(f"{deflection:.15g} {load:.15g}")
    if (
        line.key in _PURE_NUMBERS
        or line.section == "SHAPE"
        or line.section.endswith("_COEFFICIENTS")
    ) and line.key not in UNSTATED_DIMENSION:
        return line
    return replace(line, comment=f"{warning} {line.comment}").holding(line.value)

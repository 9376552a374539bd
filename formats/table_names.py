"""Column names: how people spell them, and when one is a slip for another."""

import re
from difflib import SequenceMatcher

_UNITS = re.compile(
    r"([mck]?m|in|ft|m?s|sec|seconds?|rad|radians?|deg|degrees?|k?n|k?nm|nmm|lbf|lbft|g|kg)"
    r"(p?s2?|ph)?|kph|kmh|mph|rpm|k?pa|bar|psi|pct"
)


def unit_name(text: str) -> str:
    """A unit as it ends a column name: '[m/s^2]' is 'mps2'."""
    spelled = text.lower().replace("/", "p").replace("°", "deg").replace("²", "2")
    return re.sub(r"[\W_]", "", spelled)


def column_name(text: str) -> str:
    """'Yaw Rate [rad/s]' is 'yaw_rate_radps'."""
    text = re.sub(r"[(\[]([^()\[\]]*)[)\]]", lambda unit: f" {unit_name(unit[1])} ", text)
    return re.sub(r"[\s_-]+", "_", text.lower()).strip("_#")


def misspells(name: str, known: str) -> bool:
    """Whether `name` is `known` with a typo, a word left out, or another unit or none.

    Words of up to three letters tell columns apart (vx and vy, fl and fr), so they must match.
    """
    if name.replace("_", "") == known.replace("_", ""):
        return True
    wanted, wanted_unit = _split(known)
    words, unit = _split(name)
    if words[:-1] == wanted and not unit:
        return _likeness(words[-1], wanted_unit) > 0.6
    if len(words) < len(wanted):
        left_out = wanted[len(words) :]
        return [*words, *left_out] == wanted and unit == wanted_unit and len(left_out[0]) > 3
    return len(words) == len(wanted) and all(
        word == other or (len(other) > 3 and _likeness(word, other) >= 0.75)
        for word, other in zip(words, wanted, strict=True)
    )


def _split(name: str) -> tuple[list[str], str]:
    """The words of a name, and its unit, which may be written m_s or m/s."""
    words = name.split("_")
    for count in (2, 1):
        if len(words) > count and _UNITS.fullmatch(unit := unit_name("".join(words[-count:]))):
            return words[:-count], unit
    return words, ""


def _likeness(word: str, other: str) -> float:
    return SequenceMatcher(None, word, other).ratio()

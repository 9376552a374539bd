"""Recognizes the names that suspension programs and teams give to hardpoints.

A name is reduced to the set of things that it says, so word order and spelling do not matter.
"""

import re

CARRIED = "?"  # stands for lca, uca or knuckle, where a name does not say which

_WORDS = {
    "lower": "lca lower low lwr bottom",
    "upper": "uca upper upp upr top",
    "lower outer": "lbj",
    "upper outer": "ubj",
    "front": "front fore for forward fwd",
    "rear": "rear aft",
    "inner": "inner inboard chassis chas body frame rack",
    "outer": "outer outboard",
    "outer knuckle": "knuckle upright upri",
    "ball": "ball balljoint",
    "tie": "tie tierod track trackrod toe toelink",
    "damper": "damper shock coilover coi",
    "strut": "strut",
    "push": "push pushrod pull pullrod prod pp",
    "rocker": "rocker bellcrank rock roc",
    "axis": "axis axi orient",
    "center": "center centre wc",
    "spindle": "spindle",
    "contact": "contact",
    "": "a arm wishbone control pivot piv point pnt joint rod link end mount pickup to att nsma "
    "wheel patch tire tyre",
}
_MEANINGS = {word: set(said.split()) for said, words in _WORDS.items() for word in words.split()}

_OUTER = ("outer", "ball", "outer ball", "outer knuckle", "outer knuckle ball")
_NAMES = {
    "wheel.center": ["center"],
    "spindle": ["spindle"],
    "contact": ["contact", "contact center"],
    **{
        f"{arm}.chassis_{end}": [f"{level} {end}", f"{level} {end} inner"]
        for arm, level in (("lca", "lower"), ("uca", "upper"))
        for end in ("front", "rear")
    },
    "lca.knuckle": [f"lower {end}" for end in _OUTER],
    "uca.knuckle": [f"upper {end}" for end in _OUTER],
    "tie_rod.rack": ["tie inner", "tie inner ball"],
    "tie_rod.knuckle": [f"tie {end}" for end in _OUTER if end != "ball"],
    "strut.top": ["strut upper"],
    "strut.bottom": ["strut lower"],
    "spring_damper.chassis": ["damper inner", "damper upper"],
    f"spring_damper.{CARRIED}": ["damper outer", "damper lower"],
    "spring_damper.knuckle": ["damper outer knuckle"],
    "spring_damper.rocker": ["damper rocker"],
    "pushrod.rocker": ["push rocker", "push inner"],
    f"pushrod.{CARRIED}": ["push outer", "push"],
    "pushrod.knuckle": ["push outer knuckle"],
    "rocker.pivot": ["rocker", "rocker inner"],
    "rocker.axis_point": ["rocker axis", "rocker axis inner"],
}
_KEYS = {frozenset(said.split()): key for key, sayings in _NAMES.items() for said in sayings}

# Names that the words alone would get wrong, without their separators
_WHOLE = {
    "topmount": "strut.top",
    "chasattpnt": "spring_damper.chassis",
    "rockrodpnt": "pushrod.rocker",
    "damperwishboneend": f"spring_damper.{CARRIED}",
    **{
        f"{word}{arm}": f"{rod}.{arm}"
        for rod, words in (("spring_damper", "springdamper damper"), ("pushrod", "pushrod pullrod"))
        for word in words.split()
        for arm in ("lca", "uca")
    },
}
_LEFT, _RIGHT = {"hpl", "left", "l"}, {"hpr", "right", "r"}


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name)
    return re.findall(r"[^\W_]+", spaced.lower())


def other_side(names: list[str]) -> set[str]:
    """The right wheel's names, if the left wheel's are listed too."""
    if not any(_LEFT.intersection(_words(name)) for name in names if point_key(name)):
        return set()
    return {name for name in names if _RIGHT.intersection(_words(name))}


def point_key(name: str) -> str | None:
    """The key in a hardpoint file, or `spindle` or `contact`; None for an unknown name."""
    if link := re.fullmatch(r"links\.(.+)\.(chassis|knuckle)", name, re.IGNORECASE):
        return f"links.{link[1]}.{link[2].lower()}"
    words = [word for word in _words(name) if word not in {"hp", *_LEFT, *_RIGHT}]
    if whole := _WHOLE.get("".join(words)):
        return whole
    if "damper" in words:
        words = [word for word in words if word != "spring"]
    if not all(word in _MEANINGS for word in words):
        return None
    said = set[str]().union(*(_MEANINGS[word] for word in words))
    if said == {"rocker"} and not {"pivot", "piv"}.intersection(words):
        return None
    return _KEYS.get(frozenset(said))

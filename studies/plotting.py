"""One look for every figure. Figures are built without pyplot, so they need no display."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from matplotlib.ticker import LogLocator, NullFormatter

# Okabe and Ito's palette, which readers with color blindness can tell apart.
COLORS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")

# For Korean, Chinese and Japanese in users' names, on Windows, macOS and Linux.
_WIDER_FONTS = (
    *("Malgun Gothic", "Microsoft YaHei", "Yu Gothic", "Apple SD Gothic Neo", "Arial Unicode MS"),
    *("Noto Sans CJK JP", "NanumGothic"),
)
# Some of them have no bold, which Matplotlib would report in every run.
logging.getLogger("matplotlib.font_manager").addFilter(
    lambda log: "font weight" not in str(log.msg)
)

_STYLE: dict[Any, Any] = {
    "font.family": ["DejaVu Sans", *(font for font in _WIDER_FONTS if font in get_font_names())],
    "axes.prop_cycle": cycler(color=COLORS),
    "axes.grid": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.titlesize": 10,
    "grid.color": "#e2e2e2",
    "font.size": 9,
    "legend.frameon": False,
    "lines.linewidth": 1.5,
    "text.parse_math": False,  # a dollar sign in a user's name stays a dollar sign
}


@contextmanager
def figure(
    path: Path,
    title: str,
    rows: int = 1,
    columns: int = 1,
    panel: tuple[float, float] = (4.2, 2.9),
    sharex: bool = False,
) -> Iterator[list[Any]]:
    """The panels of a new figure, row by row. Leaving the block saves it to `path`."""
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the picture shows a box for it
        size = (panel[0] * columns, panel[1] * rows + 0.4)
        canvas = Figure(figsize=size, layout="constrained")
        canvas.suptitle(title, fontweight="bold")
        yield list(canvas.subplots(rows, columns, squeeze=False, sharex=sharex).flat)
        for axis in (axis for each in canvas.axes for axis in (each.xaxis, each.yaxis)):
            if axis.get_scale() == "log":  # its own labels need the math text that is turned off
                axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
                axis.set_major_formatter("{x:g}")
                axis.set_minor_formatter(NullFormatter())
        canvas.savefig(path, dpi=130)

"""Write the manual's equations from the derivations: python tools/render_equations.py

A page marks a place with `<!-- equations: module.kernel ... -->` and `<!-- end -->`.
"""

import importlib
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sympy as sp

from roadhold.derive.codegen.kernels import Trace

DOCS = Path(__file__).resolve().parent.parent / "docs"
_MARKED = re.compile(r"(<!-- equations: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
_PLAIN = {"**": "^", "*": " ", "p.": "", "maximum": "max", "minimum": "min", "magnitude": "abs"}


def _text(name: str, expression: Any) -> str:
    tiny = {n: sp.Float(n, 3) for n in expression.atoms(sp.Rational) if n.q > 10**5}
    text = sp.sstr(expression.xreplace(tiny), full_prec=False, min=-4)
    for code, plain in _PLAIN.items():
        text = re.sub(
            rf"(?<![a-z_]){re.escape(code)}" if code == "p." else re.escape(code), plain, text
        )
    return textwrap.fill(f"{name} = {text}", 100, subsequent_indent="    ", break_on_hyphens=False)


def _equations(trace: Trace) -> Iterator[str]:
    """The steps that the outputs depend on, in order, and then the outputs."""
    needed = set().union(*(output.free_symbols for output in trace.flat_outputs))
    for symbol, definition in reversed(trace.definitions.items()):
        needed |= definition.free_symbols if symbol in needed else set()
    yield from (_text(s.name, step) for s, step in trace.definitions.items() if s in needed)
    for name, output in trace.outputs.items():
        parts = (
            {f"{name}[{i}]": x for i, x in enumerate(output)}
            if isinstance(output, list)
            else {name: output}
        )
        yield from (_text(label, x) for label, x in parts.items() if str(x) != label)


def _block(path: str) -> str:
    module, _, name = path.rpartition(".")
    kernel = getattr(importlib.import_module(f"roadhold.derive.{module}"), name)
    source = f"derive/{module.replace('.', '/')}.py"
    lines = "\n".join(_equations(kernel.trace))
    summary = f"<code>{name}</code> in <code>{source}</code>"
    return f"<details><summary>{summary}</summary>\n\n```text\n{lines}\n```\n\n</details>\n"


def rendered(page: str) -> str:
    return _MARKED.sub(lambda mark: mark[1] + "".join(map(_block, mark[2].split())) + mark[3], page)


if __name__ == "__main__":
    for file in DOCS.rglob("*.md"):
        file.write_text(rendered(file.read_text("utf-8")), "utf-8", newline="\n")

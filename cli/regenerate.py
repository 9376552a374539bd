"""The `regenerate-model` command."""

import sys
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from roadhold.cli.running import new_app, run, working
from roadhold.derive.codegen.render import Rendered, render_all, stale_files
from roadhold.formats.output import staged_file

app = new_app("Run the SymPy derivations and write their NumPy modules.")


@app.command()
def regenerate(
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit with 1 if any file is stale.")
    ] = False,
) -> None:
    """Run the SymPy derivations and write their NumPy modules into generated/."""
    folder = Path(str(files("roadhold.derive"))).parent / "generated"
    with working("Deriving"):
        rendered = render_all()
    _print_counts(rendered)
    stale = stale_files(rendered, folder)
    for path in stale:
        if check:
            print(f"stale: generated/{path.as_posix()}; run regenerate-model", file=sys.stderr)
        elif path in rendered:
            with staged_file(folder / path) as scratch:
                scratch.write_bytes(rendered[path].text.encode())
        else:
            (folder / path).unlink()
    if check and stale:
        raise typer.Exit(1)
    print(f"{len(rendered)} files, {len(stale)} changed")


def _print_counts(rendered: dict[Path, Rendered]) -> None:
    print(f"{'kernel':<68}{'operations':>11}{'transcendental':>16}{'hoisted':>9}")
    for path, module in rendered.items():
        for name, count in module.counts.items():
            label = ".".join([*path.with_suffix("").parts, name])
            print(f"{label:<68}{count.varying:>11}{count.transcendental:>16}{count.hoisted:>9}")


def main() -> None:
    run(app)

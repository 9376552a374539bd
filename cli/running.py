"""What every command shares: how it ends on an error, and how it shows that it is working."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn

from roadhold.formats.errors import InputError, RoadholdError


def new_app(description: str) -> typer.Typer:
    return typer.Typer(
        help=description, add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True
    )


def run(app: typer.Typer) -> None:
    """Exit with 2 on bad input and 1 on a failed run, with a message and no traceback."""
    try:
        app()
    except RoadholdError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


@contextmanager
def working(description: str) -> Iterator[Callable[[float], None]]:
    """A progress bar on a terminal, and nothing in a pipe. Call the result with the share done."""
    console = Console(stderr=True)
    columns = (SpinnerColumn(), *Progress.get_default_columns())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(description, total=None)
        yield lambda share: bar.update(task, total=1.0, completed=share)

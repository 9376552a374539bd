"""Write results whole or not at all."""

import csv
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from roadhold.formats.errors import InputError
from roadhold.formats.yaml_syntax import Dumper

_ROWS_AT_ONCE = 10_000


class _WriteError(InputError):
    """Caused by an OSError."""


@contextmanager
def staged_folder(
    out: Path, inputs: Iterable[Path] = (), outdated: Iterable[str] = ()
) -> Iterator[Path]:
    """A scratch folder whose files move into `out` if the block ends without an error.

    `outdated` names files of an earlier result, which go unless they are written anew.
    """
    protected = list(inputs)
    with _reporting(out):
        if out.exists() and not out.is_dir():
            raise InputError(f"{out} is a file, but the output is a folder. Choose another name.")
        with _staging(out, protected) as scratch:
            yield scratch
            leftovers = [out / name for name in outdated if not (scratch / name).exists()]
        for file in leftovers:
            if file.is_file() and not _is_input(file, protected):
                file.unlink()


@contextmanager
def staged_file(out: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """A scratch path that becomes `out` if the block ends without an error."""
    with _reporting(out):
        protected = list(inputs)
        _check_target(out, protected)
        with _staging(out.parent, protected) as scratch:
            yield scratch / out.name


def check_folder(out: Path) -> None:
    """Refuse a place that `staged_folder` would, before the work that leads up to it."""
    with staged_folder(out):
        pass


def check_file(out: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a place that `staged_file` would, before the work that leads up to it."""
    with staged_file(out, inputs):
        pass


@contextmanager
def _reporting(out: Path) -> Iterator[None]:
    """The outermost use names the place, since the inner ones know only the scratch folder."""
    try:
        yield
    except (OSError, _WriteError) as error:
        cause = error if isinstance(error, OSError) else error.__cause__
        reason = getattr(cause, "strerror", None) or cause
        raise _WriteError(f"{out}: cannot be written: {reason}.") from cause


@contextmanager
def _staging(folder: Path, inputs: list[Path]) -> Iterator[Path]:
    # On the destination's own disk a move is a rename, which needs no space.
    home = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    scratch = Path(tempfile.mkdtemp(prefix=".roadhold-", dir=home))
    try:
        new, old = scratch / "new", scratch / "old"
        new.mkdir()
        old.mkdir()
        yield new
        files = sorted(file for file in new.rglob("*") if file.is_file())
        moves = {file: folder / file.relative_to(new) for file in files}
        for target in moves.values():
            _check_target(target, inputs)
        _move_all(moves, old)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _check_target(target: Path, inputs: list[Path]) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise InputError(f"{target} is a folder or device, not a file. Choose another name.")
    if _is_input(target, inputs):
        raise InputError(f"{target} is an input and would be overwritten. Choose another output.")


def _is_input(file: Path, inputs: list[Path]) -> bool:
    return any(source.exists() and file.samefile(source) for source in inputs)


def _move_all(moves: dict[Path, Path], old: Path) -> None:
    """Make every move, or put back what was there."""
    backups = {file: old / str(index) for index, file in enumerate(moves)}
    try:
        for file, target in moves.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                target.replace(backups[file])
            file.replace(target)
    except BaseException:
        for file, target in moves.items():
            if backups[file].exists():
                backups[file].replace(target)
            elif not file.exists():
                target.unlink()
        raise


def write_csv(path: Path, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None:
    """Columns of equal length: numbers to 15 digits, NaN as a blank, text never as a formula."""
    length = max(map(len, columns.values()), default=0)
    with _reporting(path), path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(_cells(list(columns)))
        for start in range(0, length, _ROWS_AT_ONCE):
            block = (_cells(column[start : start + _ROWS_AT_ONCE]) for column in columns.values())
            writer.writerows(zip(*block, strict=True))


def _cells(column: NDArray[Any] | Sequence[Any]) -> list[str]:
    return [
        _inert(value) if isinstance(value, str) else f"{value:.15g}" if value == value else ""
        for value in (column.tolist() if isinstance(column, np.ndarray) else column)
    ]


def _inert(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # the writer leaves a lone CR unquoted
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_yaml(path: Path, data: object) -> None:
    """Mappings, lists, text, paths and numbers, NumPy's included, in the order given."""
    text = yaml.dump(_plain(data), Dumper=Dumper, sort_keys=False, allow_unicode=True)
    with _reporting(path):
        path.write_text(text, encoding="utf-8", newline="\n")


def _plain(data: object) -> object:
    if isinstance(data, Mapping):
        return {_plain(key): _plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_plain(item) for item in data]
    if isinstance(data, np.ndarray | np.generic):
        return data.tolist()
    return data.as_posix() if isinstance(data, Path) else data

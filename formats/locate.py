"""Find a user's file or a shipped config, and read it as text."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from roadhold import configs
from roadhold.formats.errors import InputError

MEGABYTE = 2**20


def suggestion(word: str, choices: Iterable[str]) -> str:
    """' Did you mean ...?', to append to a sentence, or '' when no choice is close."""
    spellings = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower()[:100], spellings, n=1)
    return f" Did you mean '{spellings[close[0]]}'?" if close else ""


def shipped(kind: str) -> dict[str, Path]:
    """The shipped configs of one kind (a folder of configs/), by name."""
    files = sorted(Path(configs.__file__).parent.glob(f"{kind}/*"))
    return {file.stem: file for file in files if file.suffix in (".yaml", ".tir", ".csv")}


def locate(source: str | Path, kind: str, beside: Path | None = None) -> Path:
    """The file `source`, relative to the config file `beside`, or the shipped config so named."""
    try:
        path = (beside.parent if beside else Path()) / Path(source).expanduser()
        if path.is_file():
            return path
        neighbors = [file.name for file in path.parent.glob("*.*")]
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"'{source}' cannot be used as a file name: {error}.") from None

    known = shipped(kind)
    for name, file in known.items():
        if _plain(str(source)) in (_plain(name), _plain(file.name)):
            return file
    origin = f"{beside}: " if beside else ""
    raise InputError(
        f"{origin}'{source}' is neither a file nor one of the shipped {kind} "
        f"({', '.join(known) or 'none'}).{suggestion(path.name, [*known, *neighbors])}"
    )


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")


def read_text(path: str | Path, limit: int = 5 * MEGABYTE) -> str:
    """A UTF-8 file of at most `limit` bytes. Stray bytes, as in old comments, become U+FFFD."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / MEGABYTE:g} MB.")
    if b"\0" in data:
        raise InputError(f"{path}: not a UTF-8 text file. Save it as UTF-8.")
    return data.decode("utf-8-sig", errors="replace")

"""The finished cases of a sweep, one JSON line each, written as they come in."""

import json
from pathlib import Path

from roadhold.formats.errors import InputError
from roadhold.studies.sweep.job import Row

NAME = "cases.jsonl"


class Journal:
    """Its first line names the study. A last line that a kill cut short is dropped."""

    def __init__(self, out: Path, digest: str) -> None:
        self.path, self.rows = out / NAME, dict[int, Row]()
        header = json.dumps({"study": digest}).encode() + b"\n"
        try:
            found = self.path.read_bytes() if self.path.exists() else b""
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {error.strerror}.") from None
        if not (found.startswith(header) or header.startswith(found)):
            raise InputError(
                f"{out} holds the results of another study, of other input files or of another "
                "version of Roadhold. Choose another folder, or delete this one."
            )
        whole = found[: found.rfind(b"\n") + 1]
        for number, line in enumerate(whole.splitlines()[1:], 2):
            try:
                row = json.loads(line)
                self.rows[row.pop("case")] = row
            except (ValueError, KeyError, TypeError, AttributeError):
                raise InputError(f"{self.path}, line {number}: damaged. Delete the line.") from None
        self._append(b"" if whole else header, len(whole))

    def add(self, case: int, row: Row) -> None:
        self._append(json.dumps({"case": case} | row).encode() + b"\n")
        self.rows[case] = row

    def _append(self, line: bytes, keep: int | None = None) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                if keep is not None:
                    file.truncate(keep)
                file.write(line)
        except OSError as error:
            raise InputError(f"{self.path}: cannot be written: {error.strerror}.") from None

"""The rows of a CSV, TSV or xlsx file, from its header on."""

import csv
import io
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path

from roadhold.formats.errors import InputError
from roadhold.formats.locate import MEGABYTE, read_text
from roadhold.formats.table_names import column_name

MAX_BYTES = 1024 * MEGABYTE
HEADER_WITHIN = 100  # rows

Row = tuple[int, list[str]]  # line number and cells


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def read_rows(path: Path, known: Collection[str], sheet: str = "") -> tuple[Iterator[Row], str]:
    """The header, the rows below it, and the separator ('' for a workbook).

    Of a workbook, only the sheets with `sheet` in their names are searched.
    """
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: this format is not read. Save it as .xlsx or CSV.")
    if is_workbook(path):
        sheets = _sheets(path)
        sheets = {name: rows for name, rows in sheets.items() if sheet in name.lower()}
        if not sheets:
            raise InputError(f"{path}: no sheet has '{sheet}' in its name.")
        headers = {name: _header(rows, known) for name, rows in sheets.items()}
        name = _best(headers, path, known)
        if rivals := [
            other for other in sheets if other != name and headers[other][0] == headers[name][0]
        ]:
            raise InputError(
                f"{path}: the sheets '{name}' and '{rivals[0]}' both hold such a table. "
                "Save the one you mean as a file of its own; for hardpoints, give --axle."
            )
        return iter(sheets[name][headers[name][1] :]), ""

    data = read_text(path, MAX_BYTES).encode()
    # A line at a time, since a title need not be valid CSV. The comma comes last, so that
    # a single column may have decimal commas.
    top = [line[:100_000] for line in islice(_lines(data), HEADER_WITHIN)]
    headers = {
        separator: _header(
            enumerate(
                next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top
            ),
            known,
        )
        for separator in "\t;,"
    }
    separator = _best(headers, path, known)
    return _csv_rows(data, separator, headers[separator][1], path), separator


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")  # a StringIO takes four bytes a character


def _csv_rows(data: bytes, separator: str, skip: int, path: Path) -> Iterator[Row]:
    lines = islice(_lines(data), skip, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = skip + 1
    try:
        for cells in reader:
            yield line, cells
            line = skip + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: check the quotation marks ({error}).") from None


def _sheets(path: Path) -> dict[str, list[Row]]:
    import openpyxl  # slow to import, and most tables are text

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to over {MAX_BYTES // MEGABYTE} MB")
            sheets = {}
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs state the wrong size
                sheets[sheet.title] = [
                    (line, ["" if cell is None else str(cell) for cell in cells])
                    for line, cells in enumerate(sheet.iter_rows(values_only=True), 1)
                ]
            return sheets
    except Exception as error:  # openpyxl has no error family of its own
        raise InputError(f"{path}: cannot be read as a workbook: {error}.") from None


def _header(rows: Iterable[Row], known: Collection[str]) -> tuple[int, int]:
    """The most known names that one row holds, and the position of the first such row."""
    counts = [
        len({column_name(cell) for cell in cells}.intersection(known))
        for _, cells in islice(rows, HEADER_WITHIN)
    ] or [0]
    return max(counts), counts.index(max(counts))


def _best(headers: dict[str, tuple[int, int]], path: Path, known: Collection[str]) -> str:
    if not any(count for count, _ in headers.values()):
        raise InputError(
            f"{path}: found no header in the first {HEADER_WITHIN} rows. Name the columns "
            f"({', '.join(sorted(known)[:20])}) and separate them by commas, semicolons or tabs."
        )
    return max(headers, key=lambda choice: headers[choice][0])

import csv
import errno
from pathlib import Path

import numpy as np
import pytest
import yaml

from roadhold.formats.config import read_yaml
from roadhold.formats.errors import InputError
from roadhold.formats.output import staged_file, staged_folder, write_csv, write_yaml

EARLIER = {"b": "old", "c": "old", "mine": "old"}


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def write_results(out, inputs=(), failure=None):
    with staged_folder(out, inputs) as scratch:
        for name in "abc":
            (scratch / name).write_text("new")
        if failure:
            raise failure


@pytest.fixture
def out(tmp_path):
    for name, text in EARLIER.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_success_replaces_only_its_own_files(out):
    write_results(out)
    assert contents(out) == {"a": "new", "b": "new", "c": "new", "mine": "old"}
    write_results(out / "x" / "y")
    assert contents(out / "x" / "y") == dict.fromkeys("abc", "new")


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), InputError)],
)
@pytest.mark.parametrize("folder", [".", "x/y"])
def test_failure_leaves_no_trace(out, folder, failure, raised):
    with pytest.raises(raised):
        write_results(out / folder, failure=failure)
    assert contents(out) == EARLIER


@pytest.mark.parametrize("fatal_move", range(6))
def test_an_interrupt_between_moves_restores_the_earlier_result(out, monkeypatch, fatal_move):
    moves, move = iter(range(99)), Path.replace

    def interrupted(source, target):
        if next(moves) == fatal_move:
            raise KeyboardInterrupt
        return move(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_results(out)
    assert contents(out) == EARLIER


def test_unusable_destinations(out):
    with pytest.raises(InputError, match="is an input"):
        write_results(out, inputs=[out / ".." / out.name / "c"])
    for staging, message in [
        (staged_file(out / "b", [out / "b"]), "is an input"),
        (staged_file(out), "is a folder"),
        (staged_folder(out / "b"), "is a file"),
        (staged_folder(out / "b" / "below"), "cannot be written"),
    ]:
        with pytest.raises(InputError, match=message), staging:
            pytest.fail("the work began")
    assert contents(out) == EARLIER


def test_csv(tmp_path):
    path = tmp_path / "out.csv"
    write_csv(path, {"x": np.array([-np.pi, np.nan, 0.1]), "=y": ["=1+1", 'é,"\r=b', " @a"]})
    with path.open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [
            ["x", "'=y"],
            ["-3.14159265358979", "'=1+1"],
            ["", 'é,"\n=b'],
            ["0.1", "' @a"],
        ]


def test_yaml_reads_back_under_either_dialect(tmp_path):
    path, text = tmp_path / "out.yaml", ["1e5", "no", "010", "차"]
    write_yaml(path, {"z": np.float64(1e-7), "a": (np.bool_(True), np.arange(2)), "text": text})
    expected = {"z": 1e-7, "a": [True, [0, 1]], "text": text}
    assert read_yaml(path) == yaml.safe_load(path.read_bytes()) == expected

"""Imports the module that regenerate-model wrote from a user's law."""

import hashlib
import re
import sys
from pathlib import Path
from types import ModuleType

from roadhold.formats.errors import InputError
from roadhold.formats.locate import read_text

_HEADER = re.compile(
    r"# Generated from (?P<source>.+) by regenerate-model\. Do not edit\.\n"
    r"# Tire law; SHA-256 of its source: (?P<digest>[0-9a-f]{64})\n"
)


def read_code(path: Path) -> str:
    """Line ends are left out of comparisons, since version control may change them."""
    return read_text(path).replace("\r\n", "\n")


def digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def stamped(generated: str, source_code: str) -> str:
    """A generated module, marked as a tire law from exactly this source."""
    first, _, rest = generated.partition("\n")
    return f"{first}\n# Tire law; SHA-256 of its source: {digest(source_code)}\n{rest}"


def is_generated(code: str) -> bool:
    return _HEADER.match(code) is not None


def module_of(code: str, path: Path) -> ModuleType:
    """Run `code` as a module named after its content, so no bytecode or import can be stale."""
    name = f"roadhold_law_{digest(f'{path} {code}')[:24]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            exec(compile(code, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def load_generated(path: Path) -> ModuleType:
    code = read_code(path)
    header = _HEADER.match(code)
    if header is None:
        raise InputError(
            f"{path}: not written by regenerate-model, so it is not run. If it is a law's source, "
            f"run `regenerate-model {path} --out DIR` and name DIR/{path.name} instead."
        )
    source = (path.resolve().parent / header["source"]).resolve()
    remedy = f"Run `regenerate-model {source} --out {path.parent}`."
    if source.is_file() and digest(read_code(source)) != header["digest"]:
        raise InputError(f"{path}: its source has changed since it was generated. {remedy}")
    try:
        module = module_of(code, path)
    except Exception as error:
        raise InputError(f"{path}: cannot be imported ({error}). {remedy}") from None
    if not all(hasattr(module, f"forces{end}") for end in ("", "_jacobian", "_parameter_jacobian")):
        raise InputError(f"{path}: the file is incomplete. {remedy}")
    return module

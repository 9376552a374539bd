"""Finds the kernels: every module under derive/ that defines one is generated."""

import importlib
import pkgutil
from types import ModuleType

import roadhold.derive
from roadhold.derive.codegen.fields import is_record
from roadhold.derive.codegen.kernels import Kernel


def kernels_of(module: ModuleType) -> list[Kernel]:
    found = (value for value in vars(module).values() if isinstance(value, Kernel))
    return [kernel for kernel in found if kernel.function.__module__ == module.__name__]


def records_of(module: ModuleType) -> list[type]:
    found = (value for value in vars(module).values() if is_record(value))
    return [cls for cls in found if cls.__module__ == module.__name__]


def derivations() -> list[ModuleType]:
    found = pkgutil.walk_packages(roadhold.derive.__path__, "roadhold.derive.")
    modules = [importlib.import_module(name) for name in sorted(info.name for info in found)]
    return [module for module in modules if kernels_of(module) or records_of(module)]


def generated_name(derivation: str) -> str:
    """The module that holds the generated form of a derivation module."""
    return derivation.replace("roadhold.derive.", "roadhold.generated.", 1)

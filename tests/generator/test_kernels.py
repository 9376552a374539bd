"""Every kernel, on every back end, against its SymPy expression."""

import importlib

import pytest

from roadhold.derive.codegen.registry import derivations, generated_name, kernels_of
from roadhold.derive.codegen.verify import check_kernel
from roadhold.runtime.compiled.calls import BACKENDS

KERNELS = [kernel for module in derivations() for kernel in kernels_of(module)]


def label(kernel):
    return f"{kernel.function.__module__.removeprefix('roadhold.derive.')}.{kernel.name}"


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("kernel", KERNELS, ids=label)
def test_kernel_matches_its_expression(kernel, backend):
    module = importlib.import_module(generated_name(kernel.function.__module__))
    check_kernel(kernel, module, backend)

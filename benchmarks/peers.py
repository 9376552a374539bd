"""Sets up the libraries that the benchmarks compare with."""

import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import casadi
import numpy as np

UNFUSED = {"xla_disable_hlo_passes": "fusion"}


def double_precision_jax() -> Any:
    """On one thread, where it spends no processor time on waiting for others."""
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    import jax

    jax.config.update("jax_enable_x64", True)
    return jax


def compiled_c(function: Any, *arguments: Any) -> Callable[[], Any]:
    """Calls a CasADi function's generated C on buffers, so that nothing is copied or converted."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        generator = casadi.CodeGenerator("peer")
        generator.add(function)
        source, library = generator.generate(f"{folder}/"), str(Path(folder, "peer.so"))
        options = ["-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math"]
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, *options, "-shared", "-fPIC", source, "-o", library], check=True)
        loaded = casadi.external(function.name(), library)
    buffer, evaluate = loaded.buffer()
    inputs = [np.ravel(argument, "F").astype(float) for argument in arguments]
    output = np.zeros(loaded.nnz_out(0))
    for place, array in enumerate(inputs):
        buffer.set_arg(place, array.data)
    buffer.set_res(0, output.data)

    def call(_kept: Any = (buffer, inputs)) -> Any:
        evaluate()
        return output

    return call

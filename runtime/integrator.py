"""The Runge-Kutta loop, written once: Numba compiles it, and the NumPy back end runs it as it is.

The model is called by address, so this compiled loop serves every model and never goes stale.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

Array = NDArray[np.float64]
DIVERGED = 1  # the first fault code
STAGE_TIMES = (0.0, 0.5, 0.5, 1.0)
WEIGHTS = (1 / 6, 1 / 3, 1 / 3, 1 / 6)


def _evaluate(model: Any, constants: Array, tables: Array, given: Array, found: Array) -> None:
    result = model(given)
    found[: len(result)] = result


@intrinsic
def _call_address(_: Any, address: Any, constants: Any, tables: Any, given: Any, found: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        arrays = zip(signature.args[1:], arguments[1:], strict=True)
        values = [context.make_array(kind)(context, builder, array).data for kind, array in arrays]
        values += [context.get_constant(numba.intp, 1)] * 3
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        builder.call(builder.inttoptr(arguments[0], kind.as_pointer()), values)
        return context.get_dummy_value()

    return numba.void(address, constants, tables, given, found), generate


@overload(_evaluate)
def _evaluate_compiled(model, constants, tables, given, found) -> Callable[..., None]:  # type: ignore[no-untyped-def]
    return lambda model, constants, tables, given, found: _call_address(
        model, constants, tables, given, found
    )


@register_jitable
def _interpolate(schedule: Array, row: int, time: float, controls: Array) -> int:
    """Controls at a time, from rows of (time, controls), searching on from `row`. Ends are held."""
    last = len(schedule) - 1
    while row < last and schedule[row + 1, 0] <= time:
        row += 1
    after, share = min(row + 1, last), 0.0
    if after > row and time > schedule[row, 0]:
        share = (time - schedule[row, 0]) / (schedule[after, 0] - schedule[row, 0])
    for i in range(1, schedule.shape[1]):
        controls[i - 1] = schedule[row, i] + share * (schedule[after, i] - schedule[row, i])
    return row


def integrate(
    model: Any,
    constants: Array,
    tables: Array,
    state: Array,
    work: Array,
    schedule: Array,
    split: NDArray[np.intp],
    record: Array,
    start: float,
    h: float,
    count: int,
    record_every: int,
) -> tuple[int, int, int]:
    """Take `count` steps of h in place. Return the steps taken, a fault code or 0, and flags.

    The layout of the model's vectors is that of `system.evaluate`. The schedule's last column is a
    speed, whose rate follows it among the controls. `split` lists the states that the model
    advances itself. `record` gets the outputs before every `record_every`-th step. The last
    output is a set of flags, which are gathered over all steps.
    """
    size, speed = len(state), schedule.shape[1] - 2
    given, found, change, ahead = work[0, : size + speed + 3], work[1], work[2], work[3]
    controls, updates = given[size:], size + 1 + record.shape[1]
    controls[speed + 2], flags = h, 0
    row = max(np.searchsorted(schedule[:, 0], start) - 1, 0) if len(schedule) > 1 else 0
    for step in range(count):
        time = start + step * h
        _interpolate(schedule, row, time + h, ahead)
        row = _interpolate(schedule, row, time, controls)
        controls[speed + 1] = (ahead[speed] - controls[speed]) / h
        for i in range(size):
            given[i], change[i] = state[i], 0.0
        for stage in range(4):
            if stage % 2 and len(schedule) > 1:
                _interpolate(schedule, row, time + STAGE_TIMES[stage] * h, controls)
            _evaluate(model, constants, tables, given, found)
            if stage == 0:
                if found[size] > 0:
                    return step, int(found[size]), flags
                flags |= int(found[updates - 1])
                if len(record) and step % record_every == 0:
                    record[step // record_every] = found[size + 1 : updates]
            weight, reach = WEIGHTS[stage] * h, STAGE_TIMES[min(stage + 1, 3)] * h
            for i in range(size):
                change[i] += weight * found[i]
                given[i] = state[i] + reach * found[i]
            first = updates + (len(split) if stage == 3 else 0)
            for k in range(len(split)):
                given[split[k]] = found[first + k]
        for k in range(len(split)):
            change[split[k]] = given[split[k]] - state[split[k]]
        sound = True
        for i in range(size):
            sound &= abs(change[i]) < 1e4
        if not sound:
            return step, DIVERGED, flags
        for i in range(size):
            state[i] += change[i]
    return count, 0, flags


integrate_compiled = numba.njit(cache=True, error_model="numpy", nogil=True)(integrate)

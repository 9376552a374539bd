"""A car in motion: the state, and the calls that move it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from roadhold.formats.errors import InputError, SimulationError
from roadhold.formats.locate import suggestion
from roadhold.runtime import equilibrium
from roadhold.runtime.compiled.values import Array
from roadhold.runtime.integrator import integrate, integrate_compiled
from roadhold.runtime.road import Road, make_road
from roadhold.runtime.schedule import SPEED_COLUMN, Hold, check_input, schedule_from
from roadhold.runtime.system import System, control_place
from roadhold.runtime.vehicles import measured_range
from roadhold.runtime.vehicles.dynamics import POSE, Controls, Fault, flat_names
from roadhold.runtime.vehicles.load import Vehicle

INITIAL_NAMES = flat_names(
    [*POSE[:3], "vy_mps", "yaw_rate_radps", "roll_rad", "pitch_rad", "omega_{}_radps"]
)
MOST_RECORDED = 250_000_000  # numbers, which is 2 GB
_MOST_SUBSTEPS_A_SECOND = 1e6
_AT_ONCE = 20_000  # substeps between chances for Ctrl-C and a progress report

CAUSES = {
    Fault.DIVERGED: "the solution diverged. Try a smaller dt, and check the inputs' size",
    Fault.TIPPED: "the car starts to tip over, which a planar model cannot represent. "
    "Use the fourteen-dof or free-3d model",
    Fault.ROLLED_OVER: "the car has tilted by 60 degrees, and is rolling over",
    Fault.GROUNDED: "the body has hit the road",
    Fault.OUT_OF_TRAVEL: "a wheel has gone through its stop and off its suspension table. "
    "Stiffen stop_rate, or ease the maneuver",
    Fault.OFF_MAP: "a wheel has left the height map",
}


class Simulation:
    """Starts in equilibrium: coasting straight at `speed`, or at rest as if held by its brakes.

    `hold` starts it with the speed held instead, by the drive torque ("cruise") or by an ideal
    force ("imposed"); the same means then holds any speed given to `step` or `run`. `initial`
    sets states by their output names, and `steer` is the angle that the equilibrium is solved for.
    A `dt` too large for the model is divided into `substeps`.
    """

    def __init__(
        self,
        vehicle: Vehicle,
        speed: float = 0.0,
        dt: float = 1e-3,
        *,
        grade: float | None = None,
        road: Road | None = None,
        hold: Hold | None = None,
        steer: float = 0.0,
        initial: Mapping[str, float] | None = None,
        transients: Literal["integrated", "split"] = "integrated",
    ) -> None:
        road = road or Road()
        if grade is not None:
            road = replace(road, grade=make_road(grade=grade).grade)
        _check_start(vehicle, road, speed, dt, steer, initial or {})
        _check_choice("hold", hold, (None, "cruise", "imposed"))
        _check_choice("transients", transients, ("integrated", "split"))
        self.vehicle, self.road, self.dt = vehicle, road, float(dt)
        self._hold: Hold = hold or "cruise"
        self._lock, self._steps, self._range_flags = vehicle.steer_lock, 0, 0
        self._system = System(vehicle.dynamics, road, vehicle.backend, transients == "split")

        plane = System(vehicle.dynamics.in_angles(), replace(road, relief=0.0), vehicle.backend)
        longest = equilibrium.longest_stable_step(plane)
        if longest * _MOST_SUBSTEPS_A_SECOND < 1:
            raise InputError(
                f"{vehicle.name} needs steps of {longest:.1e} s: a mass or inertia is far too "
                "small for the stiffness or damping that acts on it."
            )
        self.substeps = math.ceil(dt / longest)

        controls = Controls(steer, speed=speed, **({hold: 1.0} if hold else {}))
        start = {**(initial or {}), "vx_mps": float(speed)}
        self._state = equilibrium.start_state(vehicle, self._system, controls, start)
        self._held = np.zeros((1, SPEED_COLUMN + 1))
        self._hold_inputs(steer, 0.0, 0.0, None, None, speed if hold else None)

        names, outputs = self._system.states, len(self._system.outputs)
        split = [i for i, name in enumerate(names) if transients == "split" and "tire_" in name]
        self._split = np.array(split, dtype=np.intp)
        self._work = np.zeros((4, len(names) + outputs + 2 * len(split) + SPEED_COLUMN + 2))
        self._no_record = np.empty((0, outputs))

    @property
    def t(self) -> float:
        return self._steps * self.dt

    @property
    def state(self) -> dict[str, float]:
        """A copy of every state, by name. Assign a mapping to change some or all of them."""
        return dict(zip(self._system.states, self._state.tolist(), strict=True))

    @state.setter
    def state(self, values: Mapping[str, float]) -> None:
        _check_names(values, self._system.states, "a state of this model")
        self._state[self._system.places(values)] = list(values.values())

    @property
    def outputs(self) -> dict[str, float]:
        """What a row of history.csv holds, now and under the latest inputs."""
        values = self._system(self._state, np.append(self._held[0, 1:], 0.0)).outputs
        return {"t_s": self.t} | dict(zip(self._system.outputs, values.tolist(), strict=True))

    @property
    def notices(self) -> list[str]:
        """The measured ranges that the tires have left so far."""
        return list(measured_range.notices(self._range_flags, self.vehicle.tires))

    def step(
        self,
        steer: float = 0.0,
        drive_torque: float = 0.0,
        brake_torque: float = 0.0,
        steps: int = 1,
        *,
        wheel_drive: ArrayLike | None = None,
        wheel_brake: ArrayLike | None = None,
        speed: float | None = None,
    ) -> None:
        """Advance by `steps` of dt with held inputs.

        `steer` is the mean road-wheel angle, and the torques are totals at the wheels.
        `wheel_drive` and `wheel_brake` add a torque for each of FL, FR, RL and RR.
        """
        if not (isinstance(steps, int | np.integer) and steps >= 0):
            raise InputError(f"steps must be a whole number, zero or more, not {steps!r}.")
        self._hold_inputs(steer, drive_torque, brake_torque, wheel_drive, wheel_brake, speed)
        at_once = _AT_ONCE // self.substeps + 1
        while steps > 0:
            self._advance(self._held, min(int(steps), at_once), self._no_record, 1)
            steps -= at_once

    def run(
        self,
        inputs: Mapping[str, ArrayLike],
        every: int = 1,
        progress: Callable[[float], None] | None = None,
    ) -> dict[str, Array]:
        """Follow inputs that are linear between the times `t_s`, from now to the last of them.

        The inputs are named as the columns of an input CSV. Returns the outputs at every
        `every`-th step, this moment and the last included.
        """
        schedule = schedule_from(inputs, self._hold, self._lock)
        if not (isinstance(every, int | np.integer) and every >= 1):
            raise InputError(f"every must be a whole number, 1 or more, not {every!r}.")
        steps = math.floor((schedule[-1, 0] - self.t) / self.dt + 1e-6)
        if steps < 1:
            raise InputError(f"the inputs end before the next step, at {self.t + self.dt:g} s.")
        rows = -(-steps // every) + 1
        if rows * len(self._system.outputs) > MOST_RECORDED:
            raise InputError(f"a history of {rows:,} rows would not fit in memory; record fewer.")
        times = self.t + self.dt * np.minimum(np.arange(rows) * every, steps)
        record = np.empty((rows, len(self._system.outputs)))
        at_once = (_AT_ONCE // (self.substeps * every) + 1) * every
        for done in range(0, steps, at_once):
            self._advance(schedule, min(at_once, steps - done), record[done // every :], every)
            if progress:
                progress(min(done + at_once, steps) / steps)
        controls = self._work[0, len(self._state) :][: SPEED_COLUMN + 1]
        self._held[0, 1:] = controls[:-1]
        record[-1] = self._system(self._state, controls).outputs
        return {"t_s": times} | dict(zip(self._system.outputs, record.T, strict=True))

    def _hold_inputs(
        self,
        steer: float,
        drive: float,
        brake: float,
        wheel_drive: Any,
        wheel_brake: Any,
        speed: Any,
    ) -> None:
        if not (abs(steer) <= self._lock and brake >= 0 and abs(drive + brake) < math.inf):
            for name, x in {"steer": steer, "drive_torque": drive, "brake_torque": brake}.items():
                check_input(name, x, x, self._lock)
        held = self._held[0]
        held.fill(0.0)
        held[1], held[2], held[3] = steer, drive, brake
        if wheel_drive is not None:
            self._hold_per_wheel("wheel_drive", "drive torques", wheel_drive)
        if wheel_brake is not None:
            self._hold_per_wheel("wheel_brake", "brake torques", wheel_brake)
        if speed is not None:
            check_input("speed", speed, speed, self._lock)
            held[1 + control_place(self._hold)], held[SPEED_COLUMN] = 1.0, speed

    def _hold_per_wheel(self, control: str, label: str, torques: ArrayLike) -> None:
        values = np.asarray(torques, dtype=float)
        if values.shape != (4,):
            raise InputError(f"{control} takes four torques: FL, FR, RL and RR.")
        check_input(label, values.min(), values.max(), self._lock)
        self._held[0, 1 + control_place(control) :][:4] = values

    def _advance(self, schedule: Array, steps: int, record: Array, every: int) -> None:
        routine, substeps = self._system.routine, self.substeps
        loop: Any = integrate_compiled
        if routine.backend == "numpy":
            loop, model = integrate, (routine, None, None)
        else:
            model = routine.native  # type: ignore[assignment]
        done, fault, flags = loop(
            *model, self._state, self._work, schedule, self._split, record,
            self._steps * self.dt, self.dt / substeps, steps * substeps, every * substeps,
        )  # fmt: skip
        self._range_flags |= flags
        self._steps += done / substeps if fault else steps
        if fault:
            raise SimulationError(f"stopped at t = {self.t:.3f} s: {CAUSES[Fault(fault)]}.")


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}.")


def _check_names(values: Mapping[str, float], known: list[str], what: str) -> None:
    for name, value in values.items():
        if name not in known:
            raise InputError(f"'{name}' is not {what}.{suggestion(name, known)}")
        if not math.isfinite(value):
            raise InputError(f"{name} must be finite.")


def _check_start(
    car: Vehicle, road: Road, speed: float, dt: float, steer: float, initial: Mapping[str, float]
) -> None:
    check_input("speed", speed, speed, car.steer_lock)
    check_input("steer", steer, steer, car.steer_lock)
    _check_names(initial, INITIAL_NAMES, "a state that a run can start from")
    if not 1e-7 <= dt <= 10:
        raise InputError(f"dt is in seconds, from 1e-7 to 10, not {dt:g}.")
    check_road(car, road)


def check_road(car: Vehicle, road: Road) -> None:
    if road.loop and car.model != "free-3d":
        raise InputError("a loop needs the free-3d model.")
    if not road.is_plane and car.model in ("bicycle", "seven-dof"):
        raise InputError(f"the {car.model} model has no suspension, so it needs a smooth road.")
    if road.friction.left != road.friction.right and car.model == "bicycle":
        raise InputError("a bicycle has no left and right wheels, so it cannot split friction.")

"""Traces a subject's functions into graphs in which only the chosen parameters are symbols."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from roadhold.export.subjects import Function, Subject
from roadhold.formats.errors import InputError
from roadhold.runtime.compiled.graph import WHEELS, Graph, Level, Node, ancestors
from roadhold.runtime.compiled.trees import map_leaves
from roadhold.runtime.compiled.values import Lookup, Value, per_wheel


@dataclass(frozen=True, eq=False)
class Table:
    """Stands for a `Lookup` that is read in whole rows, which each target can fetch at once.

    A "row" node has the data (lookup, length), and an "entry" node its place in that row.
    """

    graph: Graph
    lookup: Lookup

    def read(self, start: Value, count: int) -> list[Value]:
        last, index = len(self.lookup.numbers) // count - 1, start / count
        # Comparisons with NaN are false, so a diverged state still reads inside the table.
        within = np.where(index <= last, np.where(index >= 0, index, 0.0), last)
        row = self.graph.node("row", (self.graph.wrap(within),), (self.lookup, count))
        return [self.graph.node("entry", (row,), k) for k in range(count)]


@dataclass(frozen=True)
class Recording:
    """The nodes of each argument and result; one that stands for four wheels is four wide."""

    arguments: dict[str, list[Node]]
    results: dict[str, list[Node]]


def width_of(name: str) -> int:
    return WHEELS if "{}" in name else 1


def collapsed(graph: Graph, value: Value) -> Node:
    """The value as a node, one wide if all wheels share it."""
    node = graph.wrap(value)
    return node.args[0] if node.op == "pack" and len(set(node.args)) == 1 else node


def call(function: Function, graph: Graph, model: Any) -> Recording:
    arguments = {
        group: [graph.source(Level.VARIABLE, width_of(name)) for name in names]
        for group, names in function.arguments.items()
    }
    found = function.body(model, *arguments.values())
    results = {
        group: [
            per_wheel(graph.wrap(value)) if "{}" in name else graph.wrap(value)
            for name, value in zip(names, values, strict=True)
        ]
        for (group, names), values in zip(function.results.items(), found, strict=True)
    }
    return Recording(arguments, results)


def _stand_in(graph: Graph, leaf: Any) -> Any:
    return Table(graph, leaf) if isinstance(leaf, Lookup) else collapsed(graph, leaf)


def _record(subject: Subject) -> dict[str, Recording]:
    graph = Graph()
    p = [graph.source(Level.PARAMETER) for _ in subject.parameters]
    bound = subject.bind(p)
    model = map_leaves(partial(_stand_in, graph), bound.model)
    found = {name: call(function, graph, model) for name, function in subject.functions.items()}
    return {
        name: Recording(
            each.arguments | {"p": p}, each.results | {"unfit": [graph.wrap(bound.unfit)]}
        )
        for name, each in found.items()
    }


def _refusal(subject: Subject, name: str) -> str | None:
    """Why this parameter cannot be varied, if it cannot."""
    alone = replace(subject, parameters={name: subject.parameters[name]})
    try:
        return "this model does not use it." if _unused(alone, _record(alone)) else None
    except TypeError:  # a tracked number was needed as a plain one
        return "the suspension tables depend on it. Set it in the car's file, and export again."


def _unused(subject: Subject, recordings: dict[str, Recording]) -> bool:
    groups = (item for each in recordings.values() for item in each.results.items())
    used = set(ancestors(node for group, nodes in groups if group != "unfit" for node in nodes))
    return not used.issuperset(next(iter(recordings.values())).arguments["p"])


def _refuse(subject: Subject) -> None:
    for name in subject.parameters:
        if cause := _refusal(subject, name):
            raise InputError(f"'{name}' cannot be a parameter of {subject.name}: {cause}")


def record(subject: Subject) -> dict[str, Recording]:
    """Each function, with the further argument `p` and the further result `unfit`."""
    try:
        recordings = _record(subject)
    except TypeError:
        _refuse(subject)
        raise
    if _unused(subject, recordings):
        _refuse(subject)
    return recordings


def usable(subject: Subject) -> Subject:
    """The subject without the parameters that it would refuse."""
    kept = {name: p for name, p in subject.parameters.items() if not _refusal(subject, name)}
    return replace(subject, parameters=kept)


def flat(groups: Iterable[Sequence[Node]]) -> list[Node]:
    return [node for group in groups for node in group]

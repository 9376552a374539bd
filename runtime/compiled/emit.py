"""Writes a program as LLVM vector instructions, so that vectorization cannot fail silently."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from roadhold.runtime.compiled.graph import Graph, Level, Node, ancestors, replay
from roadhold.runtime.compiled.polynomials import expand_step
from roadhold.runtime.compiled.tracing import Program

_DOUBLE, _INT32, _INT64 = ir.DoubleType(), ir.IntType(32), ir.IntType(64)
_ARITHMETIC = {"add": "fadd", "subtract": "fsub", "multiply": "fmul", "divide": "fdiv"}
_INTRINSICS = {"sqrt": "sqrt", "absolute": "fabs", "floor": "floor", "copysign": "copysign"}
_CONDITIONS = {"where": 1, "logical_and": 2, "logical_or": 2}  # how many arguments are
_SIGNIFICAND_BITS = 52
_SIGN_BIT = 63


def emit(builder: Any, program: Program, lanes: int, arguments: Sequence[Any]) -> None:
    """Fill in a function with the signature of `native.SIGNATURE`.

    With one lane, the program runs once and its wheels share a vector. With more, it has no
    per-wheel values, and each lane is a point of a row.
    """
    constants, tables, inputs, outputs, count, input_stride, output_stride = arguments
    graph = Graph()
    sources = {n: graph.source(Level.VARIABLE, n.width) for n in program.hoisted + program.inputs}
    results = replay(program.outputs, sources, lambda *step: expand_step(graph, *step))
    writer = _Writer(builder, lanes, tables)

    def places(base: Any, nodes: Sequence[Node], stride: Any, start: Any) -> list[Any]:
        rows = [0]
        for node in nodes:
            rows.append(rows[-1] + node.width)
        offsets = [builder.add(builder.mul(count.type(row), stride), start) for row in rows[:-1]]
        return [builder.gep(base, [offset]) for offset in offsets]

    zero, one = count.type(0), count.type(1)
    with cgutils.for_range_slice(builder, zero, count, count.type(lanes)) as (point, _):
        hoisted = places(constants, program.hoisted, one, zero)
        read = places(inputs, program.inputs, input_stride, point)
        addresses = dict(zip(sources.values(), hoisted + read, strict=True))
        fixed = {sources[node] for node in program.hoisted}
        values: dict[Node, Any] = {}

        def value(node: Node) -> Any:
            # Loads wait for their first use, which keeps them out of the registers until then.
            if node not in values:
                size = node.width if node in fixed else node.width * lanes
                values[node] = writer.load(addresses[node], size)
            return values[node]

        for node in ancestors(results, sources.values()):
            values[node] = writer.operation(node, [value(arg) for arg in node.args])
        for node, place in zip(
            results, places(outputs, results, output_stride, point), strict=True
        ):
            writer.store(value(node), place, node.width * lanes)


class _Writer:
    """The instructions for single operations. Every value is an LLVM vector or a scalar."""

    def __init__(self, builder: Any, lanes: int, tables: Any) -> None:
        self.builder, self.lanes, self.tables = builder, lanes, tables

    def load(self, address: Any, size: int) -> Any:
        pointer = self.builder.bitcast(address, _of_size(_DOUBLE, size).as_pointer())
        return self.builder.load(pointer, align=8)

    def store(self, value: Any, address: Any, size: int) -> None:
        value = self.widened(value, size)
        self.builder.store(value, self.builder.bitcast(address, value.type.as_pointer()), align=8)

    def widened(self, value: Any, size: int) -> Any:
        if size == 1 or isinstance(value.type, ir.VectorType):
            return value
        if isinstance(value, ir.Constant):
            return ir.VectorType(value.type, size)([value] * size)
        first = self.vector([value], size)
        return self.builder.shuffle_vector(first, first, ir.VectorType(_INT32, size)([0] * size))

    def vector(self, parts: Sequence[Any], size: int) -> Any:
        result = ir.VectorType(parts[0].type, size)(ir.Undefined)
        for i, part in enumerate(parts):
            result = self.builder.insert_element(result, part, _INT32(i))
        return result

    def operation(self, node: Node, args: list[Any]) -> Any:
        builder, size = self.builder, node.width * self.lanes
        match node.op:
            case "constant":
                return _DOUBLE(node.data)
            case "pack":
                return self.vector(args, size)
            case "lane":
                return builder.extract_element(args[0], _INT32(node.data))
        for i in range(_CONDITIONS.get(node.op, 0)):
            if getattr(args[i].type, "element", args[i].type) == _DOUBLE:  # hoisted, as 0 or 1
                args[i] = builder.fcmp_ordered("!=", args[i], args[i].type(None))
        args = [self.widened(arg, size) for arg in args]
        a, b = args[0], args[-1]
        if node.op in _ARITHMETIC:
            return getattr(builder, _ARITHMETIC[node.op])(a, b, flags=("contract",))
        if node.op in _INTRINSICS:
            name = f"llvm.{_INTRINSICS[node.op]}.{f'v{size}' if size > 1 else ''}f64"
            kind = ir.FunctionType(a.type, [a.type] * len(args))
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)
        match node.op:
            case "negative":
                return builder.fneg(a)
            case "less" | "less_equal":
                return builder.fcmp_ordered("<" if node.op == "less" else "<=", a, b)
            case "logical_and":
                return builder.and_(a, b)
            case "logical_or":
                return builder.or_(a, b)
            case "where":
                return builder.select(*args)
            case "take":
                return self.take(a, node.data, size)
        return self.bit_operation(node.op, a, b, size)

    def take(self, start: Any, entry: int, size: int) -> Any:
        builder = self.builder
        starts = builder.fptosi(start, _of_size(_INT64, size))

        def read(first: Any) -> Any:
            return builder.load(builder.gep(builder.gep(self.tables, [first]), [_INT64(entry)]))

        if size == 1:
            return read(starts)
        firsts = [builder.extract_element(starts, _INT32(i)) for i in range(size)]
        return self.vector([read(first) for first in firsts], size)

    def bit_operation(self, op: str, a: Any, b: Any, size: int) -> Any:
        """The steps of `polynomials` that work on a double's bits."""
        builder = self.builder
        bits_a, bits_b = (builder.bitcast(x, _of_size(_INT64, size)) for x in (a, b))

        def number(value: int) -> Any:
            return self.widened(_INT64(value), size)

        match op:
            case "negate_if_odd":
                bits = builder.xor(bits_a, builder.shl(bits_b, number(_SIGN_BIT)))
            case "scale_by_power_of_two":
                bits = builder.add(bits_a, builder.shl(bits_b, number(_SIGNIFICAND_BITS)))
            case "biased_exponent":
                return builder.sitofp(builder.lshr(bits_a, number(_SIGNIFICAND_BITS)), a.type)
            case "significand":
                fraction = builder.and_(bits_a, number((1 << _SIGNIFICAND_BITS) - 1))
                bits = builder.or_(fraction, number(1023 << _SIGNIFICAND_BITS))
            case _:
                raise NotImplementedError(f"no instruction for {op}")
        return builder.bitcast(bits, a.type)


def _of_size(element: Any, size: int) -> Any:
    return element if size == 1 else ir.VectorType(element, size)

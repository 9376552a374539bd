"""Small linear systems, solved by unrolled steps whose pivots cannot vanish by bad luck."""

import sympy as sp

from roadhold.derive.codegen.fields import Matrix
from roadhold.derive.codegen.functions import select
from roadhold.derive.codegen.steps import named


def solve_positive(name: str, matrix: Matrix, right: Matrix) -> Matrix:
    """Solve a symmetric positive definite system by LDL^T; only its upper triangle is read."""
    size = matrix.rows
    rows = named("_system", sp.Matrix.hstack(matrix, right))
    for k in range(size):
        inverse = named("_inverse_pivot", 1 / rows[k, k])
        for i in range(k + 1, size):
            factor = named("_factor", rows[k, i] * inverse)
            rows[i, i:] = named("_system", rows[i, i:] - factor * rows[k, i:])
    return _back_substitute(name, rows)


def solve(name: str, matrix: Matrix, right: Matrix) -> Matrix:
    """Solve any regular system: by the adjugate up to 3 x 3, else by Householder reflections."""
    size = matrix.rows
    rows = named("_system", sp.Matrix.hstack(matrix, right))
    if size <= 3:
        square = rows[:, :size]
        adjugate = named("_cofactor", square.adjugate()) if size > 1 else sp.eye(1)
        inverse = named("_inverse_determinant", 1 / (square[0, :] * adjugate[:, 0])[0])
        return named(name, adjugate * rows[:, size:] * inverse)
    for k in range(size - 1):
        mirror = rows[k:, k]
        length = named("_length", sp.sqrt(mirror.dot(mirror)))
        pivot = named("_pivot", select(mirror[0] < 0, length, -length))
        mirror[0] = named("_mirror", mirror[0] - pivot)
        scale = named("_scale", 1 / (pivot * mirror[0]))
        along = named("_along", mirror.T * rows[k:, k + 1 :] * scale)
        rows[k:, k + 1 :] = named("_system", rows[k:, k + 1 :] + mirror * along)
        rows[k, k] = pivot
    return _back_substitute(name, rows)


def _back_substitute(name: str, rows: Matrix) -> Matrix:
    size = rows.rows
    solution = sp.zeros(size, rows.cols - size)
    for k in reversed(range(size)):
        inverse = named("_inverse_pivot", 1 / rows[k, k])
        remainder = rows[k, size:] - rows[k, k + 1 : size] * solution[k + 1 :, :]
        for j, value in enumerate(remainder):
            solution[k, j] = named(f"{name}_{k}" + f"_{j}" * (j > 0), value * inverse)
    return solution

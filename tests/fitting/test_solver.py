import numpy as np
import pytest
from scipy.optimize import approx_fprime, least_squares

from roadhold.runtime import load_tire
from roadhold.studies.fitting.solver import KNEE, Block, Problem, Unknown, minimize


@pytest.fixture(scope="module")
def problem():
    """Noisy points with wild ones, an active limit on the output, and an active bound."""
    tire, random = load_tire("mf96_passenger"), np.random.default_rng(0)
    inputs = random.uniform(
        [1e3, 0, -0.3, -0.05, 10, 2e5], [6e3, 0, 0.3, 0.05, 10, 2e5], (5000, 6)
    ).T
    fy = tire.forces(*inputs[:4]).fy + 40 * random.standard_t(2, 5000)
    limit = np.full(50, 3000.0)
    blocks = [
        Block("fy", inputs, fy, fy, np.full(5000, 1 / 40), share=0.5),
        Block("fy", inputs[:, :50], -limit, limit, np.full(50, 1 / 100)),
    ]
    unknowns = [
        Unknown("By", 1, neutral=7, relative=True),
        Unknown("Dy", 0.5, neutral=0.8),
        Unknown("Cy", 0.2, neutral=1.2, bounds=(1, 1.3)),
        Unknown("Ey", 1),
    ]
    return Problem(tire.model.law, tire.model.law.parameters._fields, unknowns, blocks)


def test_the_gradient_is_that_of_the_cost(problem):
    x = np.array([0.4, 0.3, -0.2, -0.5])
    slopes = approx_fprime(x, lambda at: problem.quadratic(at).cost / 2, 1e-7)
    np.testing.assert_allclose(problem.quadratic(x).gradient, slopes, rtol=1e-4)


def test_the_minimum_is_scipys(problem):
    def residuals(x):
        values = {
            f"parameters.{u.name}": u.value(at) for u, at in zip(problem.unknowns, x, strict=True)
        }
        tire, parts = load_tire("mf96_passenger", "numpy", **values), [x]
        for block in problem.blocks:
            fy = tire.forces(*block.inputs[:4]).fy
            z = (fy - np.clip(fy, block.low, block.high)) * block.weight
            parts.append(z * np.sqrt(2 * block.share / (1 + np.hypot(1, z / KNEE))))
        return np.concatenate(parts)

    expected = least_squares(residuals, np.zeros(4), bounds=problem.limits)
    x, cost = minimize(problem, np.zeros(4))
    assert cost == pytest.approx(2 * expected.cost, abs=0.1)
    np.testing.assert_allclose(x, expected.x, atol=0.01)
    assert problem.law_at(x).parameters.Cy == pytest.approx(1.3)

"""How each tire coefficient moves the cost of a slalom, by reverse mode. Needs roadhold[jax].

The cost is the mean square of the sideslip angle. One backward pass gives the whole gradient.
"""

import jax
import jax.numpy as jnp

from roadhold.export import jax_car
from roadhold.runtime import load_vehicle

SPEED, DT, DURATION = 25.0, 0.02, 4.0
COEFFICIENTS = [f"{axle}.tire.{name}" for axle in ("front", "rear") for name in ("PDY1", "PKY1")]


def slalom_cost(model):
    """The cost as a function of the parameters."""
    vx, vy = (model.states.index(name) for name in ("vx_mps", "vy_mps"))
    steers = 0.04 * jnp.sin(jnp.pi * jnp.arange(0, DURATION, DT))
    start = model.start(SPEED)

    def cost(p):
        def advance(x, steer):
            x = model.step(x, jnp.array([steer, 0.0, 0.0]), p)
            return x, jnp.arctan2(x[vy], x[vx])

        _, sideslip = jax.lax.scan(advance, start, steers)
        return jnp.mean(sideslip**2)

    return cost


def main():
    jax.config.update("jax_enable_x64", True)
    model = jax_car(load_vehicle("sports_car", "bicycle"), COEFFICIENTS, DT, reduced=True)
    cost, gradient = jax.jit(jax.value_and_grad(slalom_cost(model)))(model.p)
    print(f"RMS sideslip: {jnp.degrees(jnp.sqrt(cost)):.2f} deg")
    print("Change of the cost, in %, for 1 % more of")
    for name, sensitivity in zip(model.parameters, gradient * model.p / cost, strict=True):
        print(f"  {name}: {sensitivity:+.6f}")


if __name__ == "__main__":
    main()

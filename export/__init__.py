"""The same equations for CasADi, JAX, C and FMI."""

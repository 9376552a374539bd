"""Vehicle models, composed from generated kernels."""

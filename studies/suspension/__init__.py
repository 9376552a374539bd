"""What engineers do with a corner: sweeps, plots, tables of poses and optimization."""

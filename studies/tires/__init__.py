"""Looking at a tire: its key figures, its curves, and its forces at given points."""

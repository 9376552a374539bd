"""The physics, written once in SymPy."""

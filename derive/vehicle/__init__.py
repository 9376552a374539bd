"""Vehicle equations of motion."""

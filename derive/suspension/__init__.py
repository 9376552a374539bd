"""Suspension kinematics and statics, for the left wheel in body axes (ISO 8855)."""

"""Tires: kinematics in, wrench out."""

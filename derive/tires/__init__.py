"""Tire force laws."""

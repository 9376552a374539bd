"""The shipped tires, suspensions, vehicles and maneuvers."""

"""What engineers do with a model."""

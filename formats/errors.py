"""The one family of exceptions that Roadhold raises on purpose."""


class RoadholdError(Exception):
    """Something the user can act on. The message names the cause and the remedy."""


class InputError(RoadholdError, ValueError):
    """A file, option or argument that cannot be used as given."""


class SimulationError(RoadholdError):
    """A run or a solve that cannot give a trustworthy result."""

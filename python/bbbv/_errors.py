"""What can go wrong."""


class Error(Exception):
    """The base of this package's exceptions. A value of the wrong type is a `TypeError`."""


class UsageError(Error, ValueError):
    """Keywords that make no sense, or are impossible."""


class DataError(Error, ValueError):
    """A board, a position or a file that is not what it should be."""


class TargetError(Error, RuntimeError):
    """Conditions that cannot be met, or a limit that was met first."""


class InputWarning(UserWarning):
    """Something that may not be what was meant."""

"""Failures that are not bugs. Each message is one line, fit to show to a user."""


class InputError(ValueError):
    """A file or a setting cannot be used. The message names the place and the cause."""


class NewerFormatError(InputError):
    """A file was written by a later release, so it is sound but must be left alone."""


class DivergedError(InputError):
    """Training blew up, or learnt nothing."""

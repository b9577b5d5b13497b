"""The errors by which a change to a review is refused. Each has its HTTP status."""


class RefusedError(Exception):
    """A change to a review was refused, and nothing was stored. Its text tells the user why."""

    status = 400


class NotAllowedError(RefusedError):
    """This member may not make the change."""

    status = 403


class ConflictError(RefusedError):
    """The review is not as the user last saw it."""

    status = 409

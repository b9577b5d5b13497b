class RefusedError(Exception):
    """Its text tells the user why. Nothing was stored."""

    status = 400


class NotAllowedError(RefusedError):
    status = 403


class ConflictError(RefusedError):
    """The review is not as the user last saw it."""

    status = 409

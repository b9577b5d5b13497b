"""Tells kinds of database error apart, by the codes that SQLite and PostgreSQL give them."""

_FULL = ("SQLITE_FULL", "53100")
_MISSING_PARENT = ("SQLITE_CONSTRAINT_FOREIGNKEY", "23503")
_DEADLOCK = "40P01"
_LOCK_TIMEOUT = "55P03"


def is_out_of_space(error: BaseException) -> bool:
    return _code_of(error) in _FULL


def is_sqlite_io(error: BaseException) -> bool:
    """Whether SQLite could not use one of its files. It does not say why."""
    return _code_of(error).startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))


def breaks_foreign_key(error: BaseException) -> bool:
    return _code_of(error) in _MISSING_PARENT


def gave_way(error: BaseException) -> bool:
    """Whether PostgreSQL ended the transaction for another's sake, so that it may be tried again."""
    return _code_of(error) in (_DEADLOCK, _LOCK_TIMEOUT)


def _code_of(error: BaseException) -> str:
    """Django raises its errors from the driver's, which have the code."""
    cause = error.__cause__
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")

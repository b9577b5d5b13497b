import logging
import re

_KEY_IN_A_PATH = re.compile(r"/(sign-in|join|shared|reset/\w+)/[\w:-]{20,}")


class KeyHidingFormatter(logging.Formatter):
    """A failed request's path is logged, and some paths are all that it takes to get in."""

    def format(self, record: logging.LogRecord) -> str:
        return _KEY_IN_A_PATH.sub(r"/\1/KEY", super().format(record))

"""The format of log lines."""

import logging
import re

_KEY_IN_A_PATH = re.compile(r"/(sign-in|join|shared|reset/\w+)/[\w:-]{20,}")


class KeyHidingFormatter(logging.Formatter):
    """A formatter that hides the keys in logged paths, since one is all that it takes to get in."""

    def format(self, record: logging.LogRecord) -> str:
        return _KEY_IN_A_PATH.sub(r"/\1/KEY", super().format(record))

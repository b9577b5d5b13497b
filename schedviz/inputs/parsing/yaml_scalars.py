"""What an unquoted YAML scalar means to Kubernetes."""

import math
import re
from functools import lru_cache
from typing import Any

# kubectl also reads y and n as booleans, but most YAML writers leave them unquoted as text.
# They stay text here, and become booleans where a field is one.
_WORDS: dict[str, bool | None] = {
    spelling: value
    for value, words in ((None, "~ null"), (True, "yes on true"), (False, "no off false"))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
} | {"": None}
# Most text is longer than any of those words, and sorts after all that starts a number.
LONGEST_WORD = max(map(len, _WORDS))
AFTER_NUMBERS = ":"
_NUMERIC = re.compile(r"([-+0-9]|\.[0-9])[-+.0-9a-fA-FxXoO_]*")
_OCTAL = re.compile(r"[-+]?0[0-7]{1,20}")
_INTEGER = re.compile(
    r"[-+]?(0|[1-9][0-9]{0,18}|0x[0-9a-f]{1,16}|0o[0-7]{1,21}|0b[01]{1,63})", re.IGNORECASE
)
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


@lru_cache(maxsize=4096)
def _number_or_text(text: str) -> int | float | str:
    digits = text.replace("_", "")
    if _OCTAL.fullmatch(digits):
        return int(digits, 8)
    if _INTEGER.fullmatch(digits):
        return int(digits, 0)
    if _FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        # kubectl sends JSON, in which 1e3 and 1000.0 have become 1000.
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return text


def plain_scalar(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    return _number_or_text(text) if text < AFTER_NUMBERS and _NUMERIC.fullmatch(text) else text

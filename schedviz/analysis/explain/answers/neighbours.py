"""Tells a real name from a typo: us-east-1c is a zone of its own, though one letter from us-east-1a."""

import re

_SIZE = r"(nano|micro|small|medium|large|\d*xlarge|metal(-\d+xl)?)"
_FAMILY = r"[a-z]{1,3}\d+[a-z]{0,4}(-flex)?"
# The ways in which clouds name machines and their parts. Any name of such a form may well be real.
_FORMS = (
    rf"{_FAMILY}\.{_SIZE}",
    _SIZE,
    rf"{_FAMILY}-(standard|highmem|highcpu|highgpu|megamem|ultramem)-\d+g?",
    r"Standard_[a-z]+\d+[a-z]*(_[a-z]\d+)*",
    rf"(nvidia-)?(tesla-)?{_FAMILY}(-(sxm\d?|pcie|\d+gb))*",
)
_NUMBER = re.compile(r"\d+")
_LAST_LETTER = re.compile(r"(?<=[\d._-])[a-z]\Z", re.IGNORECASE)


def are_neighbours(written: str, real: str) -> bool:
    """Whether they are two of one series, as zones, regions, instance types and numbered pools are."""
    if written.lower() == real.lower():
        return False
    return (
        _NUMBER.sub("0", written) == _NUMBER.sub("0", real)
        or written.rstrip("0123456789") == real.rstrip("0123456789")
        or _LAST_LETTER.sub("a", written) == _LAST_LETTER.sub("a", real)
        or any(_has_form(written, form) and _has_form(real, form) for form in _FORMS)
    )


def _has_form(name: str, form: str) -> bool:
    return bool(re.fullmatch(form, name, re.IGNORECASE))

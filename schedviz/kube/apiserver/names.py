"""The API server's rules for the names of objects, which differ by kind."""

import re
from functools import lru_cache
from typing import NamedTuple

from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.meta import Object

SUBDOMAIN = r"[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?"


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    hint: str


def _lower_case(longest: int, has_dots: bool) -> _Rule:
    inner = f"[-a-z0-9{'.' * has_dots}]{{0,{longest - 2}}}"
    others = "digits, - and ." if has_dots else "digits and -"
    pattern = re.compile(f"[a-z0-9]({inner}[a-z0-9])?")
    return _Rule(pattern, f"up to {longest} lower-case letters, {others}")


_SUBDOMAIN = _lower_case(253, has_dots=True)
_LABEL = _lower_case(63, has_dots=False)
_PATH_SEGMENT = _Rule(re.compile(r"(?!\.\.?\Z)[^/%\t\r\n]+"), "no / or %")
# Older releases took more, and tools that redact a dump put stars in names.
_OBSERVED = _Rule(re.compile(r"(?![-.])[\w.*:-]{1,253}", re.ASCII), _SUBDOMAIN.hint)
_BY_KIND = {
    "CronJob": _lower_case(52, has_dots=True),
    "Job": _lower_case(63, has_dots=True),
    "Namespace": _LABEL,
    "PodDisruptionBudget": _PATH_SEGMENT,
    "Service": _LABEL,
    "StatefulSet": _LABEL,
}


def check_names(found: Object) -> None:
    """Raises FieldError."""
    metadata = found.metadata
    if not metadata.name:
        raise FieldError("metadata.name", "this field is required")
    is_observed = found.observed
    rule = _BY_KIND.get(found.kind, _SUBDOMAIN)
    if rule is not _PATH_SEGMENT and (is_observed or metadata.generate_name):
        rule = _OBSERVED if is_observed else _SUBDOMAIN  # A generated name is cut to fit.
    _check(metadata.name, rule, "metadata.name")
    if found.namespaced and metadata.namespace:
        _check_namespace(metadata.namespace, is_observed)


@lru_cache(maxsize=4096)
def _check_namespace(name: str, is_observed: bool) -> None:
    _check(name, _OBSERVED if is_observed else _LABEL, "metadata.namespace")


def _check(name: str, rule: _Rule, field: str) -> None:
    if not rule.pattern.fullmatch(name):
        raise FieldError(field, f"{quoted(name)} is not a valid name: use {rule.hint}")

"""Device selectors in CEL."""

from functools import lru_cache
from importlib.util import find_spec

from schedviz.kube.releases.release import Release


def is_available() -> bool:
    return find_spec("cel_expr_python") is not None


@lru_cache(maxsize=65536)
def evaluate(expression: str, driver: str, packed_facts: bytes, release: Release) -> bool | str:
    """Whether a device matches, or the error's text. The facts are packed, so alike ones cost once."""
    if not is_available():
        return "CEL compile error: the CEL library is not available on this platform"
    from schedviz.scheduler.plugins.dynamic_resources.cel.evaluation import matches

    return matches(expression, driver, packed_facts, release)

"""The Kubernetes releases that schedviz plays."""

from typing import NamedTuple


class Release(NamedTuple):
    """A minor release of Kubernetes. A run carries the one that it plays, and so does its snapshot."""

    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


V1_34 = Release(1, 34)

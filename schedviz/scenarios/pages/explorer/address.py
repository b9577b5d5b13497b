"""The URL of the explorer, for links and forms that change one part of its state."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from django.http import HttpRequest

from schedviz.scenarios.exploring import TRY, tray_in
from schedviz.scenarios.pages.explorer import choice
from schedviz.web import query_of

_OF_THE_MAP = ("by", "fill", "nodes")  # Its frame is not kept, since another tray has others.

_Pairs = list[tuple[str, str]]


class Address(NamedTuple):
    """A page, how its map is drawn, what is chosen there, and the tray."""

    path: str
    drawing: _Pairs
    chosen: _Pairs
    tray: Sequence[str]

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        def given(names: Sequence[str]) -> _Pairs:
            return [(name, value) for name in names for value in request.GET.getlist(name)]

        tray = tray_in(request.GET)
        return cls(request.path, given(_OF_THE_MAP), given(choice.PARAMETERS), tray)

    @property
    def fields(self) -> _Pairs:
        return [*self.drawing, *self.chosen, *((TRY, action) for action in self.tray)]

    def with_tray(self, tray: Sequence[str]) -> Self:
        return self._replace(tray=tray)

    def without(self, *names: str) -> Self:
        """With that much less chosen."""
        return self._replace(chosen=[each for each in self.chosen if each[0] not in names])

    def asking(self, name: str, value: str) -> str:
        """The URL with a parameter that no other link keeps."""
        return f"{self.path}?{query_of([*self.fields, (name, value)])}"

    def __str__(self) -> str:
        return f"{self.path}?{query_of(self.fields)}".removesuffix("?")

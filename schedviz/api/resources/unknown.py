"""The route that answers every path that no other route has."""

from typing import Any

from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from schedviz.accounts.access import only_asks
from schedviz.api.endpoint import Endpoint


@only_asks
class Unknown(Endpoint):
    """Any other path, so that it too answers 401 without a token, and in JSON."""

    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        raise NotFound("No such route. Routes end in a slash, and /api/v1/schema/ lists them.")

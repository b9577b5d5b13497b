"""Every error is `{"detail": TEXT}`; one in a user's files also says where."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFilesSent
from rest_framework import status
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from schedviz.kube.errors import InputError


class TooLarge(APIException):
    status_code = status.HTTP_413_REQUEST_ENTITY_TOO_LARGE


class Conflict(APIException):
    status_code = status.HTTP_409_CONFLICT


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, InputError):
        place = {
            "file": error.file,
            "line": error.line,
            "object": error.object,
            "field": error.field,
        }
        known = {key: value for key, value in place.items() if value}
        return Response({"detail": str(error), **known}, status.HTTP_400_BAD_REQUEST)
    if isinstance(error, ValidationError) and isinstance(error.detail, dict):
        field, problems = next(iter(error.detail.items()))
        return Response(
            {"detail": f"{field}: {_first(problems)}", "field": field}, error.status_code
        )
    if isinstance(error, TooManyFilesSent):
        error = TooLarge(
            f"Send at most {settings.DATA_UPLOAD_MAX_NUMBER_FILES:,} files, or an archive."
        )
    elif isinstance(error, RequestDataTooBig):
        error = TooLarge("A form field is too large. Send manifests as files.")
    return exception_handler(error, context)


def _first(problems: Any) -> str:
    if isinstance(problems, str):
        return problems
    return _first(next(iter(problems.values() if isinstance(problems, dict) else problems)))

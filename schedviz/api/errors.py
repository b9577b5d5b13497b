"""The API's errors. Each has a `detail` for people and a `code` for programs."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from rest_framework import serializers
from rest_framework.exceptions import APIException, NotFound, ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from schedviz.kube.errors import InputError
from schedviz.live.history import NoSuchMoment
from schedviz.live.ingest import NotAddedError
from schedviz.reviews.errors import RefusedError
from schedviz.scenarios.deletion import StillNeededError
from schedviz.scenarios.intake import MovedOnError
from schedviz.words import printable

# Named as the reasons of a Kubernetes Status are.
CODES = {
    400: "BadRequest",
    401: "Unauthorized",
    403: "Forbidden",
    404: "NotFound",
    405: "MethodNotAllowed",
    406: "NotAcceptable",
    409: "Conflict",
    413: "RequestEntityTooLarge",
    415: "UnsupportedMediaType",
    429: "TooManyRequests",
    500: "InternalError",
    507: "InsufficientStorage",
}


class ProblemSerializer(serializers.Serializer[Any]):
    """An error. One in an uploaded file also says where it is."""

    detail = serializers.CharField()
    code = serializers.CharField(help_text="A Conflict may have a narrower one, such as MovedOn.")
    file = serializers.CharField(required=False)
    line = serializers.IntegerField(required=False)
    object = serializers.CharField(required=False)
    field = serializers.CharField(required=False)


class TooLarge(APIException):
    """The error for a request that is past a limit."""

    status_code = 413


class Conflict(APIException):
    """The error for a request that the state of things refuses. Its `code` says which state."""

    status_code = 409

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def problem(status: int, detail: str, code: str = "", **place: object) -> dict[str, object]:
    known = {key: value for key, value in place.items() if value}
    return {"detail": printable(detail), "code": code or CODES[status], **known}


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, InputError):
        place = {name: getattr(error, name) for name in ("file", "line", "object", "field")}
        return Response(problem(400, str(error), **place), 400)
    if isinstance(error, RefusedError):
        return Response(problem(error.status, str(error)), error.status)
    if isinstance(error, NotAddedError):
        return Response(problem(error.status, str(error), error.code), error.status)
    if isinstance(error, ValidationError) and isinstance(error.detail, dict):
        field, problems = next(iter(error.detail.items()))
        field = "" if field == api_settings.NON_FIELD_ERRORS_KEY else printable(field)
        text = ": ".join(filter(None, (field, _first(problems))))
        return Response(problem(400, text, field=field), 400)
    error = _as_api_error(error)
    response = exception_handler(error, context)
    if response:
        code = error.code if isinstance(error, Conflict) else ""
        response.data = problem(response.status_code, _first(response.data), code)
    return response


def _as_api_error(error: Exception) -> Exception:
    match error:
        case MovedOnError():
            return Conflict("MovedOn", str(error))
        case StillNeededError():
            return Conflict("InUse", str(error))
        case NoSuchMoment():
            return NotFound(str(error))
        case TooManyFilesSent():
            most = settings.DATA_UPLOAD_MAX_NUMBER_FILES
            return TooLarge(f"Send at most {most:,} files, or an archive.")
        case TooManyFieldsSent():
            return TooLarge(f"Send at most {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields.")
        case RequestDataTooBig():
            return TooLarge("A form field is too large. Send manifests as files.")
    return error


def _first(problems: Any) -> str:
    if isinstance(problems, str):
        return problems
    return _first(next(iter(problems.values() if isinstance(problems, dict) else problems)))

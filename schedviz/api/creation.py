"""Routes that make something. With an Idempotency-Key, a repeated request makes it only once."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import QueryDict
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from schedviz.accounts.sent_forms import file_digest
from schedviz.api.endpoint import Endpoint
from schedviz.api.errors import Conflict
from schedviz.api.models import Receipt

Plan = Callable[[], Model]

KEY = "Idempotency-Key"
REPLAYED = "Idempotent-Replayed"
KEPT_FOR = timedelta(hours=24)
_LONGEST_KEY = 255

_KEY_PARAMETER = OpenApiParameter(
    KEY,
    {"type": "string", "maxLength": _LONGEST_KEY},
    OpenApiParameter.HEADER,
    description="For 24 hours, the same request with the same key gives what it first made.",
)


def creates(
    gives: type[Serializer[Any]],
    among: Callable[[Any], QuerySet[Any]],
    takes: type[Serializer[Any]] | None = None,
) -> Callable[[Callable[..., Plan]], Callable[..., Response]]:
    """Decorates a POST that makes something, and lets it take an Idempotency-Key.

    The method checks the request and returns a plan, which stores in its receipt's transaction.
    So reading a large upload holds no lock, and no crash can part a thing from its receipt.
    `among` is given the view, and has the objects in which a repeat is looked up.
    """

    def decorate(plan_for: Callable[..., Plan]) -> Callable[..., Response]:
        @extend_schema(request=takes, responses={201: gives}, parameters=[_KEY_PARAMETER])
        @wraps(plan_for)
        def post(view: Endpoint, request: Request, **ids: Any) -> Response:
            key = request.headers.get(KEY)
            if not key:
                return view.respond(gives, plan_for(view, request, **ids)(), 201)
            if len(key) > _LONGEST_KEY:
                raise ValidationError({KEY: f"Use at most {_LONGEST_KEY} characters."})
            Receipt.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
            whose = {"member": view.member, "key_digest": _digest(key)}
            request_digest = _digest([request.path, _content_of(request)])
            receipt = Receipt.objects.filter(**whose).first()
            if not receipt:
                plan = plan_for(view, request, **ids)
                with transaction.atomic():
                    # A twin that is under way makes this wait for its commit.
                    receipt, is_first = Receipt.objects.get_or_create(
                        {"request_digest": request_digest}, **whose
                    )
                    if is_first:
                        made = plan()
                        Receipt.objects.filter(pk=receipt.pk).update(made=made.pk)
                if is_first:
                    return view.respond(gives, made, 201)
            response = view.respond(gives, _made_before(receipt, request_digest, among(view)), 201)
            response[REPLAYED] = "true"
            return response

        return post

    return decorate


def _made_before(receipt: Receipt, request_digest: str, among: QuerySet[Any]) -> Model:
    if receipt.request_digest != request_digest:
        raise Conflict("KeyReused", f"This {KEY} was used for another request.")
    found: Model | None = among.filter(pk=receipt.made).first()
    if not found:
        raise NotFound(f"What this {KEY} made has been deleted. Use a new key to make it again.")
    return found


def _content_of(request: Request) -> object:
    """Not the body's bytes, since each try of a multipart request has its own boundary."""
    return dict(request.data.lists()) if isinstance(request.data, QueryDict) else request.data


def _digest(value: object) -> str:
    return hashlib.sha256(
        json.dumps(value, sort_keys=True, default=file_digest).encode()
    ).hexdigest()

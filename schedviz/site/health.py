"""Routes for probes. Anyone may ask, so the causes go to the log."""

import logging
from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from kombu import Queue

from schedviz.site.celery import app
from schedviz.site.unapplied import unapplied_migrations
from schedviz.storage.disks import check_disks

logger = logging.getLogger(__name__)


@login_not_required
@require_safe
def alive(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


@login_not_required
@require_safe
@never_cache
def ready(request: HttpRequest) -> HttpResponse:
    database = _passes("database", _ask_database)
    found = {
        "database": database,
        "migrations": database and _passes("migrations", _compare_migrations),
        "broker": _passes("broker", _ask_broker),
    }
    lines = [f"{name}: {'ok' if passed else 'failed'}\n" for name, passed in found.items()]
    has_room = _passes("disk", check_disks)
    if not has_room:
        lines.append("disk: full\n")
    status = 200 if has_room and all(found.values()) else 503
    return HttpResponse("".join(lines), content_type="text/plain", status=status)


def _passes(name: str, check: Callable[[], None]) -> bool:
    try:
        check()
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.warning("Not ready, because of the %s: %s", name, error)
        return False
    return True


def _ask_database() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")


def _compare_migrations() -> None:
    if unapplied := unapplied_migrations():
        raise LookupError(f"{unapplied[0]} has not been applied")


def _ask_broker() -> None:
    with app.connection_for_write() as broker:
        Queue(app.conf.task_default_queue).queue_declare(channel=broker.default_channel)

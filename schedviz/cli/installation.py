"""Gets the data folder ready for use."""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click
import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connections
from filelock import FileLock

from schedviz.storage.disks import DiskFullError, tend_reserve
from schedviz.storage.sqlite_files import make_shrinkable

if TYPE_CHECKING:
    from schedviz.accounts.models import Membership


@contextmanager
def set_up() -> Iterator[None]:
    """Sets up Django, and words the errors of that and of the block."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "schedviz.site.settings"
    try:
        django.setup()
        atexit.register(connections.close_all)  # Closing folds SQLite's log into the database.
        yield
    except ImproperlyConfigured as error:
        raise click.UsageError(str(error)) from None
    except DiskFullError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        cause = f"the data folder cannot be used: {error}. Set SCHEDVIZ_DATA_DIR to another."
        raise click.ClickException(cause) from None
    except DatabaseError as error:
        raise click.ClickException(f"the database cannot be used: {error}") from None


def prepare() -> "Membership":
    """Set up Django, migrate, and return the owner, who gets the examples the first time."""
    with set_up():
        from django.conf import settings

        from schedviz.accounts.teams import ensure_owner
        from schedviz.scenarios.examples import add_examples
        from schedviz.site.unapplied import unapplied_migrations

        # `schedviz token` is often run while `schedviz serve` is still starting.
        with FileLock(settings.DATA_DIR / "setup.lock"):
            tend_reserve()
            make_shrinkable()
            if unapplied_migrations():  # Even with none, `migrate` would build every model again.
                call_command("migrate", verbosity=0, interactive=False)
            owner, is_new = ensure_owner()
            if is_new:
                add_examples(owner)
    return owner

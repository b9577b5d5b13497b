"""`django-admin sweep`: the earlier name of `django-admin reap`, which deployments still use."""

from schedviz.jobs.management.commands.reap import Command

__all__ = ["Command"]

"""The migrations that the database still lacks."""

from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor


def unapplied_migrations() -> list[Migration]:
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return [migration for migration, _ in plan]

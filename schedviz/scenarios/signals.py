"""Signals about runs and scenarios, for the apps above this one."""

from django.dispatch import Signal

# Each is sent with `run`, inside the transaction that makes it so.
run_queued = Signal()
run_succeeded = Signal()

# Sent with `scenarios`, in the transaction that deletes them. A receiver may raise StillNeededError.
deleting = Signal()

"""What a worker does with a run."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from schedviz.analysis import results
from schedviz.analysis.inspection import engine_digest
from schedviz.blocks import UnknownFormatError
from schedviz.clusters.storing import write_rows
from schedviz.kube.errors import InputError
from schedviz.scenarios.lifecycle import HEARTBEAT, Claim, ClaimLostError, claim_run
from schedviz.scenarios.models import Run
from schedviz.scenarios.stored import DecisionWriter, summary_fields
from schedviz.simulation.world import World

# How often progress shows, and how soon a cancelled run stops.
_BATCH_SECONDS = 0.25

logger = logging.getLogger(__name__)


def execute_run(run_id: str) -> None:
    """Does nothing unless the run is queued, so a task may be delivered any number of times."""
    if not (claim := claim_run(run_id)):
        return
    with suppress(ClaimLostError), _heartbeat(claim):
        try:
            _execute(Run.objects.select_related("revision__cluster").get(pk=run_id), claim)
        except ClaimLostError:
            raise
        except (InputError, UnknownFormatError) as error:
            claim.finish(Run.Status.FAILED, error=str(error))
        except Exception as error:
            cause = (
                f"schedviz failed with {type(error).__name__}. The worker's log has the details."
            )
            claim.finish(Run.Status.FAILED, error=cause)
            logger.exception("Run %s failed", run_id)


def _execute(run: Run, claim: Claim) -> None:
    cluster = run.revision.cluster
    bundle = cluster.load()
    world = World(bundle.overlaid_with(run.revision.load_additions()), settings.ALLOWED_EXTENDERS)
    execution, writer = results.Execution(world), DecisionWriter(run)
    with transaction.atomic():
        claim.update(pods_to_try=len(world.to_schedule))
        writer.discard_earlier_claims()
    tried = 0
    for batch in _batches(execution):
        tried += sum(decision.attempt == 1 for decision in batch)
        with transaction.atomic():
            claim.update(pods_tried=tried, pods_to_try=max(tried, execution.pods_to_try))
            writer.write(batch)
    if not cluster.has_rows:
        write_rows(cluster, bundle)
    claim.finish(
        Run.Status.SUCCEEDED,
        pods_to_try=tried,
        engine=engine_digest(),
        log=results.LOG_FORMAT.pack(execution.log),
        **summary_fields(execution.summary),
    )


def _batches(decisions: Iterable[results.Decision]) -> Iterator[list[results.Decision]]:
    batch, started = [], time.monotonic()
    for decision in decisions:
        batch.append(decision)
        if time.monotonic() - started > _BATCH_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    yield batch


@contextmanager
def _heartbeat(claim: Claim) -> Iterator[None]:
    """From a thread, since loading a large cluster goes long without a write."""
    done = threading.Event()

    def beat() -> None:
        with suppress(ClaimLostError):
            while not done.wait(HEARTBEAT.total_seconds()):
                try:
                    claim.update()
                except DatabaseError as error:
                    logger.warning("A heartbeat failed: %s", error)
                finally:
                    connection.close()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()

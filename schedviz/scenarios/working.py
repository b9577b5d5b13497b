"""What a worker does around any job: claims it, shows that it is alive, and records a failure."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import DatabaseError, connection

from schedviz.blocks import UnknownFormatError
from schedviz.kube.errors import InputError
from schedviz.scenarios.lifecycle import HEARTBEAT, Claim, ClaimLostError, claim_job
from schedviz.scenarios.models import Job

logger = logging.getLogger(__name__)


def carry_out(
    kind: type[Job], job_id: UUID | str, work: Callable[[UUID | str, Claim], None]
) -> None:
    """Does nothing unless the job is queued, so a task may be delivered any number of times."""
    if not (claim := claim_job(kind, job_id)):
        return
    with suppress(ClaimLostError), _heartbeat(claim):
        try:
            work(job_id, claim)
        except ClaimLostError:
            raise
        except (InputError, UnknownFormatError) as error:
            claim.finish(Job.Status.FAILED, error=str(error))
        except Exception as error:
            cause = (
                f"schedviz failed with {type(error).__name__}. The worker's log has the details."
            )
            claim.finish(Job.Status.FAILED, error=cause)
            logger.exception("%s %s failed", kind.__name__, job_id)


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

"""What happens around any job's work: it is claimed, and a failure is recorded with its cause."""

import logging
from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from django.db import InterfaceError, OperationalError

from schedviz.blocks import UnknownFormatError
from schedviz.kube.errors import InputError
from schedviz.scenarios.lifecycle import Claim, ClaimLostError, claim_job
from schedviz.scenarios.models import Job

logger = logging.getLogger(__name__)


def carry_out(
    kind: type[Job],
    job_id: UUID | str,
    work: Callable[[UUID | str, Claim], None],
    claim: Claim | None = None,
) -> None:
    """Without a claim it makes one, and does nothing unless the job is queued."""
    if not (claim := claim or claim_job(kind, job_id)):
        return
    with suppress(ClaimLostError):
        try:
            work(job_id, claim)
        except (ClaimLostError, InterfaceError, OperationalError):
            raise  # A database that went away is no fault of the job's, which is tried again.
        except (InputError, UnknownFormatError) as error:
            claim.finish(Job.Status.FAILED, error=str(error))
        except MemoryError:
            claim.finish(Job.Status.FAILED, error="It needed more memory than its worker has.")
        except Exception as error:
            cause = (
                f"schedviz failed with {type(error).__name__}. The worker's log has the details."
            )
            claim.finish(Job.Status.FAILED, error=cause)
            logger.exception("%s %s failed", kind.__name__, job_id)

"""A process that gives a new team one of everything, for each line that it reads.

It does the jobs itself, so that the server under test spends its time on the race.
"""

import json
import sys
import uuid

from django.test import Client

from schedviz.accounts.invitations import invite
from schedviz.accounts.models import Invitation, User
from schedviz.accounts.teams import membership_of
from schedviz.accounts.tokens import issue_token, new_token
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.live.alerts.webhooks import add_webhook
from schedviz.live.ingest import add_dump
from schedviz.live.live_clusters import ensure_live_cluster
from schedviz.reviews.threads import Subject, start_thread
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import result_of, start_study
from schedviz.sharing.links import new_link
from tests.builders import bundle_of, pod
from tests.operations.writes import DUMP
from tests.web.cast import browser_of, teammate
from tests.web.jobs import execute_part, execute_run


def main():
    for receiver in sys.stdin:
        print(json.dumps(furnish(receiver.strip()), default=str), flush=True)


def furnish(receiver):
    """Gives the ids, and the keys of its people. `receiver` is the URL of its webhook."""
    tag = uuid.uuid4().hex[:8]
    owner = membership_of(User.objects.create_user(f"owner-{tag}"))
    racer = teammate(owner, f"racer-{tag}", "admin")
    bystander = teammate(owner, f"bystander-{tag}", "viewer")
    guest = Client(headers={"Host": "localhost"})
    guest.force_login(User.objects.create_user(f"guest-{tag}"))
    guest.get(invite(owner, "viewer"))
    bundle = load([Source("dump.yaml", DUMP)])
    run = create_scenario(owner, "First", Upload(bundle))
    execute_run(run.pk)
    run.refresh_from_db()
    revision = run.revision
    other = create_scenario(owner, "Second", Upload(bundle_of(pod("more"))), revision.cluster)
    execute_run(other.pk)
    sweep = finished(start_study(revision, Study.Kind.SWEEP))
    upgrade = finished(start_study(revision, Study.Kind.UPGRADE, to=revision.kubernetes))
    fixes = finished(ask_for_fixes(revision, "default/large"))
    finished(ask_for_fixes(revision, workload="Deployment/default/wide"))
    review = open_review(owner, run)
    live = add_dump(ensure_live_cluster(owner.team, "prod")[0], bundle, is_watchers=True)
    return {
        "keys": {
            "owner": {"session": session_of(browser_of(owner)), "token": issue_token(owner)},
            "racer": {"session": session_of(browser_of(racer)), "token": issue_token(racer)},
            "guest": {"session": session_of(guest)},
        },
        "team_id": owner.team_id,
        "member_id": bystander.pk,
        "racer": racer.user.username,
        "invitation_id": Invitation.objects.get(maker=owner).pk,
        "token_id": new_token(bystander, "read", "Theirs").pk,
        "cluster_id": revision.cluster_id,
        "scenario_id": revision.scenario_id,
        "run_id": run.pk,
        "other_id": other.pk,
        "index": run.decisions.filter(pod="default/large").latest("index").index,
        "release": revision.kubernetes,
        "study_id": sweep.pk,
        "risk": result_of(sweep)["risks"][0]["id"],
        "upgrade_id": upgrade.pk,
        "blocker": result_of(upgrade)["blockers"][0]["id"],
        "fixes_id": fixes.pk,
        "review_id": review.pk,
        "thread_id": start_thread(owner, review, Subject(decision=0), "Why?").pk,
        "link_id": new_link(run, racer, 1, "").pk,
        "live_id": live.pk,
        "live_name": live.name,
        "stream": live.stream,
        "now": live.observed_at.isoformat(),
        "webhook_id": add_webhook(live, racer, "", url=receiver).pk,
        "receiver": receiver,
    }


def finished(study):
    while part := study.parts.filter(status="Queued").first():
        execute_part(part.pk)
    return study


def session_of(client):
    return client.session.session_key

"""Users' text stays text, wherever it was typed and wherever it is shown."""

import html
import json
import re
import subprocess
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from schedviz.accounts.invitations import invite
from schedviz.reviews.models import Review
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.models import Run, Study, StudyPart
from schedviz.scenarios.studies import result_of, start_study
from schedviz.sharing.links import share
from tests.builders import (
    ZONE,
    as_yaml,
    container,
    dumped,
    enabling,
    node,
    observed,
    pod,
    scenario,
    spread,
    workload,
)
from tests.web.cast import browser_of
from tests.web.crawling import crawl
from tests.web.jobs import execute_part, execute_run


def planted(place):
    """It leaves an attribute or an element, and would be run by a template or a shell."""
    return f"""{place}'" x-planted=1><x-planted>{{{{ 191|add:1146 }}}}{{% x %}}$(id)`id`;&amp;"""


def cluster():
    labels = {ZONE: planted("zone"), planted("key"): planted("value")}
    labels["cloud.google.com/gke-nodepool"] = planted("pool")
    taint = {"key": planted("taint"), "value": planted("taint-value"), "effect": "NoSchedule"}
    main = container("1", name=planted("container"), image=planted("image"))
    web = workload("Deployment", "web", pod_spec={"containers": [main]}, replicas=1)
    failed = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable"}
    status = {"phase": "Pending", "conditions": [failed | {"message": planted("message")}]}
    owner = {"kind": planted("kind"), "name": planted("owner"), "controller": True}
    stuck = {
        "nodeSelector": {planted("key"): planted("value")},
        "topologySpreadConstraints": [spread("web")],
        "containers": [main],
    }
    return [
        observed(node("a", labels=labels, taints=[taint])),
        observed(node("b", labels={ZONE: planted("other-zone")})),
        observed(node("c", labels={ZONE: planted("other-zone")}, cpu=8)),
        *dumped(web, "b"),
        observed(pod("owned", on="a", metadata={"ownerReferences": [owner]})),
        observed(pod("stuck", status=status, labels={planted("key"): planted("value")}, **stuck)),
        observed(pod("gated", schedulingGates=[{"name": planted("gate")}])),
        observed(pod("foreign", schedulerName=planted("scheduler"))),
        pod("placed"),
        enabling(planted("plugin")),
        scenario({"cordon": {"nodes": ["b"]}}, metadata={"name": planted("title")}),
    ]


@pytest.fixture
def run(browser, member):
    file = SimpleUploadedFile(f"{planted('file')}.yaml", as_yaml(*cluster()).encode())
    made = browser.post("/scenarios/new/", {"name": planted("scenario"), "file": file})
    assert made.status_code == 302, made.context["form"].errors
    execute_run((run := Run.objects.get()).pk)
    run.refresh_from_db()
    return run


def work():
    for each in Run.objects.filter(status="Queued"):
        execute_run(each.pk)
    while part := StudyPart.objects.filter(status="Queued").first():
        execute_part(part.pk)


@pytest.mark.slow
def test_every_page_and_export_shows_it_as_text(run, browser, member, outsider, client):
    team, page = member.team.get_absolute_url(), run.get_absolute_url()
    for path, body in {
        f"{team}rename/": {"name": planted("team")},
        "/account/": {"name": planted("user")},
        f"{team}tokens/": {"name": planted("token"), "scope": "read"},
        f"{team}invitations/": {"note": planted("invitation"), "role": "viewer"},
        f"{page}share/": {"note": planted("share"), "days": 1},
        f"{page}review/": {"title": planted("review"), "description": planted("description")},
        f"{page}studies/": {},
        f"/clusters/{run.revision.cluster_id}/studies/": {"pod": planted("question")},
        f"/clusters/{run.revision.cluster_id}/what-if/": {"action": "drain", "node": "a"},
    }.items():
        assert browser.post(path, body).status_code in (200, 302), path
    comment = {"body": planted("comment"), "decision": 0}
    assert browser.post(f"/reviews/{Review.objects.get().pk}/threads/", comment).status_code == 302
    ask_for_fixes(run.revision, "default/stuck")
    upgrade = start_study(run.revision, Study.Kind.UPGRADE, to="1.34", trials=0)
    work()
    asked = urlencode(dict.fromkeys(("q", "node", "zone", "open", "next"), planted("query")))
    searched = [
        "/",
        page,
        f"{page}decisions/0/",
        f"{page}edit/",
        run.revision.cluster.get_absolute_url(),
    ]
    starts = [
        "/",
        upgrade.get_absolute_url(),
        *(each.get_absolute_url() for each in run.decisions.all()),
    ]
    pages = [
        *crawl(browser, *starts, *(f"{each}?{asked}" for each in searched), of_a_kind=3),
        *crawl(client, invite(member, "viewer"), f"/sign-in/?{asked}"),
        *crawl(browser_of(outsider), share(run, member, 1)),
    ]
    for each in pages:
        assert each.response.status_code < 500
        assert not [tag for tag, named in each.tags if "x-planted" in (tag, *named)], each.url
        assert not re.search(r"(>|&gt;)1,?337", each.text), each.url
        assert "planted>" not in each.response.get("Content-Disposition", "")
        if each.response["Content-Type"] == "application/json":
            json.loads(each.text)
    shown = html.unescape("".join(each.text for each in pages if each.tags))
    places = "scenario team user token invitation share question query zone pool key value taint"
    places += " taint-value message kind owner gate scheduler plugin review"
    assert [place for place in places.split() if planted(place) not in shown] == []
    for place in ("file", "description", "comment"):  # Django and Markdown read an & or a `.
        assert planted(place).partition("{%")[0] in shown
    assert {each.route for each in pages} >= {
        "export-run",
        "export-decision",
        "export-upgrade",
        "study",
        "comparison",
    }


def test_a_shell_reads_it_as_text_in_the_kubectl_lines(run):
    study = ask_for_fixes(run.revision, "default/stuck")
    work()
    commands = [each["command"] for fix in result_of(study)["fixes"] for each in fix["changes"]]
    assert any("x-planted" in each for each in commands)
    stand_ins = 'kubectl() { printf "%s\\n" "$@"; cat; }; id() { echo RAN | tee /dev/stderr; }'
    for command in commands:
        script = f"{stand_ins}\n{command}"
        done = subprocess.run(["bash", "-c", script], input="", capture_output=True, text=True)
        assert (done.returncode, done.stderr, "RAN" in done.stdout) == (0, "", False), command

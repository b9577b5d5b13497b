"""What releases stored. `python -m tests.system.archives NAME` adds this one's to `stored/`.

An archive has a database, each run's report, and what other routes of the API gave.
"""

import json
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

import schedviz
from tests.system.processes import Installation, wait_for

STORED = Path(__file__).parent / "stored"
ARCHIVES = sorted(STORED.glob("*.zip"))
assert ARCHIVES

_EXAMPLES = Path(schedviz.__file__).parent / "examples"
_ADD_REVIEWER = """
import django; django.setup()
from schedviz.accounts.models import Membership, Team, Token, User
from schedviz.accounts.tokens import issue_token
user = User.objects.create_user("reviewer")
member = Membership.objects.create(team=Team.objects.get(), user=user, role="editor")
print(issue_token(member, Token.Scope.WRITE))
"""


def opened(archive, folder):
    """Puts the database in the folder. Gives the reports by run, and the other answers by path."""
    with zipfile.ZipFile(archive) as files:
        files.extract("db.sqlite3", folder)
        answers = files.read("answers.json") if "answers.json" in files.namelist() else "{}"
        return json.loads(files.read("reports.json")), json.loads(answers)


def answer(api, url, path):
    """Without the server's address, which differs each time."""
    response = api.get(f"{url}/api/v1/{path}")
    assert response.ok, response.text
    return json.loads(response.text.replace(url, ""))


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_fields(now[key], then[key]) for key in then.keys() & now.keys()}
    if isinstance(now, list) and isinstance(then, list):
        return [without_new_fields(*pair) for pair in zip(now, then, strict=True)]
    return now


def _work(url, owner, reviewer):
    """Makes one of everything that is stored. Gives the runs' ids, and the paths to remember."""

    def post(who, path, files=None, **body):
        response = who.post(f"{url}/api/v1/{path}", files=files, json=None if files else body)
        assert response.ok, response.text
        return response.json()

    def finished(kind, job):
        path = f"{kind}/{job['id']}/"
        wait_for(lambda: answer(owner, url, path)["status"] == "Succeeded")
        return job["id"]

    def upload(name):
        created = post(owner, "scenarios/", {"file": (name, (_EXAMPLES / name).read_bytes())})
        return created, finished("runs", created["run"])

    scenario, stuck = upload("01-pending.yaml")
    review = post(owner, "reviews/", run=stuck, reviewers=["reviewer"])
    at = f"reviews/{review['id']}/"
    cell = {"decision": 0, "node": "gpu-1", "plugin": "TaintToleration"}
    thread = post(reviewer, f"{at}threads/", body="@owner, keep **this** node free.", **cell)
    post(reviewer, f"{at}verdicts/", verdict="RequestChanges", revision=1)
    [pod] = answer(owner, url, f"runs/{stuck}/report/")["pending"]
    fixes = finished("studies", post(owner, f"runs/{stuck}/fixes/", pod=pod))
    fixed = finished("runs", post(owner, f"studies/{fixes}/try/", fix=0))
    post(owner, f"threads/{thread['id']}/comments/", body="It stays free.")
    post(reviewer, f"threads/{thread['id']}/resolve/")
    post(reviewer, f"{at}verdicts/", verdict="Approve", revision=2)

    drain_scenario, drained = upload("10-drain.yaml")
    sweep = finished("studies", post(owner, f"runs/{drained}/sweep/"))
    post(owner, f"runs/{drained}/links/", days=90)
    _, preempting = upload("03-preemption.yaml")
    return [stuck, fixed, drained, preempting], [
        *(at + each for each in ("", "threads/", "activity/")),
        "inbox/",
        f"scenarios/{scenario['id']}/revisions/",
        f"runs/{fixed}/compare/{stuck}/",
        f"clusters/{drain_scenario['cluster']}/nodes/",
        f"clusters/{drain_scenario['cluster']}/pods/",
        f"studies/{fixes}/",
        f"studies/{sweep}/",
    ]


def save(archive, folder):
    installed = Installation(folder, DJANGO_SETTINGS_MODULE="schedviz.site.settings")
    with installed.without_examples().serving():
        url, owner, reviewer = installed.url, installed.api(), requests.Session()
        token = installed.run("python", "-c", _ADD_REVIEWER).stdout.strip()
        reviewer.headers["Authorization"] = f"Bearer {token}"
        runs, paths = _work(url, owner, reviewer)
        reports = {run: answer(owner, url, f"runs/{run}/report/") for run in runs}
        answers = {path: answer(owner, url, path) for path in paths}
    installed.run("schedviz", "backup", "copy.sqlite3").check_returncode()
    with zipfile.ZipFile(archive, "x", zipfile.ZIP_DEFLATED) as files:
        files.write(folder / "copy.sqlite3", "db.sqlite3")
        files.writestr("reports.json", json.dumps(reports))
        files.writestr("answers.json", json.dumps(answers))


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        save(STORED / f"{sys.argv[1]}.zip", Path(name))

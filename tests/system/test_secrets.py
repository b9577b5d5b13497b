"""Nothing secret is kept. Markers go in by every door, and are looked for everywhere."""

import gzip
import io
import json
import re
import tarfile
from html import unescape
from urllib.parse import urljoin

import pytest
import requests
from click.testing import CliRunner

from schedviz.cli.main import main
from schedviz.kube.apiserver.resources import cluster_resources
from schedviz.scheduler.registry import vocabulary
from tests.builders import as_yaml, node, pod, scenario, thing
from tests.system import planted
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import Reply, mock_api_server, mock_server, page, upload_in
from tests.system.planted import KEPT, markers_in
from tests.system.processes import Installation, report_when_done
from tests.system.storage import leaks, stored_in

OBJECTS = [*planted.cluster_objects(), *planted.instructions()]
YAML = as_yaml(*OBJECTS).encode()
# Past a megabyte, an upload leaves memory for a temporary file.
BULK = thing("ConfigMap", "bulk", data={"x": "hush-bulk " * 150_000})
JSON = json.dumps({"apiVersion": "v1", "kind": "List", "items": [*OBJECTS, BULK]}).encode()


def archive(content):
    packed, member = io.BytesIO(), tarfile.TarInfo("bundle/cluster.yaml")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def with_another(*objects):
    return YAML + b"---\n" + as_yaml(*objects).encode()


GOOD = {"cluster.yaml": YAML, "cluster.json": JSON, "bundle.tgz": archive(YAML)}
BAD = {
    "syntax.yaml": YAML.replace(b"value: hush-new-env\n", b"value: hush-new-env: x\n"),
    "quote.yaml": YAML + b'---\npassword: "hush-unclosed\n',
    "alias.yaml": YAML.replace(b"value: hush-new-env\n", b"value: *hush-new-env\n"),
    "tag.yaml": YAML.replace(b"value: hush-new-env\n", b"value: !hush-new-env!x!\n"),
    "syntax.json": JSON.replace(b'"hush-new-env"', b"hush-new-env"),
    "cut.json": JSON[: JSON.index(b"hush-new-env") + 12],
    "type.yaml": with_another(
        pod("x", containers=[planted.planted_container("x") | {"ports": 80}])
    ),
    "step.yaml": with_another(scenario({"cordon": {"nodes": ["absent"]}})),
    "encoding.yaml": YAML.replace(b"hush-new-env\n", b"hush-new-env\xff\n"),
    "cut.tgz": archive(YAML)[:-200],
    "cut.json.gz": gzip.compress(JSON)[:-200],
    "passwords.txt": b"hush-plain-text",
    "kubeconfig": as_yaml(planted.kubeconfig()).encode(),
}


class Site:
    """A running server, its doors, and all that it keeps."""

    def __init__(self, installed):
        self.installed, self.url = installed, installed.url
        self.api, self.browser = installed.api(), requests.Session()
        self.browser.get(installed.link)

    def by_api(self, **files):
        uploads = [("file", each) for each in files.items()]
        return self.api.post(f"{self.url}/api/v1/scenarios/", files=uploads)

    def by_form(self, text="", **files):
        form = f"{self.url}/scenarios/new/"
        self.browser.get(form)
        fields = {"csrfmiddlewaretoken": self.browser.cookies["schedviz_csrf"], "text": text}
        return self.browser.post(form, fields, files=[("file", each) for each in files.items()])

    def by_push(self, path, url=None):
        environment = {"SCHEDVIZ_TOKEN": self.api.headers["Authorization"].split()[1]}
        arguments = ["push", str(path), "--url", url or self.url]
        return CliRunner().invoke(main, arguments, env=environment)

    def report(self, run_page):
        run = re.search(r"/runs/([\w-]+)/", run_page)[1]
        report = report_when_done(self.api, f"{self.url}/api/v1/runs/{run}/")
        assert report.get("decisions"), report
        return json.dumps(report).encode()

    def pages_from(self, start, most=80):
        """The pages that links lead to, nearest first."""
        pages, waiting = {}, [start]
        while waiting and len(pages) < most:
            if (url := waiting.pop(0)) not in pages:
                response = self.browser.get(url)
                assert response.status_code == 200, url
                pages[url] = response.content
                links = re.findall(
                    r'href="((?:\?|/runs/|/clusters/|/scenarios/)[^"#]*)', response.text
                )
                waiting += [urljoin(url, unescape(link)) for link in links]
        return pages

    def kept(self):
        return stored_in(self.installed.folder)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "tmp").mkdir()
    installed = Installation(folder, TMPDIR=str(folder / "tmp")).without_examples()
    with installed.serving():
        yield Site(installed)


def upload(site, door, name, content, folder):
    """The run's link, which is empty after a refusal, and all that the user was told."""
    if door == "push":
        (folder / name).write_bytes(content)
        result = site.by_push(folder / name)
        assert result.exit_code in (0, 2), repr(result.exception)
        return result.stdout.strip(), result.output.encode()
    response = (site.by_api if door == "api" else site.by_form)(**{name: content})
    assert response.status_code in (200, 201, 400)
    if not response.ok:
        return "", response.content
    return response.json()["run"]["page"] if door == "api" else response.url, response.content


def test_the_search_finds_a_marker_in_a_field_that_is_kept(shared_server):
    site = Site(shared_server)  # The other tests' server must stay free of markers.
    content = as_yaml(node("a", labels={"note": "hush-label"}), pod("p"))
    link = site.by_api(file=content).json()["run"]["page"]
    site.report(link)
    kept = leaks(site.kept())
    pages = leaks(site.pages_from(link, most=20))
    assert kept["clusters_clusterblock"] == kept["clusters_node"] == {"hush-label"}
    assert any(place.startswith("db.sqlite3") for place in kept)
    assert pages
    assert len(markers_in(YAML)) > 250


@pytest.mark.parametrize("door", ["form", "api", "push"])
@pytest.mark.parametrize("name", GOOD)
def test_an_upload_leaves_nothing_secret(site, door, name, tmp_path):
    link, told = upload(site, door, name, GOOD[name], tmp_path)
    assert link, told
    seen = {"answer": told, "report": site.report(link)}
    if name == "cluster.yaml":
        seen |= site.pages_from(link)
    kept = site.kept()
    assert leaks(seen | kept) == {}
    assert KEPT.encode() in kept["clusters_clusterblock"]
    assert {"db.sqlite3-wal", "broker.sqlite3", "log"} <= kept.keys()


@pytest.mark.parametrize("name", BAD)
def test_a_failed_import_leaves_nothing_secret_and_quotes_none(site, name, tmp_path):
    seen = {"explain": site.api.post(f"{site.url}/api/v1/explain/", BAD[name][: 2**20]).content}
    for door in ("form", "api", "push"):
        link, seen[door] = upload(site, door, name, BAD[name], tmp_path)
        assert not link
    assert leaks(seen | site.kept()) == {}


def test_pasted_text_leaves_nothing_secret_whether_it_is_taken_or_not(site):
    taken, refused = site.by_form(YAML.decode()), site.by_form(BAD["syntax.yaml"].decode())
    assert refused.status_code == 400  # Its page gives the text back, to be corrected.
    assert leaks({"report": site.report(taken.url)} | site.kept()) == {}


def test_files_over_a_stored_cluster_leave_nothing_secret(site):
    cluster = site.by_api(file=as_yaml(node("b"))).json()["cluster"]
    created = site.api.post(
        f"{site.url}/api/v1/scenarios/", {"cluster": cluster}, files={"file": YAML}
    )
    report, kept = site.report(created.json()["run"]["page"]), site.kept()
    assert leaks({"report": report} | kept) == {}
    assert KEPT.encode() in kept["scenarios_revision"]


def test_a_kubeconfig_among_other_files_is_refused_or_dropped(site):
    response = site.by_api(
        **{"cluster.yaml": as_yaml(node("a"), pod("p")), "config": BAD["kubeconfig"]}
    )
    assert response.status_code in (201, 400)
    report = site.report(response.json()["run"]["page"]) if response.ok else b""
    assert leaks({"answer": response.content, "report": report} | site.kept()) == {}


def test_push_sends_nothing_secret(site, tmp_path):
    (tmp_path / "cluster.yaml").write_bytes(YAML)
    with mock_server(lambda _: Reply(500)) as mock:
        site.by_push(tmp_path / "cluster.yaml", mock.url)
    [request] = mock.requests
    content = upload_in(request).content
    assert leaks({"body": request.body, "file": content}) == {}
    assert KEPT.encode() in content


def test_a_snapshot_prints_nothing_secret(tmp_path):
    replies = {
        each.path(each.api_versions[0]): [
            page(*(found for found in OBJECTS if found["kind"] == each.kind.__name__))
        ]
        for each in cluster_resources(vocabulary())
    }
    with mock_api_server(replies) as cluster:
        user = {"token": "hush-token"}
        kubeconfig = write_kubeconfig(tmp_path / "kubeconfig", {"server": cluster.url}, user)
        result = CliRunner().invoke(main, ["snapshot", "--kubeconfig", str(kubeconfig)])
    assert (result.exit_code, result.stderr) == (0, "")
    assert markers_in(result.stdout_bytes) == set()
    assert {"Pod", "CronJob", "StorageClass", "ResourceClaim", "PodGroup", "Event"} <= {
        item["kind"] for item in json.loads(result.stdout)["items"]
    }
    assert KEPT in result.stdout

"""The watcher between a troubled API server and a troubled history, both mocks, on a quick clock."""

import gzip
import json
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from schedviz.analysis.loading import load
from schedviz.cli.configuration_file import ConfigurationFile
from schedviz.cli.main import main
from schedviz.inputs.live import server
from schedviz.inputs.live.batches import deltas_of, read_batch
from schedviz.inputs.live.deltas import Moment
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.live.watching import (
    backoff,
    cluster_watch,
    coverage,
    outbox,
    probe,
    reflector,
    watcher,
)
from schedviz.inputs.live.watching.cluster_watch import WatchedCluster
from schedviz.inputs.live.watching.watcher import (
    NewStream,
    ServerUnavailable,
    StreamEnded,
    Superseded,
    Watcher,
)
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError
from schedviz.scheduler.registry import vocabulary
from tests.builders import config, node, pod, thing
from tests.system.changing_cluster import PATHS, changing_cluster, error_event
from tests.system.cluster import write_kubeconfig
from tests.system.mocks import Reply, complaint, dead_url, mock_server
from tests.system.processes import wait_for

PODS, NODES, EVENTS, GROUPS = PATHS.values()
STATUS = "/api/v1/namespaces/kube-system/configmaps/cluster-autoscaler-status"


class Recorded:
    """A HistoryApi that reads what it is sent as a server does. It raises `trouble` while that is set."""

    def __init__(self):
        self.trouble = None
        self.dumps, self.batches, self.deltas, self.gaps, self.lines = [], [], [], [], []
        self.refused = 0

    def add_dump(self, content):
        self._raise_trouble()
        dump = load([Source("dump", gzip.decompress(content).decode())])
        self.moment = Moment(dump, 0, dump.captured_at)
        self.observed_at, self.sequence, self.stream = dump.captured_at, 0, uuid.uuid4()
        self.dumps.append(dump)
        return NewStream(self.stream, "https://schedviz.example/live/1/")

    def add_batch(self, content, seconds):
        self._raise_trouble()
        batch = read_batch(gzip.decompress(content).decode())
        assert (batch.stream, batch.sequence) == (self.stream, self.sequence + 1)
        assert batch.observed_at >= self.observed_at
        deltas, gaps = deltas_of(batch, vocabulary())
        self.gaps += gaps
        for delta in deltas:
            assert self.moment.time <= delta.time <= batch.observed_at
            self.moment.apply(delta)
            self.deltas.append(delta)
        self.observed_at, self.sequence = batch.observed_at, batch.sequence
        self.batches.append(batch)

    def _raise_trouble(self):
        if trouble := self.trouble:
            self.refused += 1
            if trouble in (StreamEnded, KeyboardInterrupt):
                self.trouble = None
            raise trouble

    @property
    def changes(self):
        return [f"{'+' if each.object else '-'}{each.key}" for each in self.deltas]

    def catch_up(self):
        now = time.time()
        self.until(lambda: self.dumps and self.observed_at.timestamp() > now + 0.05)

    def until(self, probe):
        def check():
            if self.running.done():
                self.running.result()
            return probe()

        return wait_for(check, 30, 0.01)


@pytest.fixture(autouse=True)
def _quick_clock(monkeypatch):
    monkeypatch.setattr(cluster_watch, "TICK_SECONDS", 0.05)
    monkeypatch.setattr(cluster_watch, "OVERTAKING_SECONDS", 0.02)
    monkeypatch.setattr(reflector, "SETTLING_SECONDS", 0.1)
    monkeypatch.setattr(backoff, "FIRST_SECONDS", 0.02)
    monkeypatch.setattr(watcher, "STANDBY_SECONDS", 0.02)
    monkeypatch.setattr(watcher, "OVERTAKING_SECONDS", 0.1)
    monkeypatch.setattr(server, "RETRIES", server.RETRIES.new(backoff_factor=0))


@pytest.fixture
def cluster(tmp_path):
    with changing_cluster() as mock:
        mock.kubeconfig = str(write_kubeconfig(tmp_path / "config", {"server": mock.url}, {}))
        mock.put(node("a"))
        mock.put(pod("p"))
        yield mock


@contextmanager
def watching(cluster, configuration=None):
    history = Recorded()
    api_server = ApiServer(ClusterFlags(kubeconfig=cluster.kubeconfig))
    file = ConfigurationFile(configuration, cluster.version, history.lines.append)
    subject = WatchedCluster(api_server, vocabulary(), file.read)
    with ThreadPoolExecutor() as threads:
        history.running = threads.submit(Watcher(subject, history, history.lines.append).run)
        try:
            history.catch_up()
            yield history
        finally:
            history.trouble = KeyboardInterrupt


@pytest.fixture
def history(cluster):
    with watching(cluster) as recorded:
        yield recorded


def test_changes_of_all_kinds_come_once_and_in_order_and_stopping_sends_the_last(cluster):
    with watching(cluster) as history:
        cluster.put(pod("q"))
        history.catch_up()
        cluster.put(pod("q", metadata={"annotations": {"pruned": "away"}}))
        cluster.delete(pod("p"))
        cluster.put(pod("p"), uid="second")
        cluster.put(node("b"))
    assert history.changes == ["+default/q", "-default/p", "+default/p", "+b"]
    assert history.gaps == []
    assert history.lines == [
        "Watching test, with 1 node and 1 pod. See https://schedviz.example/live/1/",
        "Stopped.",
    ]


def test_a_watch_that_times_out_goes_on_from_its_bookmark_with_no_gap(cluster, monkeypatch):
    monkeypatch.setattr(reflector, "WATCH_SECONDS", (1, 1))
    with watching(cluster) as history:
        cluster.bookmark("Pod")
        history.until(lambda: cluster.asked("Pod", "watch")[-1][1]["resourceVersion"] == "103")
        history.catch_up()
    assert cluster.asked("Pod", "watch")[0][1] == {
        "watch": "true",
        "resourceVersion": "3",
        "allowWatchBookmarks": "true",
        "timeoutSeconds": "1",
    }
    assert (len(cluster.asked("Pod", "list")), history.gaps, history.deltas) == (1, [], [])


@pytest.mark.parametrize("gone", [(410, {}), error_event(410)], ids=["status", "event"])
def test_after_410_one_kind_is_listed_again_and_only_its_differences_are_sent(cluster, gone):
    cluster.put(pod("same"))
    cluster.put(pod("twin"))
    with watching(cluster) as history:
        lost_at = time.time()
        cluster.delete(pod("p"), is_told=False)
        cluster.put(pod("twin"), uid="second", is_told=False)
        cluster.next_watches[PODS].append(gone)
        cluster.end_watches()
        [gap] = history.until(lambda: history.gaps)
        history.catch_up()
    assert history.changes == ["-default/p", "-default/twin", "+default/twin"]
    assert gap.cause == "The API server could not replay changes to pods (HTTP 410)."
    assert gap.start.timestamp() < lost_at + 0.05 < gap.end.timestamp()
    assert all(gap.start <= each.time <= gap.end for each in history.deltas)
    assert [len(cluster.asked(kind, "list")) for kind in ("Pod", "Node")] == [2, 1]


def test_events_that_are_listed_again_make_no_gap(cluster, history):
    about = {"kind": "Pod", "name": "p"}
    event = thing("Event", "p.1", involvedObject=about, reason="FailedScheduling")
    cluster.put(event, is_told=False)
    cluster.next_watches[EVENTS].append(error_event(410))
    cluster.end_watches()
    history.until(lambda: history.deltas)
    cluster.delete(event)
    history.catch_up()
    topic = "Pod/default/p/FailedScheduling/"
    assert (history.changes, history.gaps) == ([f"+{topic}", f"-{topic}"], [])
    assert "reason!=Pulled" in cluster.asked("Event", "watch")[0][1]["fieldSelector"]


def test_a_throttled_watch_waits_as_long_as_it_is_told_and_resumes(cluster, history):
    cluster.next_watches[PODS].append((429, {"Retry-After": "1"}))
    cluster.next_watches[NODES].append(error_event(429, retryAfterSeconds=1))
    cluster.end_watches()
    cluster.put(pod("q"))
    history.until(lambda: history.deltas)
    for kind in ("Pod", "Node"):
        _, (refused_at, _), (resumed_at, query) = cluster.asked(kind, "watch")
        assert resumed_at - refused_at >= 1
        assert (query["resourceVersion"], len(cluster.asked(kind, "list"))) == ("3", 1)


def test_half_a_line_is_asked_for_again(cluster, history):
    cluster.next_watches[PODS].append('{"type": "ADDED", "object": {"metadata": {"resourceVe')
    cluster.end_watches()
    cluster.put(pod("q"))
    history.catch_up()
    assert (history.changes, len(cluster.asked("Pod", "list"))) == (["+default/q"], 1)


def test_a_half_open_watch_is_found_and_its_gap_starts_when_it_fell_silent(cluster, monkeypatch):
    monkeypatch.setattr(reflector, "WATCH_SECONDS", (1, 1))
    monkeypatch.setattr(reflector, "GRACE_SECONDS", 0.5)
    cluster.next_watches[PODS].append(None)
    with watching(cluster) as history:
        cluster.put(pod("q"))
        missed_at = time.time()
        history.until(lambda: history.deltas)
    gap = history.gaps[0]
    assert gap.cause == "The watch on pods fell silent."
    assert gap.start.timestamp() < missed_at < history.deltas[0].time.timestamp()
    assert history.deltas[0].time <= gap.end


def test_while_the_api_server_is_away_time_stands_still_and_then_it_is_a_gap(
    cluster, history, monkeypatch
):
    monkeypatch.setattr(coverage, "TOLERANCE_SECONDS", 0.5)
    cluster.is_down = True
    cluster.end_watches()
    went_at = time.time()
    cluster.put(pod("q"))
    history.until(lambda: history.lines[-1].startswith("Waiting for the cluster: cannot reach"))
    count = len(history.batches)
    history.until(lambda: len(history.batches) > count)
    assert history.observed_at.timestamp() < went_at
    cluster.is_down = False
    history.until(lambda: history.deltas)
    gap = history.gaps[-1]
    assert gap.cause == "The API server could not be reached."
    assert gap.start.timestamp() < went_at < history.deltas[0].time.timestamp()
    assert history.deltas[0].time <= gap.end
    assert len(cluster.asked("Pod", "list")) == 1


def test_a_kind_that_may_not_be_watched_is_polled_with_a_notice(cluster, monkeypatch):
    monkeypatch.setattr(reflector, "POLL_SECONDS", 0.2)
    cluster.refusals[PODS, "watch"] = 403
    with watching(cluster) as history:
        cluster.put(pod("q"))
        history.until(lambda: history.deltas)
        [notice] = history.dumps[0].remarks
        assert "may list pods, but may not watch them" in notice.text
        assert (len(history.dumps), history.gaps) == (1, [])
        cluster.refusals.clear()
        history.until(lambda: len(history.dumps) == 2)
    assert history.dumps[1].remarks == ()


def test_a_kind_that_comes_to_be_forbidden_is_left_out_with_a_notice(cluster, history, monkeypatch):
    monkeypatch.setattr(reflector, "PATIENCE_SECONDS", 0.1)
    cluster.refusals |= {(NODES, "watch"): 403, (NODES, "list"): 403}
    cluster.end_watches()
    history.until(lambda: len(history.dumps) == 2)
    [notice] = history.dumps[1].remarks
    assert notice.text == "The snapshot has no nodes: its user may not list them."


def test_a_crd_is_noticed_when_it_comes_and_when_it_goes(cluster, monkeypatch):
    monkeypatch.setattr(cluster_watch, "RECHECK_SECONDS", 0.3)
    with watching(cluster) as history:
        cluster.objects[GROUPS] = {}
        history.until(lambda: len(history.dumps) == 2)
        cluster.put(thing("PodGroup", "gang", spec={"minMember": 2}))
        history.until(lambda: history.changes == ["+default/gang"])
        del cluster.objects[GROUPS]
        cluster.end_watches()
        history.until(lambda: len(history.dumps) == 3)
    assert [line for line in history.lines if line.startswith("Listing")] == [
        "Listing the cluster again, as podgroups can now be listed.",
        "Listing the cluster again, as the API server has stopped serving podgroups.",
    ]
    assert len(history.moment) == 2


def test_an_upgrade_and_a_changed_configuration_each_get_a_dump(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(probe, "UPGRADE_SECONDS", 0.1)
    monkeypatch.setattr(cluster_watch, "RECHECK_SECONDS", 0.3)
    path = tmp_path / "scheduler.json"
    path.write_text(json.dumps(config(percentageOfNodesToScore=50)))
    with watching(cluster, str(path)) as history:
        path.write_text("half: [written")
        history.until(lambda: "stays as it was" in history.lines[-1])
        cluster.version = "v1.35.0"
        history.until(lambda: len(history.dumps) == 2)
        path.write_text(json.dumps(config(percentageOfNodesToScore=100)))
        history.until(lambda: len(history.dumps) == 3)
    assert [
        (each.server_version, each.configuration.object.percentage_of_nodes_to_score)
        for each in history.dumps
    ] == [("v1.34.3", 50), ("v1.35.0", 50), ("v1.35.0", 100)]


def test_an_object_that_cannot_be_read_gets_one_dump_with_a_notice(cluster, history):
    cluster.put(pod("p") | {"spec": 1})
    history.until(lambda: len(history.dumps) == 2)
    cluster.put(pod("p") | {"spec": 2})
    history.catch_up()
    [notice] = history.dumps[-1].remarks
    assert notice.text.startswith("The snapshot lacks 1 object that schedviz cannot read")
    assert (history.changes, len(history.dumps)) == (["-default/p"], 2)


def test_cluster_autoscalers_status_is_polled(cluster, monkeypatch):
    monkeypatch.setattr(cluster_watch, "CONFIG_MAP_SECONDS", 0.05)
    with watching(cluster) as history:
        data = {"status": "autoscalerStatus: Running"}
        cluster.config_maps[STATUS] = thing("ConfigMap", "cluster-autoscaler-status", data=data)
        history.until(lambda: history.deltas)
        cluster.config_maps.clear()
        history.until(lambda: len(history.deltas) == 2)
    assert history.changes == ["+cluster-autoscaler-status", "-cluster-autoscaler-status"]


def test_changes_are_held_with_their_times_while_the_server_is_away(cluster, history):
    history.trouble = ServerUnavailable("it is down")
    cluster.put(pod("q"))
    cluster.delete(pod("q"))
    history.until(lambda: history.refused > 4)
    back_at = time.time()
    history.trouble = None
    history.catch_up()
    assert (history.changes, history.gaps) == (["+default/q", "-default/q"], [])
    assert history.deltas[-1].time.timestamp() < back_at
    assert history.lines[1:] == [
        "Holding changes until the server is back: it is down",
        "The server is back.",
    ]


def test_past_the_bound_what_was_held_is_sent_and_then_a_new_dump(cluster, history, monkeypatch):
    history.trouble = ServerUnavailable("it is down")
    cluster.put(pod("held"))
    history.until(lambda: history.refused > 4)
    monkeypatch.setattr(outbox, "MOST_HELD_BYTES", 0)
    history.until(lambda: history.lines[-1].startswith("No more changes can be held"))
    monkeypatch.setattr(outbox, "MOST_HELD_BYTES", 2**20)
    cluster.put(pod("missed"))
    history.trouble = None
    history.until(lambda: len(history.dumps) == 2)
    assert (history.changes, len(history.moment)) == (["+default/held"], 4)


def test_a_superseded_watcher_stands_by_and_then_takes_over(cluster, history):
    history.trouble = Superseded
    history.until(lambda: history.refused > 3)
    asked = len(cluster.requests)
    history.until(lambda: history.refused > 10)
    assert (len(cluster.requests), len(history.dumps)) == (asked, 1)
    history.trouble = StreamEnded
    history.until(lambda: len(history.dumps) == 2)


def test_a_refusal_ends_the_watcher_and_all_its_threads(cluster):
    before = threading.active_count()
    with watching(cluster) as history:
        history.trouble = InputError("the token is revoked")
        assert str(history.running.exception(30)) == "the token is revoked"
    cluster.end_watches()
    wait_for(
        lambda: threading.active_count() <= before + 4, 10
    )  # The mock's, for idle connections.


@pytest.fixture
def command(cluster, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(url, *more, token="svz_1"):
        arguments = ["watch", "--name=prod", f"--kubeconfig={cluster.kubeconfig}", f"--url={url}"]
        return CliRunner().invoke(main, [*arguments, *more], env={"SCHEDVIZ_TOKEN": token})

    return run


def test_the_command_retries_what_may_pass_and_exits_on_what_will_not(command):
    added = {"stream": str(uuid.uuid4()), "url": "https://schedviz.example/live/1/"}
    ended = {"code": "StreamEnded", "detail": ""}
    replies = [
        Reply(410, ended),
        *(Reply(503), Reply(429, headers={"Retry-After": "0"}), Reply(201, added)),
        *(Reply(404, b"<h1>nginx</h1>"), Reply(200, added), Reply(410, ended), Reply(201, added)),
        Reply(403, {"code": "Forbidden", "detail": "This token is for another."}),
    ]
    with mock_server(lambda request: replies.pop(0)) as mock:
        result = command(mock.url)
    assert result.exit_code == 2
    assert result.stderr == f"schedviz: {mock.url} answered HTTP 403: This token is for another.\n"
    routes = [each.path.removeprefix("/api/v1/live/prod/") for each in mock.requests]
    assert routes == ["batches/", *["dumps/"] * 3, *["batches/"] * 3, "dumps/", "batches/"]
    assert mock.requests[4].body == mock.requests[5].body


def test_a_wrong_token_is_named_before_the_cluster_is_listed(command, cluster):
    with mock_server(lambda request: Reply(401, {"detail": "No such token."})) as mock:
        assert "refused the token" in complaint(command(mock.url))
    assert cluster.asked("Pod", "list") == []


def test_mistakes_at_the_start_are_named(command, cluster, tmp_path):
    (tmp_path / "pod.json").write_text(json.dumps(pod("p")))
    with mock_server(lambda request: Reply(404)) as mock, dead_url() as dead:
        assert complaint(command(mock.url)).endswith("(HTTP 404). Check --url")
        assert complaint(command(mock.url, token="")).startswith("an API token is needed")
        assert complaint(command(mock.url, f"--server={dead}")).endswith("connection refused")
        result = command(mock.url, f"--scheduler-config={tmp_path}/pod.json")
        assert complaint(result).endswith("this holds no KubeSchedulerConfiguration")
        assert "Use up to 63 letters" in command(mock.url, "--name=a/b").stderr

import json
import socket
import sqlite3
from pathlib import Path

import psutil
import requests

from tests.builders import node, pod, require
from tests.system.changing_cluster import changing_cluster
from tests.system.cluster import write_kubeconfig
from tests.system.processes import Installation, report_when_done, wait_for


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


def test_a_killed_server_leaves_no_worker_and_its_run_finishes_after_a_restart(tmp_path):
    require(Path("/proc/thread-self/children").exists(), "needs /proc to find the worker")
    installed = Installation(tmp_path).without_examples()
    cluster = [*(node(f"n{i}") for i in range(200)), *(pod(f"p{i}") for i in range(4000))]
    with installed.serving() as server:
        api = installed.api()
        run = installed.submit(api, json.dumps(cluster))
        wait_for(lambda: api.get(run).json()["progress"]["tried"])
        [worker] = " ".join(
            f.read_text() for f in Path(f"/proc/{server.pid}/task").glob("*/children")
        ).split()
        server.kill()
        wait_for(lambda: not is_alive(worker), 10)
    with installed.serving():
        report = report_when_done(api, run, "?brief=true")
    assert [decision["index"] for decision in report["decisions"]] == list(range(4000))
    with sqlite3.connect(tmp_path / "data" / "broker.sqlite3") as broker:
        assert broker.execute(
            "select count(*) from kombu_message where not visible"
        ).fetchone() == (0,)


def test_serve_watches_the_current_context_and_its_link_opens_that(tmp_path):
    installed = Installation(tmp_path).without_examples()
    assert "--context needs --watch" in installed.run("schedviz", "serve", "--context=x").stderr
    context = "arn:aws:eks:eu-west-1:111122223333:cluster/prod"
    kubeconfig = tmp_path / "config"
    installed.environment["KUBECONFIG"] = str(kubeconfig)
    with changing_cluster() as cluster:
        cluster.put(node("a"))
        write_kubeconfig(kubeconfig, {"server": cluster.url}, {}, context)
        with installed.serving("--watch") as server:
            url = f"{installed.url}/api/v1/live/prod.eu-west-1.111122223333/"
            wait_for(lambda: installed.api().get(url).json()["nodes"] == 1)
            page = requests.Session().get(installed.link)
            assert (page.status_code, page.url) == (200, installed.api().get(url).json()["page"])
            children = psutil.Process(server.pid).children()
            [watcher] = (each for each in children if "schedviz.cli.watcher" in each.cmdline())
            assert "svz_" not in f"{watcher.cmdline()}{watcher.environ()}"
            server.kill()
            wait_for(lambda: not is_alive(watcher.pid), 10)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = Installation(tmp_path).run(
            "schedviz", "serve", "--port", str(taken.getsockname()[1])
        )
    assert result.returncode == 2
    assert "address already in use" in result.stderr


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "data").write_text("a file")
    result = Installation(tmp_path).run("schedviz", "token")
    assert result.stderr.startswith("Error: the data folder cannot be used")


def test_a_backup_changes_nothing_and_overwrites_nothing(tmp_path):
    installed = Installation(tmp_path)
    assert "there is no database at" in installed.run("schedviz", "backup", "copy").stderr
    with sqlite3.connect(tmp_path / "data" / "db.sqlite3") as database:
        database.execute("create table of_an_earlier_release (id)")
    assert installed.run("schedviz", "backup", "copy").returncode == 0
    assert (tmp_path / "copy").stat().st_mode & 0o777 == 0o600
    with sqlite3.connect(tmp_path / "copy") as copy:
        assert copy.execute("select count(*) from sqlite_master").fetchone() == (1,)
    assert "exists already" in installed.run("schedviz", "backup", "copy").stderr


def test_processes_that_start_together_make_the_brokers_tables_once(tmp_path):
    installed = Installation(tmp_path, DJANGO_SETTINGS_MODULE="schedviz.site.settings")
    connect = """
import multiprocessing
from schedviz.site.celery import app

def declare(barrier):
    with app.connection_for_write() as broker:
        channel = broker.default_channel
        barrier.wait()
        channel.session

app.conf.broker_url
import schedviz.site.broker
barrier = multiprocessing.Barrier(8)
processes = [multiprocessing.get_context("fork").Process(target=declare, args=[barrier]) for _ in range(8)]
[each.start() for each in processes]
[each.join() for each in processes]
"""
    assert installed.run("python", "-c", connect).stderr == ""

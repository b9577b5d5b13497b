"""What a column or a clock cannot hold fails no tracker, and no page."""

import pytest
from django.apps import apps

from tests.builders import node, workload
from tests.live.feeding import Feed
from tests.live.waits import bound, refused, replica, with_metadata, with_status

MARKUP = "<marquee>"


def dated(pod, time):
    conditions = [each | {"lastTransitionTime": time} for each in pod["status"]["conditions"]]
    return with_metadata(with_status(pod, conditions=conditions), creationTimestamp=time)


def with_odd_text():
    waiting = refused(replica("first", 99, of=MARKUP), f"\0{MARKUP}")
    waiting["spec"]["containers"][0]["resources"]["requests"]["example.com/\0"] = "1"
    return [node(MARKUP), waiting], [bound(waiting, MARKUP), node("with/slash")]


def with_odd_times():
    times = {"first": "0001-01-01T00:00:00Z", "last": "9999-12-31T23:59:59Z"}
    pods = {time: replica(name, 99, of=name) for name, time in times.items()}
    before = [dated(refused(pod), time) for time, pod in pods.items()]
    return before, [dated(bound(pod, "a"), time) for time, pod in pods.items()]


def with_odd_counts():
    most = 2**31 - 1
    return [workload("Job", "web", suspend=True, parallelism=most, completions=most)], []


@pytest.mark.parametrize("case", [with_odd_text, with_odd_times, with_odd_counts])
def test_they_are_followed_stored_and_shown(member, browser, api, case):
    before, after = case()
    feed = Feed(member, "prod", node("a"), *before)
    feed.follow()
    waited = feed.wait(70)
    feed.follow(restart=True)
    feed.put(*after)
    feed.wait(70)
    feed.follow()
    feed.follow(restart=True)

    live = feed.live
    assert live.episodes.exists()
    for model in apps.get_app_config("live").get_models():
        texts = [each for row in model.objects.values_list() for each in row if type(each) is str]
        assert not [each for each in texts if "\0" in each], model

    at = f"at={waited:%FT%TZ}"
    episodes = [f"episodes/{each.pk}/" for each in live.episodes.all()]
    pods = [f"pods/default/{name}/?{query}" for name in ("first", "last") for query in ("", at)]
    for path in (
        "",
        f"?{at}",
        "episodes/",
        "agreement/",
        f"compare/?from={at[3:]}",
        *episodes,
        *pods,
    ):
        response = browser.get(live.get_absolute_url() + path, follow=True)
        assert (response.status_code, MARKUP in response.text) == (200, False), path
    for path in (
        "report/?pod=default/first",
        f"report/?{at}",
        "episodes/",
        "causes/",
        "disagreements/",
    ):
        assert api.get(f"/api/v1/live/prod/{path}").status_code < 500, path

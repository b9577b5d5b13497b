"""The Alerts tab and its API, and that a webhook's URL is never given back."""

import pytest

from schedviz.live.alerts import outbox
from schedviz.live.models import Webhook
from tests.builders import node
from tests.live.alerts.sending import KEY
from tests.live.feeding import Feed
from tests.web.cast import browser_of, shown_once


@pytest.fixture
def tab(member):
    return f"/live/{Feed(member, 'prod', node('a')).live.pk}/alerts/"


def test_a_webhook_is_added_tested_and_changed_on_the_page(tab, browser, viewer, receiver):
    form = {"url": f" {receiver.url}\n", "stuck": "on", "stuck_minutes": 3, "namespaces": "a,  b-*"}
    made = browser.post(f"{tab}new/", form)
    assert browser.post(f"{tab}new/", form).status_code == 302  # The page was reloaded.
    webhook = Webhook.objects.get()
    assert (shown_once(made), webhook.namespaces) == (webhook.secret, ["a", "b-*"])
    browser.post(f"{tab}{webhook.pk}/test/")
    assert "hx-get" in browser.get(tab).text
    outbox.send_due()
    assert receiver.requests[0].payload["type"] == "webhook.test"

    browser.post(f"{tab}{webhook.pk}/", {"name": "<b>", "risks": "on", "stuck_minutes": 3})
    webhook.refresh_from_db()
    assert (webhook.stuck_minutes, webhook.risks) == (None, True)
    pages = [browser.get(tab), browser.get(f"{tab}{webhook.pk}/"), browser_of(viewer).get(tab)]
    assert "It answered 200." in pages[0].text
    for text in (each.text for each in pages):
        assert [word for word in (KEY, webhook.secret, "<b>") if word in text] == []
    assert KEY not in made.text


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"url": f"https://other.test/{KEY}"}, "SCHEDVIZ_ALLOWED_WEBHOOKS"),
        ({"namespaces": "Shop"}, "small letters"),
        ({"stuck_minutes": ""}, "Say how long"),
        ({"stuck": ""}, "or both"),
    ],
)
def test_a_refusal_names_its_cause_and_not_the_url(tab, browser, receiver, fields, problem):
    form = {"url": receiver.url, "name": "#kept", "stuck": "on", "stuck_minutes": 5} | fields
    response = browser.post(f"{tab}new/", form)
    assert (response.status_code, KEY in response.text) == (400, False)
    assert problem in response.text
    assert "#kept" in response.text


def test_the_api_gives_the_secret_once_and_never_the_url(tab, me, receiver):
    made = me.post("live/prod/webhooks/", url=receiver.url, risks=True)
    path = f"live/prod/webhooks/{made['id']}/"
    assert (made["secret"], made["stuckMinutes"]) == (Webhook.objects.get().secret, 5)
    me.post(f"{path}test/")
    outbox.send_due()
    [delivery] = me.get(f"{path}deliveries/", status="Delivered")["results"]
    assert delivery["payload"] == receiver.requests[0].payload

    form = "application/x-www-form-urlencoded"
    changed = me.client.patch(f"/api/v1/{path}", "name=ops", form).json()
    assert changed == made | {"name": "ops", "secret": None}
    refusal = me.post("live/prod/webhooks/", (400,), url=f"https://other.test/{KEY}")
    assert KEY not in str([made, delivery, refusal])
    assert me.client.delete(f"/api/v1/{path}").status_code == 204


def test_accepted_risks_are_checked_and_a_mistake_loses_nothing(tab, browser, me):
    misspelt = "- id: Budgit/shop/web\r\n  reason: Known."
    response = browser.post(f"{tab}sweep-settings/", {"hour": 3, "accepted": misspelt})
    assert (response.status_code, response.text.count("Budgit/shop/web")) == (400, 2)
    path = "/api/v1/live/prod/sweep-settings/"
    assert me.client.patch(path, {"accepted": misspelt}, "application/json").status_code == 400
    right = misspelt.replace("Budgit", "Budget")
    browser.post(f"{tab}sweep-settings/", {"hour": 3, "accepted": right})
    changed = me.client.patch(path, {"hour": 4}, "application/json").json()
    assert changed == {"hour": 4, "accepted": right}
    assert me.post("live/prod/sweeps/") == me.post("live/prod/sweeps/")

"""A receiver that the operator allows."""

import pytest

from tests.live.alerts.receiver import webhook_receiver
from tests.live.alerts.sending import KEY


@pytest.fixture
def receiver(settings):
    with webhook_receiver() as started:
        settings.ALLOWED_WEBHOOKS = [started.prefix]
        started.url = f"{started.prefix}/T0/B0/{KEY}"
        yield started

"""The forms of a webhook and of the daily sweep."""

import re
from typing import Any

from django import forms

from schedviz.kube.errors import InputError
from schedviz.live.alerts import sweeps, webhooks
from schedviz.live.models import Webhook


class WebhookForm(forms.Form):
    """What a webhook is told."""

    name = forms.CharField(
        max_length=100,
        required=False,
        validators=[webhooks.check_name],
        help_text="optional",
        widget=forms.TextInput({"placeholder": "#platform-alerts"}),
    )
    stuck = forms.BooleanField(required=False)
    stuck_minutes = forms.IntegerField(
        required=False, min_value=1, max_value=webhooks.MOST_MINUTES, label="After how many minutes"
    )
    namespaces = forms.CharField(
        required=False,
        label="Only in these namespaces",
        help_text="optional",
        widget=forms.TextInput({"placeholder": "shop, payments-*"}),
    )
    containers = forms.BooleanField(required=False)
    risks = forms.BooleanField(required=False)

    @classmethod
    def initial_for(cls, webhook: Webhook) -> dict[str, Any]:
        return {
            "name": webhook.name,
            "stuck": webhook.stuck_minutes is not None,
            "stuck_minutes": webhook.stuck_minutes or Webhook().stuck_minutes,
            "namespaces": ", ".join(webhook.namespaces),
            "containers": webhook.containers,
            "risks": webhook.risks,
        }

    def clean_namespaces(self) -> list[str]:
        patterns = list(dict.fromkeys(re.findall(r"[^\s,]+", self.cleaned_data["namespaces"])))
        if len(patterns) > webhooks.MOST_NAMESPACES:
            raise forms.ValidationError(f"Give up to {webhooks.MOST_NAMESPACES}. One may have a *.")
        if not all(re.fullmatch(webhooks.NAMESPACE_PATTERN, each) for each in patterns):
            raise forms.ValidationError(webhooks.NAMESPACE_RULE)
        return patterns

    def clean(self) -> dict[str, Any]:
        """Leaves the model's fields."""
        fields = self.cleaned_data
        tells_of_stuck = fields.pop("stuck")
        if not tells_of_stuck:
            fields["stuck_minutes"] = None
        elif not fields.get("stuck_minutes") and "stuck_minutes" not in self.errors:
            self.add_error("stuck_minutes", "Say how long a workload must be stuck.")
        if not tells_of_stuck and not fields["risks"]:
            raise forms.ValidationError("Choose stuck workloads, new risks, or both.")
        return fields


class _UnechoedInput(forms.URLInput):
    """What was typed is not sent back with an error."""

    def format_value(self, value: Any) -> None:
        return None


class NewWebhookForm(WebhookForm):
    """A new webhook."""

    url = forms.CharField(
        max_length=webhooks.LONGEST_URL,
        validators=[webhooks.check_url],
        label="URL",
        help_text="only its host is shown again",
        widget=_UnechoedInput(
            {"placeholder": "https://hooks.slack.com/services/…", "autocomplete": "off"}
        ),
    )


class SweepForm(forms.Form):
    """When a live cluster is swept, and which of its risks are accepted."""

    hour = forms.TypedChoiceField(
        choices=[(hour, f"{hour:02}:00 UTC") for hour in range(24)], coerce=int, label="Each day at"
    )
    accepted = forms.CharField(
        required=False,
        strip=False,
        max_length=sweeps.LONGEST_ACCEPTED,
        label="Accepted risks",
        help_text="as in a file for schedviz sweep --accept",
        widget=forms.Textarea(
            {
                "rows": 5,
                "spellcheck": "false",
                "placeholder": "- id: SingleReplica/Deployment/tools/*\n  reason: It may restart.",
            }
        ),
    )

    def clean_accepted(self) -> str:
        text: str = self.cleaned_data["accepted"]
        try:
            sweeps.accepted_in(text)
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        return text

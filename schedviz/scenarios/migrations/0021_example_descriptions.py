"""Rewords two installed examples, whose descriptions repeated the subtitles of their pages."""

from typing import Any

from django.db import migrations

_BY_OPENING = {
    "Each zone is failed and each node drained, one at a time": (
        "Five nodes in three zones look safe enough. The sweep finds what would break, and the causes."
    ),
    "Further replicas are placed until one does not fit": (
        "Before scaling web up, see how many more replicas there is room for, and what runs out first."
    ),
}


def reword(apps: Any, schema_editor: Any) -> None:
    examples = apps.get_model("scenarios", "Scenario").objects.filter(is_example=True)
    for opening, description in _BY_OPENING.items():
        examples.filter(description__startswith=opening).update(description=description)


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0020_batches"),
    ]

    operations = [
        migrations.RunPython(reword, migrations.RunPython.noop),
    ]

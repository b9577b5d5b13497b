from typing import Any

from django.http import HttpRequest


def acting(request: HttpRequest) -> dict[str, Any]:
    """Gives every template `member`, which is None on a page that needs no sign-in."""
    return {"member": getattr(request, "member", None)}

"""The follower that `schedviz serve` starts. It lives until its standard input closes."""

import threading

from schedviz.cli.children import exit_with_parent
from schedviz.cli.installation import set_up

if __name__ == "__main__":
    exit_with_parent()
    with set_up():
        from django.conf import settings

        from schedviz.live.following import free_all_leases, keep_following

    if settings.EMBEDDED_BROKER:  # So it is the only follower.
        free_all_leases()
    keep_following(threading.Event())

#!/usr/bin/env python
"""Django's command line, for the same data folder as `schedviz serve`."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:  # Django's own runner would find none of the tests, and pass.
        os.execv(sys.executable, [sys.executable, "-m", "pytest", *sys.argv[2:]])
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "schedviz.site.settings")
    execute_from_command_line(sys.argv)

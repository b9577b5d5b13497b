"""The watcher that `schedviz serve --watch` starts. It lives until its standard input closes."""

import sys

import msgspec

from schedviz.cli.children import exit_with_parent
from schedviz.cli.watch import WatchOptions, run_watcher
from schedviz.garbage_collector import collect_less_often

if __name__ == "__main__":
    # They hold tokens, which any user of the machine could read on a command line.
    options = msgspec.json.decode(sys.stdin.buffer.readline(), type=WatchOptions)
    exit_with_parent()
    collect_less_often()
    run_watcher(options)

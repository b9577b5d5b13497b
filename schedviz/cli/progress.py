"""Shows how long work is going, on standard error if that is a terminal."""

import sys
from typing import TYPE_CHECKING, Self

from schedviz.words import printable

if TYPE_CHECKING:
    import rich.progress


class Progress:
    """One line that appears at the first `show`, and is gone when the `with` block ends."""

    def __init__(self, is_wanted: bool = True) -> None:
        self._is_shown = is_wanted and sys.stderr.isatty()
        self._display: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Take the line away, so that something else can be printed."""
        if self._display:
            self._display.stop()
        self._display = None

    def show(self, doing: str, done: int = 0, total: int = 0) -> None:
        """Without a total, the bar only pulses."""
        if not self._is_shown:
            return
        is_first = self._display is None
        self._display = self._display or _display()
        task = self._display.tasks[0]
        task.total = total or None  # `update` cannot take a total away.
        count = f"{done:,} of {total:,}" if total else f"{done:,}" if done else ""
        self._display.update(task.id, description=printable(doing), completed=done, count=count)
        if is_first:
            self._display.start()


def _display() -> "rich.progress.Progress":
    from rich import progress

    from schedviz.cli.text.terminal import console

    screen = console(stderr=True)
    display = progress.Progress(
        progress.BarColumn(bar_width=20),
        progress.TextColumn("{task.description}", markup=False),
        progress.TextColumn("{task.fields[count]}", style="dim", markup=False),
        console=screen,
        transient=True,
        redirect_stdout=False,
        refresh_per_second=5,
        disable=not screen.is_interactive,
    )
    display.add_task("", total=None, count="")
    return display

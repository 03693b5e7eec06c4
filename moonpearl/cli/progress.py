"""Shows long work on a terminal, and nothing anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from moonpearl.model.progress import Progress, no_progress


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return

    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True) as bars:
        task = bars.add_task("", visible=False, total=None)
        current = ""

        def report(step: str, done: int, total: int) -> None:
            nonlocal task, current
            if step != current:
                bars.remove_task(task)
                task, current = bars.add_task(step, total=total or None), step
            bars.update(task, completed=done, total=total or None)

        yield report

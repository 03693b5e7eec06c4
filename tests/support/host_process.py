"""A command in a process of its own, to read from and type into."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running(*arguments):
    command = [sys.executable, "-m", "moonpearl", *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def port_in(line):
    return int(re.search(r"ws://127\.0\.0\.1:(\d+)", line)[1])


def type_in(process, line):
    print(line, file=process.stdin, flush=True)

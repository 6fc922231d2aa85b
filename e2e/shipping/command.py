"""The `madang` command, run as a user runs it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from game.cli.project import ROOT

MADANG = [sys.executable, "-m", "game.cli"]


def run(command, **options):
    return subprocess.run(command, **{"cwd": ROOT, "capture_output": True, "text": True} | options)


@contextmanager
def serving(command, *flags, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, "serve", "--port", "0", *flags], **pipes, **options) as process:
        try:
            said = ""
            while not (url := re.search(r"http://\S+", said)):
                line = process.stdout.readline()
                assert line, said
                said += line
            yield url[0], said, process
        finally:
            process.terminate()

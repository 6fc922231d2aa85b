"""Prints the lines of standard input that the filter refuses, then its counts and times.

python -m scripts.try_filter [LANGUAGE] < lines.txt
"""

import json
import sys
import time

from game.cli.content.swear_list import list_file
from game.core.room.swearing import Swearing


def main(language: str = "") -> None:
    words = json.loads(list_file().read_bytes())["entries"]
    lines = sys.stdin.read().splitlines()
    began = time.thread_time()
    swearing = Swearing(words)
    built = time.thread_time()
    refused = [line for line in lines if swearing.finds(line, language=language)]
    each = (time.thread_time() - built) * 100 / max(sum(map(len, lines)), 1)
    print(*refused, f"{len(refused)} of {len(lines)} lines refused", sep="\n")
    print(f"{(built - began) * 1000:.0f} ms to build, {each * 1000:.2f} ms for 100 characters")


if __name__ == "__main__":
    main(*sys.argv[1:2])

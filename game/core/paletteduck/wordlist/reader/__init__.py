"""Reads a list: from a file to its text, from text to rows, and from rows to words.

It is straight code, which the page hands to its worker for anything long.
"""

from game.core.paletteduck.wordlist.reader.files import read_file
from game.core.paletteduck.wordlist.reader.words import read_list

__all__ = ["read_file", "read_list"]

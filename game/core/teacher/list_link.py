"""A whole list as the end of a link: its name, then a word and its meaning a line, deflated, in base 64."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

from game.core.paletteduck.wordlist import MAX_MEANING_LENGTH, MAX_WORDS, are_sound
from game.core.paletteduck.wordlist.named import MAX_NAME
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError

ROUTE = "list"
# A messenger leaves a final dash or underscore out of a link, so a letter ends it.
_END = "Z"
_LINK = re.compile(rf"{ROUTE}/([A-Za-z0-9_-]*){_END}(?![\w-])")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")


@dataclass(frozen=True)
class SharedList:
    name: str
    words: list[str]
    meanings: list[str]


def pack(shared: SharedList) -> str:
    """Raises WordListError for a list that `unpack` would refuse."""
    lines = (
        f"{word}\t{meaning}".rstrip() for word, meaning in zip(shared.words, shared.meanings, strict=True)
    )
    data = "\n".join([" ".join(shared.name.split()), *lines]).encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise WordListError("too-large")
    return f"{ROUTE}/{urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}{_END}"


def unpack(link: str) -> SharedList:
    """Raises WordListError, having unpacked no more than a list may hold."""
    if not (found := _LINK.match(link)):
        raise WordListError("link-cut")
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(found[1] + "=="), MAX_BYTES + 1)
    except ValueError as error:  # no base 64 has this length
        raise WordListError("link-cut") from error
    except zlib.error as error:
        raise WordListError("link-damaged") from error
    if len(data) > MAX_BYTES or data.count(b"\n") > MAX_WORDS:
        raise WordListError("link-too-large")
    if not stream.eof:
        raise WordListError("link-cut")
    name, *lines = _CONTROL.sub("", data.decode(errors="replace")).split("\n")
    pairs = [line.partition("\t") for line in lines]
    words, meanings = [word for word, _, _ in pairs], [meaning for _, _, meaning in pairs]
    if not words or not are_sound(words) or max(map(len, meanings)) > MAX_MEANING_LENGTH:
        raise WordListError("link-damaged")
    return SharedList(name[:MAX_NAME], words, meanings)

"""A page's line as this device's language has it."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from game.core.telephone.ideas import Wording, survives
from game.core.telephone.messages import NOBODY, Page
from game.core.words import headword
from game.web.shell import language, notice
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things

COMING = "…"


def follow_language(scope: Scope, reworded: Callable[[], object]) -> None:
    """Keeps the built-in things loaded in the language of the page."""

    async def load() -> None:
        try:
            await load_things(language.current())
        except DownloadError:
            notice.show_error("download-failed", "error.download-failed", lambda: scope.spawn(load()))
        reworded()

    language.on_change(scope, lambda: scope.spawn(load()))
    scope.spawn(load())


def sentence(idea: int) -> str:
    return _entry(idea, is_word=False)


def fresh_idea() -> str:
    return sentence(Random().getrandbits(30))


def line_of(page: Page) -> str:
    entry = _entry_of(page)
    return headword(entry) or entry if page.slip.author == NOBODY else entry


def kept_line(page: Page) -> str | None:
    """None until the things have come, so that no stand-in for it is ever kept."""
    return line_of(page) if not page.idea or language.current() in loaded_things().languages else None


def has_survived(pages: list[Page]) -> bool:
    lines = [page for page in pages if not page.slip.is_picture]
    return len(lines) > 1 and survives(_entry_of(lines[0]), lines[-1].line)


def _entry_of(page: Page) -> str:
    return _entry(page.idea, is_word=page.slip.author == NOBODY) if page.idea else page.line


def _entry(idea: int, *, is_word: bool) -> str:
    code = language.current()
    return _worded(idea, is_word, code) if code in loaded_things().languages else COMING


@lru_cache(maxsize=128)
def _worded(idea: int, is_word: bool, code: str) -> str:
    def phrase(pattern: str, who: str, what: str) -> str:
        return language.text(f"telephone.idea.{pattern}", who=who, what=what)

    wording = Wording(loaded_things(), code, phrase)
    return wording.entry(idea) if is_word else wording.sentence(idea)

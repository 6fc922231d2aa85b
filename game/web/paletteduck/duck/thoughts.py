"""What the duck says, in the page's language."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from game.core.paletteduck.state import Thought
from game.core.shell.languages import known
from game.core.words import headword
from game.web.shell import language
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things


def thing_named(thought: Thought) -> str:
    """The duck names it in the languages that its host had. This page may have gone over to another since."""
    wanted, things = language.current(), loaded_things()
    if thought.entries and wanted not in dict(thought.entries):
        source, entry = thought.entries[0]
        if {source, wanted} <= set(things.languages) and (other := things.translate(entry, source, wanted)):
            return headword(other)
    return thought.name(wanted)


def spoken(thought: Thought) -> str:
    return language.text(f"duck.say.{thought.mood}.{thought.wording}", thing=thing_named(thought))


def on_new_language(
    scope: Scope, said: Callable[[], Iterable[Thought]], action: Callable[[], object]
) -> None:
    """Calls `action` when the page's language changes, and again once the duck's things are known in it."""

    async def download(sources: set[str]) -> None:
        with suppress(DownloadError):  # its guesses then stay as it said them
            await load_things(language.current(), *sources)
            action()

    def change() -> None:
        action()
        if thoughts := list(said()):
            scope.spawn(download({code for each in thoughts for code, _ in each.entries[:1] if known(code)}))

    language.on_change(scope, change)

"""Tells the match this page's language and, on the host, downloads the words of everyone's."""

from game.core.paletteduck import reading
from game.core.paletteduck.commands import Speak
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import SPOKEN, WORDS, Value
from game.core.room import Presence, Updates
from game.core.shell.languages import LANGUAGES
from game.web.paletteduck.play.scene import DuckSession
from game.web.shell import language
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things

RETRY = 5.0  # seconds; meanwhile the match goes on in the list's own language


class Speaking:
    def __init__(self, scope: Scope, session: DuckSession) -> None:
        self._scope, self._session = scope, session
        self._told: tuple[str, int | None] | None = None  # which language, to which host
        self._downloading = False
        session.on_updates(scope, self._take)
        session.on_view(scope, self._refresh)
        language.on_change(scope, self._refresh)

    def _take(self, updates: Updates[Value]) -> None:
        if any(getattr(update, "key", SPOKEN) in (SPOKEN, WORDS) for update in updates):
            self._refresh()

    def _refresh(self) -> None:
        session = self._session
        spoken = reading.spoken(session.replica).languages
        told = language.current(), session.view.host
        is_news = spoken.get(session.me) != language.current() or self._told is not None
        if session.connected and is_news and told != self._told:
            self._told = told
            session.send(Speak(language.current()))
        may_download = session.view.host == session.me and not self._downloading
        if may_download and (missing := self._wanted(spoken) - set(loaded_things().languages)):
            self._downloading = True
            self._scope.spawn(self._download(missing))

    def _wanted(self, spoken: dict[int, str]) -> set[str]:
        if not (words := self._session.replica.state(WORDS, Words)):
            return set()
        seats = [seat for seat in self._session.seats if seat.presence is not Presence.GONE]
        wanted = {words.language, *(spoken[seat.id] for seat in seats if seat.id in spoken)}
        if any(seat.computer for seat in seats):  # who must find out what language an own list is in
            return set(LANGUAGES) if words.own_count else wanted & LANGUAGES.keys()
        return wanted & LANGUAGES.keys() if words.language else set()

    async def _download(self, languages: set[str]) -> None:
        try:
            await load_things(*sorted(languages))
        except DownloadError:
            self._scope.after(RETRY, self._go_on)
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._downloading = False
        self._refresh()

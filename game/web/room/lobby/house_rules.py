"""The room's filter and doodle sheet, and the switch that sets them for a class."""

from game.core.room.lobby import FILTER, NO_DOODLES, AllowDoodles, Filter, NoDoodles, UseFilter
from game.core.room.view import HoldClass
from game.web.room.session import Session
from game.web.room.swear_list import load_finder
from game.web.shell.downloads import DownloadError
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope

# Outlives the lobby, since a game may be started before the list has arrived.
_download = Scope()


class HouseRules:
    """For the seat in charge."""

    def __init__(self, session: Session) -> None:
        self._session, self._lobby = session, session.lobby

    @property
    def filtered(self) -> bool:
        return self._lobby.replica.state(FILTER, Filter) is not None

    @property
    def doodling(self) -> bool:
        return self._lobby.replica.state(NO_DOODLES, NoDoodles) is None

    def hold_class(self, held: bool) -> None:
        self._session.ask(HoldClass(held))
        self.allow_doodles(not held)
        self.use_filter(held)

    def allow_doodles(self, allowed: bool) -> None:
        self._lobby.send(AllowDoodles(allowed))

    def use_filter(self, used: bool) -> None:
        global _download
        _download.close()
        _download = Scope()
        if used:
            _download.spawn(self._switch_on())
        else:
            self._lobby.send(UseFilter(False))

    async def _switch_on(self) -> None:
        """Only with the list at hand, so that the switch never shows a filter that this page lacks."""
        try:
            await load_finder()
            self._lobby.send(UseFilter(True))
        except DownloadError:
            show_error("filter-download", "room.filter.no-download", lambda: self.use_filter(True))

"""The owner's changes to the settings, which take a moment to come back when another browser is host."""

from dataclasses import replace
from typing import Any

from game.core.paletteduck.commands import Configure
from game.core.paletteduck.settings import Settings
from game.core.paletteduck.state import SETTINGS
from game.web.paletteduck.play.scene import DuckSession


class Configuring:
    def __init__(self, session: DuckSession) -> None:
        self._session = session
        self._sent: Settings | None = None

    @property
    def settings(self) -> Settings:
        """The room's, or those on their way to it, so that a quick second change builds on the first."""
        settings = self._session.replica.state(SETTINGS, Settings)
        if settings == self._sent or not self._session.in_charge:
            self._sent = None
        return self._sent or settings or Settings()

    @property
    def is_set(self) -> bool:
        return bool(self._sent or self._session.replica.state(SETTINGS, Settings))

    def use(self, settings: Settings) -> None:
        self._sent = settings
        self._session.send(Configure(settings))

    def change(self, field: str, value: Any) -> None:
        self.use(replace(self.settings, **{field: value}))

"""The player's own settings."""

from typing import NamedTuple

from game.core.shell import languages

LANGUAGES = tuple(languages.LANGUAGES)


class Settings(NamedTuple):
    volume: int = 70  # percent
    language: str | None = None  # None follows the browser


class Mix(NamedTuple):
    """Percentages of the volume. A record of its own, which a tab of an older release leaves alone."""

    music: int = 100
    effects: int = 100


def _percent(value: object, default: int) -> int:
    return value if type(value) is int and 0 <= value <= 100 else default


def read_mix(data: object) -> Mix:
    stored = data if isinstance(data, dict) else {}
    return Mix(*(_percent(stored.get(name), default) for name, default in Mix()._asdict().items()))


def read_settings(data: object) -> Settings:
    """Keeps each stored field that is sound, and takes the default for the rest."""
    stored = data if isinstance(data, dict) else {}
    volume, language = stored.get("volume"), stored.get("language")
    return Settings(
        _percent(volume, Settings().volume),
        languages.known(language),
    )

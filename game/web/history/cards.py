"""A game's label, as the list and the game's own page show it."""

from functools import cache

from game.core.history import Label
from game.core.shell.languages import LANGUAGES
from game.web.shell import language
from game.web.shell.dom import Js, asset, options, window
from game.web.shell.games import GAMES
from game.web.shell.language import text

ROUTES = {game.route for game in GAMES}


def details(label: Label) -> str:
    """Three lines: what was played or by whom, how many, and when."""
    about = label.word_list or ", ".join(label.leaders)
    counts = _counts(label.players, label.pictures, language.current())
    return f"{about}\n{counts}\n{_dates(language.current())(label.when * 1000)}"


def title(label: Label) -> str:
    if label.class_name is None:
        return text(f"games.{label.game}") if label.game in ROUTES else label.game
    return label.class_name or text("history.my-class")


def art(game: str) -> str:
    return asset(f"art/card-{game}.svg" if game in ROUTES else "art/logo.svg")


@cache
def _counts(players: int, pictures: int, _language: str) -> str:
    counts = {"history.players": players, "history.pictures": pictures}
    return " · ".join(text(key, count=count) for key, count in counts.items() if count)


@cache
def _dates(code: str) -> Js:
    return window.Intl.DateTimeFormat.new(
        LANGUAGES[code].tag, options(dateStyle="medium", timeStyle="short")
    ).format

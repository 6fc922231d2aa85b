"""PaletteDuck alone: the player and the duck as a team, with no room, nickname or network."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from game.core.paletteduck.commands import AnyCommand, UseWords
from game.core.paletteduck.duck.team import TEAM, Team
from game.core.paletteduck.duck.team_match import StartNow, team_game
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import STANDINGS, TURN, WORDS, Phase, Standings, Turn, Value
from game.core.room import Game, Put, Solo, Updates
from game.web.paletteduck.duck.computer import load_skills
from game.web.paletteduck.duck.team_panel import stored_options
from game.web.paletteduck.duck.team_scores import note_try
from game.web.paletteduck.play.scene import DuckSession
from game.web.room import SavedWay, SaveSlot, ask_before_leaving, nickname, play_on_device, stand_in_name
from game.web.shell import daily, language
from game.web.shell.clock import now
from game.web.shell.dom import Js
from game.web.shell.downloads import DownloadError
from game.web.shell.language import clone, text
from game.web.shell.notice import show_error
from game.web.shell.scope import Scope
from game.web.words import load_things, loaded_things

STRENGTH = 3  # there is nobody else to wait for

OpenGame = Callable[[Scope, Js, DuckSession], None]


def team_ways(game: Game[AnyCommand, Value], open_game: OpenGame) -> list[SavedWay]:
    play = partial(_play, game, open_game)
    return [
        SavedWay("solo", "duck.alone", partial(play, None), "duck.alone.hint", "🦆"),
        SavedWay("today", "today.title", partial(play, daily.start_now), *daily.tile(game.name)),
    ]


def _play(
    game: Game[AnyCommand, Value],
    open_game: OpenGame,
    start_now: StartNow | None,
    scope: Scope,
    root: Js,
    done: Callable[[], object],
    slot: SaveSlot,
) -> None:
    async def begin() -> None:
        try:
            await load_skills()
        except DownloadError:
            show_error("duck-download", "duck.no-download", lambda: scope.spawn(begin()))
            return
        name, duck = _names()
        team = team_game(game, loaded_things, stored_options(), start_now)
        build = partial(Solo, team, name, Random(), now(), computer=STRENGTH, computer_name=duck)
        solo = slot.restore(lambda saved: build(saved=saved)) or build()
        if words := solo.replica.state(WORDS, Words):  # the turn in hand stays in the language that it had
            with suppress(DownloadError):
                await load_things(words.language)
        session = play_on_device(scope, root, solo, open_game, done, slot, partial(_is_unfinished, solo))
        follow = partial(_follow_language, session)
        session.on_updates(scope, lambda _: follow())
        session.on_updates(scope, partial(_note_try, session))

        async def follow_download() -> None:
            with suppress(DownloadError):  # the game goes on in the language that it had
                await load_things(language.current())
                follow()

        language.on_change(scope, lambda: scope.spawn(follow_download()))
        language.on_change(scope, lambda: _rename(solo))
        follow()
        ask_before_leaving(scope, "saved.leave")

    root.replaceChildren(clone("duck-waking"))
    scope.spawn(begin())


def _note_try(session: DuckSession, updates: Updates[Value]) -> None:
    """From its first picture on, a game is the day's try. The podium notes its end."""
    if any(isinstance(each, Put) and each.key in (TEAM, STANDINGS) for each in updates):
        team, standings = session.replica.state(TEAM, Team), session.replica.state(STANDINGS, Standings)
        if team and standings and standings.pictures:
            note_try(team, done=False)


def _is_unfinished(solo: Solo) -> bool:
    return (solo.replica.state(TURN, Turn) or Turn()).phase not in (Phase.LOBBY, Phase.PODIUM)


def _names() -> tuple[str, str]:
    """Sentences take a name, and would be wrong with a word for "me"."""
    return nickname() or stand_in_name(1), text("duck.name")


def _rename(solo: Solo) -> None:
    seats = tuple(replace(seat, name=name) for seat, name in zip(solo.view.seats, _names(), strict=True))
    solo.view = replace(solo.view, seats=seats)


def _follow_language(session: DuckSession) -> None:
    """The words are in the page's language, from the next turn on."""
    words, turn = session.replica.state(WORDS, Words), session.replica.state(TURN, Turn) or Turn()
    things = loaded_things()
    source = language.current() if language.current() in things.languages else things.languages[-1]
    if not (words and words.source == source) and not turn.has_secret:
        session.send(UseWords(Words(source, (), things.entries(source))))

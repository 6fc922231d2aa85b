"""A host's live memory after twelve games of a class of thirty, beside the same after three.

Each game is Everyone draws. Every pupil draws a whole picture, quickly, and all of them reach the podium's
gallery, but only one is guessed. `class-memory:N` plays N games.
"""

from functools import partial

from bench.memory import Live, weigh
from bench.result import Result
from bench.room.classroom import PAGES, PROJECTOR, SEATS, check_host, lesson, until
from game.core.paletteduck import state as s
from harness.paletteduck.pupils import QuickPupil, set_up_lesson, this_weeks_words
from harness.probes import MEMORY
from harness.room.screenless import arriving

GAMES = 12
SETTLED = 3  # games, by when all that is loaded or cached on first use has been
PODIUM = 3000  # milliseconds for which it is looked at


def _has_finished(pupil: QuickPupil, game: int) -> bool:
    replica = pupil.room.replica
    standings, turn = replica.state(s.STANDINGS, s.Standings), replica.state(s.TURN, s.Turn)
    return bool(standings and turn and standings.game == game and turn.phase is s.Phase.PODIUM)


def run(games: str = "") -> Result:
    lines, art = this_weeks_words()
    names, readings = (*PAGES, *SEATS), list[Live]()
    with lesson("paletteduck") as party:
        teacher = party.create("Ms Han", script=MEMORY, **PROJECTOR)
        set_up_lesson(teacher, lines, "1")
        with arriving(party.visitors.url, names, partial(QuickPupil, party.code, {}, art)) as pupils:
            until(lambda: len(pupils) == len(names) and all(pupil.ready for pupil in pupils), 150)
            for game in range(1, max(int(games or GAMES), SETTLED) + 1):
                teacher.get_by_test_id("again" if readings else "start-game").click()
                until(partial(_has_finished, pupils[0], game), 120)
                teacher.wait_for_timeout(PODIUM)
                readings.append(weigh(teacher))
            check_host(teacher, pupils, "by the last game")
    notes = (f"after game {game}: {live}" for game, live in enumerate(readings, 1))
    return Result(readings[-1].total, readings[SETTLED - 1].total, "MB", "\n".join(notes))

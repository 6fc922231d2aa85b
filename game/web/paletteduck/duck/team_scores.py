"""Keeps what the team has scored: its best games, and its tries at today's."""

from game.core.paletteduck.duck.team import LEVELS, Team
from game.core.shell.best_scores import Score
from game.web.shell import daily
from game.web.shell.best_scores import BestScores, score_table
from game.web.shell.clock import moment
from game.web.shell.dom import Js, find
from game.web.shell.language import say
from game.web.shell.scope import Scope

GAME = "paletteduck"


def note_try(team: Team, *, done: bool) -> None:
    if team.today:
        daily.note(GAME, team.today, sum(team.points), done=done, marks=team.marks)


def count_score(scope: Scope, podium: Js, team: Team, pictures: int) -> None:
    """A score's detail is its level, from 1. Today's games have none, nor have those against the duck."""
    if team.today:
        if pictures:
            note_try(team, done=True)
            find(podium, "owner-buttons").before(daily.summary(scope, GAME, team.today))
        find(podium, "save-card").hidden = True  # since it would give the words away
        best, score = BestScores(f"{GAME}.today"), Score(sum(team.points), team.today.wall)
    else:
        level = LEVELS.index(team.options.level) + 1
        best, score = BestScores(GAME), Score(sum(team.points), moment().wall, level)
    if daily.counts(GAME, team.today):
        best.add(score)
    scores = find(podium, "scores")
    scores.hidden = False
    scores.append(score_table(scope, best.load(), _show_level, score))


def _show_level(cell: Js, level: int) -> None:
    if 1 <= level <= len(LEVELS):
        say(cell, f"team.level.{LEVELS[level - 1]}")

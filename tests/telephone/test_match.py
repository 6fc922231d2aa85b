from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from game.core.drawing import PAPER, Stroke
from game.core.room import MarkDone, Presence, Sketch, Solo, Write
from game.core.telephone import messages as m
from game.core.telephone.books import Books, stage_of, tidy_line
from game.core.telephone.ideas import Wording, survives
from game.core.telephone.match import GAME, Telephone
from game.core.telephone.messages import Phase
from game.core.words import Things
from tests.telephone.table import WATCHER, Round, work

THINGS = Things((Path(__file__).parents[2] / "static/words/things.csv").read_bytes())


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [("normal", [45, 80, 30]), ("quick", [27, 48, 18]), ("slow", [68, 120, 45]), ("no-clock", [None] * 3)],
)
def test_each_step_has_its_time(pace, seconds):
    game, given = Round(3, m.Settings(pace)), []
    for _ in range(3):
        given.append(game.stage.deadline and game.stage.deadline - game.now)
        game.play_step()
    assert given == seconds


def test_done_can_be_taken_back_and_three_quarters_hurry_the_rest():
    game = Round(4)
    game.finish(0, 1)
    game.wait(1)
    assert game.stage.deadline == 45
    game.finish(2)
    game.wait(1)
    assert game.stage.deadline == 22
    game.send(0, MarkDone(game.stage.round, False), Write(game.stage.round, "second thoughts"))
    game.finish(3)
    game.wait(1)
    assert game.stage.phase is Phase.WORKING
    game.until(lambda: game.stage.step == 1)
    assert game.now < 26
    assert "second thoughts" in {page.line for page in game.books(0).pages.values()}


def test_an_unwritten_or_rude_opening_is_given_and_an_empty_page_is_left_out():
    game = Round(4)
    ideas = [game.task(seat).idea for seat in (0, 1)]
    game.send(1, Write(game.stage.round, "so rude"))
    game.play_step(0, 1)
    for seat, idea in enumerate(ideas):
        assert [p.idea for p in game.books(seat).pages.values() if p.slip.author == seat] == [idea]
    line = game.task(2).answers
    game.send(2, Sketch(game.stage.round, (Stroke(PAPER, 8, (5, 7)),), 0))
    game.play_step(2)
    tasks = [game.task(seat) for seat in range(4)]
    assert [task for task in tasks if task.draws] == [m.Task(line, draws=True)]
    assert game.stage.seconds == 80


def test_dealt_words_take_the_place_of_the_first_step():
    game = Round(3, m.Settings(dealt=True))
    assert all(game.task(seat).draws and len(game.books(seat).pages) == 1 for seat in range(3))
    game.play_steps()
    assert [slip.author == m.NOBODY for slip in game.books().book(0)] == [True, False, False]


def test_a_pause_stops_the_clock_and_only_the_owner_has_the_controls():
    game = Round(3)
    game.send(1, m.Pause(True), m.EndStep(game.stage.round))
    assert (game.stage.paused, game.stage.phase) == (None, Phase.WORKING)
    game.send(0, m.Pause(True))
    game.wait(100)
    game.send(0, m.Pause(False))
    assert (game.stage.deadline, game.stage.phase) == (145, Phase.WORKING)


def test_the_album_turns_once_for_each_press_and_counts_each_heart_once():
    game = Round(3)
    game.play_steps()
    stage, books = game.stage, game.books()
    assert books.shown == {stage.page}
    author, unshown = books.slips[stage.page].author, books.book(0)[1].id
    for seat in (0, 1, 2, WATCHER) * 2:
        game.send(seat, m.GiveHeart(stage.round, stage.page), m.GiveHeart(stage.round, unshown))
    assert game.books().points() == {author: 3}
    game.send(1, m.TurnPage(stage.round, stage.page))
    game.wait(60)
    assert game.stage == stage
    game.send(0, *[m.TurnPage(stage.round, stage.page)] * 2)
    assert game.books().shown == {stage.page, unshown}
    game.send(0, m.Strike(stage.round, stage.page))
    game.end()
    game.until(lambda: game.stage.phase is Phase.OVER)
    assert (len(game.books().shown), game.books().points()) == (8, {})
    assert game.replica(1).state(f"{m.SHOWN}{stage.page}", m.Shown) is None


def test_a_game_that_is_ended_keeps_what_was_on_the_pages():
    game = Round(5)
    game.play_step()
    game.send(1, work(game.replica(1), 1)[0])
    game.end()
    game.until(lambda: game.stage.phase is Phase.ALBUM)
    assert [slip.author for slip in game.books().slips if slip.is_picture] == [1]


def test_a_muted_players_lines_and_a_removed_players_pages_go_no_further():
    game = Round(4)
    game.finish(1)
    game.change(1, muted=True)
    game.play_step()
    game.finish(2)
    game.change(2, removed=True, presence=Presence.GONE)
    game.play_steps()
    game.end()
    game.until(lambda: game.stage.phase is Phase.OVER)
    shown = {(page.slip.author, page.slip.is_picture) for page in game.books().pages.values()}
    assert (1, True) in shown
    assert not shown & {(1, False), (2, False), (2, True)}


@pytest.mark.parametrize("passes", [True, False])
def test_a_teacher_who_looks_first_decides_what_the_room_sees(passes):
    game = Round(3, m.Settings(look_first=True), teacher=True)
    game.play_steps()
    game.send(WATCHER, m.OpenAlbum(game.stage.round, frozenset(game.books().pages)))
    assert game.stage.phase is Phase.REVIEW, "some were still on their way"
    game.until(lambda: len(game.books().pages) == 9)
    assert (len(game.books(0).pages), game.books().shown) == (5, set())
    game.send(WATCHER, m.Strike(game.stage.round, 4))
    if passes:
        game.send(WATCHER, m.OpenAlbum(game.stage.round, frozenset(game.books().pages)))
    game.end()
    game.until(lambda: game.stage.phase is Phase.OVER)
    assert game.books(0).shown == (set(range(9)) - {4} if passes else set())


def test_a_page_or_a_heart_costs_each_guest_the_same_among_forty_as_among_four():
    def told(players):
        game = Round(players, m.Settings(pages=3))
        counts = []
        for _ in range(3):
            before = len(game.written)
            game.finish(1)
            counts.append(sum(bool(entry.seen_by(2)) for entry in game.written[before:]))
            game.play_step()
            counts.append(
                round(sum(bool(entry.seen_by(WATCHER)) for entry in game.written[before:]) / players) <= 10
            )
        before = len(game.written)
        game.send(WATCHER, m.GiveHeart(game.stage.round, game.stage.page))
        return counts, [type(entry.value) for entry in game.written[before:]]

    assert told(4) == told(40) == ([1, True] * 3, [m.Heart])


def test_a_new_host_believes_only_those_who_held_a_page_and_its_author_first():
    game = Round(5)
    game.play_step()
    page = next(page for page in game.books(1).pages.values() if page.slip.author == 1)
    reader = next(seat for seat in range(5) if game.task(seat).answers == page.slip.id)
    host, stranger = sorted({0, 2, 3, 4} - {reader})[:2]
    game.match = Telephone(game.replica(host), Random(1))

    def held_after(seat, line):
        game.send(seat, m.ReturnPage(page.slip.id, 0, True, m.PAGES.encode(replace(page, line=line))))
        held = game.match._binder.books.pages.get(page.slip.id)
        return held and held.line

    assert [held_after(stranger, "a"), held_after(reader, "rude"), held_after(reader, "b")] == [
        None,
        None,
        "b",
    ]
    assert [held_after(1, "c"), held_after(reader, "d"), held_after(1, "e")] == ["c", "c", "c"]


def test_one_phone_has_one_book_and_goes_on_from_a_save_at_every_page():
    build = partial(Solo, replace(GAME, host=partial(Telephone, one_phone=True)), "A", Random(1), 0.0)
    solo = build(others=list("BCDEFGHIJKL"))
    for seat in range(12):
        assert (stage_of(solo.replica).step, stage_of(solo.replica).deadline) == (seat, None)
        for command in range(2):
            solo.pass_to(seat)
            solo.send(work(solo.replica, seat)[command], 0.0)
            solo = build(saved=solo.saved())
        solo.tick(0.0)
    for _ in range(12):
        solo.send(m.TurnPage((stage := stage_of(solo.replica)).round, stage.page), 0.0)
    for _ in range(20):
        solo.send(m.GiveHeart(stage.round, 0), 0.0)
    books = Books.read(solo.replica)
    assert [(slip.author, slip.id in books.shown) for slip in books.book(0)] == [(n, True) for n in range(12)]
    assert books.points() == {0: 11}


def test_a_line_has_sixty_characters_as_a_reader_counts_them():
    assert tidy_line("  a \n b ") == "a b"
    assert tidy_line("🇰🇷" * 70) == "🇰🇷" * 60
    assert tidy_line("\u200b \u2060") == ""


@pytest.mark.parametrize("language", THINGS.languages)
def test_every_language_has_ideas_and_a_right_guess_survives(language):
    wording = Wording(THINGS, language, lambda _, who, what: f"{who}|{what}")
    ideas = {wording.sentence(idea) for idea in range(1, 60)}
    assert len(ideas) > 55
    assert all(all(idea.split("|")) and len(idea) <= 44 for idea in ideas)
    entry = wording.entry(7)
    assert survives(entry, entry.split("/")[-1])
    assert survives("A cat on a bike!", "cat on a bike")
    assert not survives("a cat on a bike", "a cat")

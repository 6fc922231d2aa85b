"""What each person is told, and the lobby's hint."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.room.lobby import LOBBY
from game.core.room.lobby_hint import is_cut_off, leaving_question, what_next
from game.core.room.match import Presence, Seat
from game.core.room.news import News, Notice, Topic, news, notices, trouble
from game.core.room.view import Failure, Status, View, VoteOut, Watch

PHRASES = json.loads((Path(__file__).parents[2] / "static/lang/en/room.json").read_bytes())
GAME = replace(LOBBY, max_players=3, late_join=False)
SEATS = Seat(0, "Ann"), Seat(1, "Bo"), Seat(2, "Cy")
BO = View("ACDEFG", Status.CONNECTED, game=GAME.name, me=1, host=0, seats=SEATS, owner=0, in_charge=0)
PLAYING = replace(BO, playing=True)
WATCHER = {"player": False, "watching": True}


def with_seat(view, seat_id, **changes):
    return replace(view, seats=tuple(replace(s, **changes) if s.id == seat_id else s for s in view.seats))


def told(before, after, game=GAME):
    said = [notice for notice in notices(before, after, game, "Bo").values() if notice]
    assert all(f"room.notice.{notice.kind}" in PHRASES for notice in said)
    return said


@pytest.mark.parametrize(
    ("before", "after", "notice"),
    [
        (BO, with_seat(BO, 1, benched=True, **WATCHER), Notice("benched", "", Watch(False), True)),
        (None, with_seat(PLAYING, 1, benched=True, **WATCHER), Notice("benched", lasting=True)),
        (None, with_seat(PLAYING, 1, player=False), Notice("late", lasting=True)),
        (with_seat(BO, 1, **WATCHER), with_seat(PLAYING, 1, **WATCHER), Notice("watching")),
        (with_seat(PLAYING, 1, player=False), BO, Notice("placed")),
        (BO, with_seat(BO, 1, muted=True), Notice("muted", lasting=True)),
        (with_seat(BO, 1, muted=True), BO, Notice("unmuted")),
        (None, with_seat(BO, 1, name="Bo 2"), Notice("renamed", "Bo 2")),
        (BO, replace(BO, owner=1, in_charge=1), Notice("owner")),
        (replace(BO, owner=1, in_charge=1), BO, Notice("gave", "Ann")),
        (BO, replace(BO, in_charge=1), Notice("stand-in", lasting=True)),
        (replace(BO, in_charge=1), BO, Notice("relieved", "Ann")),
        (BO, replace(BO, unsent=2), Notice("unsent", lasting=True)),
        (PLAYING, replace(PLAYING, cut_short=True), Notice("cut-short")),
        (BO, replace(BO, can_vote=True, votes=((0, 2),)), Notice("vote", "Cy", VoteOut(2))),
    ],
)
def test_a_change_in_a_persons_part_is_told_once(before, after, notice):
    assert told(before, after) == [notice]
    assert told(after, replace(after, locked=True)) == []


def test_a_watcher_is_told_the_true_cause_and_offered_only_a_place_that_there_is():
    waiting = with_seat(BO, 1, player=False)
    assert told(None, waiting, replace(GAME, max_players=2)) == [Notice("full", lasting=True)]
    watching = with_seat(PLAYING, 1, **WATCHER)
    assert told(None, watching, replace(GAME, late_join=True)) == [Notice("watching", remedy=Watch(False))]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (BO, replace(BO, host=1)),
        (BO, with_seat(BO, 1, **WATCHER)),
        (None, replace(BO, owner=1, in_charge=1)),
        (None, replace(BO, cut_short=True)),
        (BO, replace(BO, can_vote=True, votes=((0, 1), (0, 2), (1, 2)))),
    ],
)
def test_what_is_no_notice(before, after):
    assert told(before, after) == []


def test_a_notice_that_is_no_longer_true_is_taken_back():
    assert notices(with_seat(BO, 1, benched=True, **WATCHER), BO, GAME, "Bo") == {Topic.PART: None}


@pytest.mark.parametrize(
    ("after", "heard"),
    [
        (with_seat(BO, 2, presence=Presence.GONE), [News("left", "Cy")]),
        (with_seat(BO, 2, presence=Presence.GONE, removed=True), [News("removed", "Cy")]),
        (with_seat(BO, 2, muted=True), [News("muted", "Cy")]),
        (replace(BO, owner=2, in_charge=2), [News("owner", "Cy")]),
        (replace(BO, in_charge=2), [News("stand-in", "Cy")]),
        (replace(BO, seats=(*SEATS, Seat(3, "Dee"))), [News("joined", "Dee")]),
        (replace(BO, host=2), []),
    ],
)
def test_news_of_others(after, heard):
    assert list(news(BO, after)) == heard
    assert all(f"room.news.{item.kind}" in PHRASES for item in heard)


def test_trouble_is_named_by_its_cause_and_a_planned_handover_is_none():
    lost = replace(BO, status=Status.RECONNECTING)
    views = BO, replace(BO, joinable=False), lost, replace(lost, handing_over=True)
    assert list(map(trouble, views)) == [None, "no-broker", "reconnecting", None]
    assert trouble(replace(lost, failure=Failure.NO_ROUTE)) == "no-route"
    assert trouble(replace(lost, failure=Failure.BROKER_UNREACHABLE)) == "stranded"


ALONE = replace(BO, me=0, seats=SEATS[:1])
ALL_READY = replace(BO, seats=(SEATS[0], *(replace(seat, ready=True) for seat in SEATS[1:])), can_start=True)
FOR_TWO = replace(GAME, min_players=2)


@pytest.mark.parametrize(
    ("view", "game", "words"),
    [
        (replace(ALONE, can_start=True), GAME, "No friends are playing yet."),
        (ALONE, FOR_TWO, "This game needs at least 2 players."),
        (ALONE, replace(FOR_TWO, computer=object), "This game needs 2 players. Invite a friend, or add"),
        (with_seat(ALONE, 0, **WATCHER), GAME, "Everyone is watching."),
        (BO, GAME, "Press Ready"),
        (replace(BO, me=0, host=1), GAME, "Waiting for Bo, Cy to get ready."),
        (replace(ALL_READY, host=2), GAME, "Everyone is ready. Ann can start"),
        (with_seat(ALL_READY, 0, presence=Presence.AWAY), GAME, "Waiting for Ann, the owner, to come back."),
    ],
)
def test_the_lobbys_hint_is_true(view, game, words):
    key, values = what_next(view, game)
    assert PHRASES[key].format_map(values).startswith(words)


@pytest.mark.parametrize(
    ("view", "places", "question"),
    [
        (BO, 4, None),
        (with_seat(BO, 1, **WATCHER), 2, None),
        (replace(BO, me=0), 4, "room.leave-own"),
        (replace(BO, locked=True), 4, "room.leave-place"),
        (BO, 3, "room.leave-place"),
        (with_seat(replace(BO, seats=SEATS[:2]), 0, presence=Presence.AWAY), 4, "room.leave-place"),
        (replace(BO, seats=tuple(Seat(n, str(n), player=False) for n in range(40))), 4, "room.leave-place"),
    ],
)
def test_leaving_a_lobby_asks_first_unless_nothing_would_be_lost(view, places, question):
    assert leaving_question(view, replace(GAME, max_players=places)) == question
    assert not question or {question, f"{question}.confirm"} <= PHRASES.keys()


def test_a_planned_handover_cuts_nobody_off():
    lost = replace(BO, status=Status.RECONNECTING)
    assert list(map(is_cut_off, (BO, lost, replace(lost, handing_over=True)))) == [False, True, False]

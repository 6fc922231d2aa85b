"""The duck at the table."""

import json
from cmath import rect, tau
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from game.cli.project import ROOT
from game.core.drawing import Stroke
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.dealing.dealer import DOWNLOAD_PATIENCE as DUCK_PATIENCE
from game.core.paletteduck.duck.eye import Sighting
from game.core.paletteduck.duck.guesser import SPEECH_GAP, Guesser
from game.core.paletteduck.duck.player import STRENGTHS, Duck, Skills, with_duck
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import Ending, Phase
from game.core.room import Solo
from harness.paletteduck.duck_skills import eye, small_hand, things
from tests.paletteduck.duck_bots import Glance, WithDuckBots
from tests.paletteduck.party import Party
from tests.room.simulation import sweep

DOT = (Stroke(0, 8, (5, 5)),)


def line(*places):
    return Stroke(0, 18, tuple(round(n) for place in places for n in (800 + place.real, 600 + place.imag)))


SUN = (
    line(*(rect(200, tau * step / 24) for step in range(25))),
    *(line(rect(250, tau * ray / 8), rect(420, tau * ray / 8)) for ray in range(8)),
)


def sightings(**odds):
    return tuple(Sighting(things()[key], chance) for key, chance in odds.items())


class FixedEye:
    def __init__(self, **odds):
        self.things, self._sightings = eye().things, sightings(**odds)

    def look(self, history):
        return Glance(self._sightings)


class DuckParty(Party):
    """The last seat is the duck's. `said` holds each of its thoughts, with the time."""

    def __init__(self, people=1, strength=3, sees=None, words=None, **settings):
        super().__init__(people + 1, entries=(), **settings)
        self.seat, self.said = people, []
        self._skills = Skills(things, sees or FixedEye(cloud=0.6, sheep=0.3, sun=0.1), small_hand())
        self.duck = Duck(self._skills, Random(7), slices=200)
        self.send(0, c.UseWords(words or Words("en", (), things().entries("en"))))
        self.change(self.seat, computer=strength)

    def wait(self, seconds=0):
        super().wait()
        for _ in range(round(seconds * 2)):
            super().wait(0.5)
            seat = self.table.seat(self.seat)
            for command in self.duck.act(self.seen_by(seat.id), seat, self.table) if self.duck else ():
                if isinstance(command, c.Think):
                    self.said.append((self.table.now, command.thought))
                self.send(seat.id, command)
        return self

    def draw(self, word, operations=DOT):
        self.start().wait(1).choose(word).send(0, c.Draw(self.turn.id, 0, operations))
        return self

    def new_host(self, host):
        reminders = self.succeed(host)
        self.duck = Duck(self._skills, Random(8), slices=200)
        return reminders

    def guesses(self):
        return [thought.name() for _, thought in self.said if thought.entries]


def test_its_guesses_do_not_depend_on_the_word_beyond_its_mask_and_hints():
    def turn(word):
        party = DuckParty(sees=eye(), draw_time=30).draw(word, SUN).wait(29)
        return party.said, party

    # All show "s__" in the end. The first is nothing like any guess, and the second is one edit from "sun".
    (far, _), (near, close), (right, won) = map(turn, ["sxq", "sum", "sun"])
    assert far == near
    assert ("close", close.seat, "sun") in close.chat(close.seat)
    guessed = next(n for n, (_, thought) in enumerate(right) if thought.name() == "sun")
    assert right[: guessed + 1] == far[: guessed + 1]
    assert won.standings.points[won.seat] == 300
    assert turn("sxqxqxq")[0] != far


def test_it_thinks_aloud_slowly_never_twice_the_same_and_is_proud_of_a_right_guess():
    party = DuckParty().draw("sun").wait(12)
    assert party.guesses() == ["cloud", "sheep", "sun"]
    assert all(later - earlier >= SPEECH_GAP for (earlier, _), (later, _) in pairwise(party.said))
    lines = party.seen_by(0).log(s.CHAT, s.Line)
    assert [(each.kind, each.thought.mood, each.thought.name("ko")) for each in lines] == [
        ("say", "hello", ""), ("say", "sure", "구름"), ("say", "sure", "양"), ("right", "got-it", ""),
    ]  # fmt: skip
    assert party.standings.points == {0: 52, 1: 300}


def test_the_mask_and_hints_rule_things_out_and_it_says_when_it_has_no_idea():
    seen = sightings(cloud=0.6, sheep=0.3, sun=0.1)
    assert Guesser(Random(0)).think(seen, ("s", "", "", "", "")).name() == "sheep"
    assert Guesser(Random(0), ("ko", "en")).think(seen, ("ㄱ", "")).name() == "구름"
    guesser = Guesser(Random(0))
    thoughts = [guesser.think(seen, ("",) * 20) for _ in range(4)]
    assert {(each.mood, each.wording) for each in thoughts[:3]} == {("puzzled", n) for n in range(3)}
    assert thoughts[3] is None


def test_it_asks_for_a_picture_and_guesses_nothing_on_a_blank_sheet():
    party = DuckParty().start().wait(1).choose("sun").wait(30)
    assert [thought.mood for _, thought in party.said] == ["hello", "blank"]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_in_a_room_it_names_nothing_until_people_have_had_their_time(strength):
    party = DuckParty(2, strength).draw("cloud")
    began = party.turn.began
    while not party.turn.awards:
        party.wait(1)
    assert party.guesses() == ["cloud"]
    assert party.said[-1][0] - began == pytest.approx({1: 60, 2: 44, 3: 3}[strength], abs=1)


def test_it_hurries_once_every_person_has_the_word():
    party = DuckParty(2, strength=1).draw("cloud")
    party.say(1, "cloud")
    assert (party.wait(5).turn.ending, party.standings.points[2]) == (Ending.ALL_GUESSED, 220)


def test_its_wrong_guesses_follow_the_rules_of_the_chat():
    party = DuckParty(2, sees=FixedEye(**{"ice-cream": 1})).draw("cream").wait(4)
    assert ("say", 2, "ice cream") in party.chat(0)
    assert ("say", 2, "ice cream") not in party.chat(1)
    quiet = DuckParty(2, free_chat=False).draw("sun").wait(12)
    assert quiet.chat(1) == [("right", 2, "")]


def test_a_guess_that_a_screen_would_translate_into_the_word_is_right_and_not_shown():
    party = DuckParty(2).draw("구름").wait(4)
    assert party.chat(1)[-1] == ("right", 2, "")


def test_people_are_dealt_what_it_can_recognise_and_it_draws_for_half_its_turn():
    party = DuckParty(choices=4).start().wait(1)
    assert {things().find(entry) for entry in party.secret.choices} <= set(eye().things)
    party.send(0, c.Skip(party.turn.id))
    assert {things().find(entry) for entry in party.secret.choices} <= set(small_hand().things)
    inks = [len(party.wait(seconds).seen_by(0).log(s.PICTURE, s.Ink)) for seconds in (2, 20, 20, 20)]
    assert inks[0] < inks[1] < inks[2] == inks[3]
    party.say(0, party.secret.word)
    assert party.wait(1).said[-1][1].mood == "proud"


@pytest.mark.parametrize(("entries", "drawers"), [(("허수아비떼", "sun"), [0, 1]), (("허수아비떼",), [0])])
def test_of_an_own_list_it_draws_only_what_it_has_a_picture_for(entries, drawers):
    party, hands = DuckParty(words=Words("own", (), entries), rounds=1).start().wait(1), {}
    while party.turn.phase is Phase.CHOOSING:
        hands[party.turn.drawer] = set(party.secret.choices)
        party.send(0, c.Skip(party.turn.id))
    assert hands == {seat: [set(entries), {"sun"}][seat] for seat in drawers}


def test_a_duck_that_never_loads_holds_the_game_up_only_briefly_and_does_not_draw():
    party = DuckParty(2, rounds=1)
    party.duck = None
    assert party.start().turn.phase is Phase.WAITING
    assert (party.wait(DUCK_PATIENCE).turn.phase, party.standings.turns) == (Phase.CHOOSING, 2)


def test_it_plays_on_under_a_new_host_without_repeating_itself():
    party = DuckParty(3, host=0)
    party.table = replace(party.table, in_charge=2)
    party.draw("sun").wait(4)
    party.send(0, party.new_host(1)[0])
    assert party.wait(10).guesses() == ["cloud", "sheep", "sun"]


def test_a_turn_that_it_was_drawing_ends_under_a_new_host_and_its_awards_stand():
    party = DuckParty(3).start().wait(1)
    for _ in range(3):
        party.send(0, c.Skip(party.turn.id))
    word = party.wait(4).secret.word
    party.say(2, word)
    party.send(2, party.new_host(1)[2])
    assert (party.turn.ending, party.turn.word) == (Ending.INTERRUPTED, word)
    assert party.standings.points == {0: 0, 1: 0, 2: 300, 3: 68}


@pytest.mark.parametrize(
    "catalogue", sorted(ROOT.glob("static/lang/*/duck.json")), ids=lambda p: p.parent.name
)
def test_it_has_words_for_every_mood(catalogue):
    phrases = json.loads(catalogue.read_text("utf-8"))
    for mood in get_args(s.Mood):
        for wording in range(s.WORDINGS):
            assert ("{thing}" in phrases[f"duck.say.{mood}.{wording}"]) == (mood in ("maybe", "sure"))


def test_a_room_with_the_duck_holds_in_the_fault_simulation():
    failures = sweep(WithDuckBots, [*range(4), 1636, 2355])  # a host thaws just too late; a word comes early
    assert not failures, "\n\n".join(failures)


@pytest.mark.parametrize("drawer", [0, 1], ids=["the player draws", "the duck draws"])
@pytest.mark.parametrize("phase", [Phase.CHOOSING, Phase.DRAWING])
def test_a_saved_game_goes_on_in_the_middle_of_a_turn(drawer, phase):
    game, now = with_duck(Skills(things, FixedEye(cloud=0.6), small_hand())), 0.0

    def play(solo, until):
        nonlocal now
        while not until(r.turn_of(solo.replica)):
            assert now < 1000
            solo.tick(now := now + 0.5)
        return r.turn_of(solo.replica)

    solo = Solo(game, "Ann", Random(1), now, computer=3)
    solo.send(c.UseWords(Words("en", (), things().entries("en"))), now)
    turn = play(solo, lambda turn: (turn.drawer, turn.phase) == (drawer, phase))
    play(solo, lambda _: phase is Phase.CHOOSING or solo.clock(now) > turn.began + 10)
    resumed, began = Solo(game, "Ann", Random(2), now, saved=solo.saved()), now
    assert r.turn_of(resumed.replica) == r.turn_of(solo.replica)
    ended = play(resumed, lambda turn: turn.phase is Phase.RESULT)
    assert (ended.id, ended.ending) == (turn.id, Ending.TIME_UP)
    if phase is Phase.DRAWING:
        now = began
        assert play(solo, lambda turn: turn.phase is Phase.RESULT).word == ended.word
        assert r.inked(resumed.replica, s.PICTURE) == r.inked(solo.replica, s.PICTURE)
        assert bool(r.inked(resumed.replica, s.PICTURE)) == bool(drawer)

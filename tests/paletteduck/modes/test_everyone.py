"""Everyone draws."""

from collections import Counter
from dataclasses import replace

import pytest

from game.core.drawing import Clear, More, Stroke, Undo, unpack
from game.core.gallery import hung, kept
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.paletteduck.modes.sketches import Sketches
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import Phase
from game.core.room import MarkDone, Presence, Put, Sketch
from game.core.room.view import BackToLobby, SeatComputer
from tests.paletteduck.class_bots import EveryoneBots
from tests.paletteduck.duck_bots import WithDuckBots
from tests.paletteduck.party import ENTRIES, Party
from tests.room.party import Party as Room
from tests.room.simulation import simulate, sweep


def ink(seat, count=20):
    return (Stroke(seat, 8, (0, 0)), *(More((x, 9)) for x in range(1, count)))


def dealt(party, seat):
    return r.dealt(party.seen_by(seat), seat).word


def sketching(players=4, **settings):
    party = Party(players, everyone=True, **settings)
    party.table = replace(party.table, owner=party.table.in_charge)
    party.start()
    for seat in range(players):
        party.send(seat, Sketch(party.turn.id, ink(seat), 0))
    return party


def all_done(party):
    for seat in party.table.seats:
        party.send(seat.id, MarkDone(party.turn.id))
    return party.wait(3.5)


def shown(party):
    """Sits through the game. The drawers in order, each with the picture at its result."""
    pictures = {}
    while party.turn.phase is not Phase.PODIUM:
        if party.wait(1).turn.phase is Phase.RESULT:
            pictures[party.turn.drawer] = tuple(r.inked(party.seen_by(99), s.PICTURE))
    return pictures


def in_gallery(replica):
    artists = {each.id: each.artist for each in hung(replica)}
    return {artists[picture]: tuple(unpack(packed)) for picture, packed in kept(replica).items()}


def test_all_draw_unseen_and_each_picture_then_has_a_turn():
    party = sketching(guess_time=10)
    assert party.turn.phase is Phase.SKETCHING
    assert len({dealt(party, seat) for seat in range(4)}) == 4
    rows = party.seen_by(1).rows
    assert {key for key in rows if "/" in key and rows[key]} == {"task/0/1", "ink/0/1"}
    assert party.say(1, "hello") == [], "the chat is closed"
    assert shown(all_done(party)) == {seat: ink(seat) for seat in range(4)}
    assert (party.standings.rounds, party.standings.pictures) == (1, 4)
    assert not any(values for key, values in party.seen_by(1).rows.items() if key.startswith("ink/"))
    rows = party.start().seen_by(1).rows
    assert not any(rows[key] for key in ("hung/0", "kept/0", "exhibit/0"))


def test_the_order_is_shuffled():
    assert len({all_done(sketching(seed=seed)).turn.drawer for seed in range(12)}) > 2


def test_drawing_lasts_until_all_are_done_or_time_is_up():
    party = sketching(draw_time=60)
    for seat, done in [(0, True), (1, True), (2, True), (2, False), (3, True)]:
        party.send(seat, MarkDone(party.turn.id, done))
    assert party.wait(59).turn.phase is Phase.SKETCHING
    turn = party.wait(1).turn
    assert turn.phase is Phase.COLLECTING
    assert party.send(2, Sketch(turn.id, (More((5, 5)),), 20)), "the last ink was on its way"
    assert party.wait(3).send(2, Sketch(turn.id, (More((6, 6)),), 21)) == []


def test_few_words_are_dealt_evenly():
    party = sketching(30, entries=ENTRIES[:20])
    assert sorted(Counter(dealt(party, seat) for seat in range(30)).values()) == [1] * 10 + [2] * 10


def test_a_picture_is_replayed_in_half_its_time_with_hints_scaled_to_it():
    party = all_done(sketching())
    began, states = party.turn.began, {}
    while party.turn.phase is Phase.DRAWING:
        turn = party.turn
        states[party.table.now - began] = (
            len(r.inked(party.seen_by(9), s.PICTURE)),
            bool(turn.mask),
            turn.initials,
        )
        assert party.hint("letter") == party.send(turn.drawer, c.Draw(turn.id, 0, (Undo(),))) == []
        party.wait(0.5)
    assert [states[at] for at in (4.5, 5, 9.5, 10.5, 19.5)] == [
        (9, False, 0), (10, True, 0), (19, True, 0), (20, True, 1), (20, True, 1),
    ]  # fmt: skip
    assert party.turn.began - began == 20


def test_someone_who_drew_the_same_word_takes_no_rank():
    party = all_done(sketching(entries=ENTRIES[:2]))
    drawer, word = party.turn.drawer, party.secret.word
    (twin,) = [seat for seat in party.turn.guessers if dealt(party, seat) == word]
    first, second = party.turn.guessers - {twin}
    for seat in (twin, first, second):
        party.say(seat, word)
    assert party.standings.points == {twin: 70, first: 300, second: 220, drawer: 68 + 54}
    assert party.turn.gains == party.standings.points


def test_a_line_that_names_a_dealt_word_shows_only_to_its_sender():
    party = all_done(sketching())
    blurter, other, third = party.turn.guessers
    for text in (dealt(party, blurter), f"mine is {dealt(party, third)}!", "a horse"):
        party.say(blurter, text)
    assert [len(party.chat(seat)) for seat in (blurter, other, party.turn.drawer)] == [3, 1, 1]
    party.wait(20).say(blurter, dealt(party, blurter))
    party.say(blurter, party.turn.word)
    assert [text for _, _, text in party.chat(other)] == ["a horse", party.turn.word]
    assert [guess.text for guess in r.gallery(party.seen_by(other))[0].guesses] == ["a horse"]


def test_a_guess_that_only_its_sender_saw_is_never_quoted():
    party = all_done(sketching(guess_time=10))
    earlier = party.secret.word
    party.wait(15).say(min(party.turn.guessers), earlier)
    assert [each.guesses for each in r.gallery(party.wait(10).public)] == [(), ()]


def test_an_empty_picture_is_left_out_and_one_whose_drawer_has_gone_is_shown():
    party = sketching(guess_time=10)
    party.send(1, Sketch(party.turn.id, (Clear(),), 20))
    party.send(2, Sketch(party.turn.id, (Stroke(2, 8, (1, 1)), Undo()), 20))
    party.change(3, presence=Presence.GONE)
    assert shown(all_done(party)) == {seat: ink(seat) for seat in (0, 2, 3)}


def test_two_players_take_turns_and_rounds_can_be_more():
    assert Party(2, everyone=True).start().turn.phase is Phase.CHOOSING
    party = all_done(sketching(3, rounds=2, guess_time=10))
    first = {dealt(party, seat) for seat in range(3)}
    assert (party.wait(45).turn.phase, party.standings.round) == (Phase.SKETCHING, 2)
    assert not first & {dealt(party, seat) for seat in range(3)}


def test_thirty_with_a_minute_to_draw_are_done_in_fifteen():
    party = sketching(30, draw_time=60)
    while party.turn.phase is not Phase.PODIUM:
        party.table = replace(party.table, now=party.turn.deadline)
        party.wait()
    assert party.standings.pictures == 30
    assert party.table.now - 100 == Settings(draw_time=60, everyone=True).longest_game(30) < 15 * 60


def test_a_watching_owner_can_look_first_and_leave_one_out():
    party = all_done(sketching(watchers=1, host=4, look_first=True, guess_time=10)).wait(60)
    assert party.turn.phase is Phase.REVIEW
    previews = [party.seen_by(4).state(s.preview_key(seat), s.Preview) for seat in range(4)]
    assert [each.wording.entry for each in previews] == [dealt(party, seat) for seat in range(4)]
    assert not party.seen_by(0).state(s.preview_key(1), s.Preview)
    assert party.send(0, c.LeaveOut(party.turn.id, 1)) == party.send(0, c.ShowPictures(party.turn.id)) == []
    party.send(4, c.LeaveOut(party.turn.id, 2))
    party.send(4, c.ShowPictures(party.turn.id))
    assert set(shown(party)) == {0, 1, 3}


def test_an_owner_who_plays_is_shown_nothing_early():
    party = all_done(sketching(look_first=True))
    assert party.turn.phase is Phase.DRAWING
    assert not any(isinstance(getattr(effect, "value", None), s.Preview) for effect in party.effects)


def test_a_drawer_who_comes_back_with_nothing_is_dealt_another_word():
    party = sketching()
    reminders = party.succeed(1)
    for command in reminders[2]:
        party.send(2, command)
    mine, theirs = dealt(party, 2), len(party.effects)
    party.wait(8.5)
    assert dealt(party, 2) == mine
    assert [effect.key for effect in party.effects[theirs:] if isinstance(effect, Put)] == ["task/0/3"]


def test_a_reload_of_ten_seconds_does_not_end_the_drawing():
    party = sketching(draw_time=240)
    for seat in range(3):
        party.send(seat, MarkDone(party.turn.id))
    party.change(3, presence=Presence.AWAY).wait(14).change(3, presence=Presence.HERE)
    assert party.wait(60).change(3, presence=Presence.AWAY).wait(14.5).turn.phase is Phase.SKETCHING
    assert party.wait(0.5).turn.phase is Phase.COLLECTING


@pytest.mark.parametrize("after", [0, 4, 10, 15], ids=["drawing", "half shown", "shown", "at a result"])
@pytest.mark.parametrize("act", ["end", "end in a pause", "lobby", "skip", "turn limit"])
def test_a_game_cut_short_keeps_every_picture_whole(act, after):
    party = sketching(guess_time=10, turn_limit=2 if act == "turn limit" else None)
    if after:
        all_done(party).wait(after - 3.5)
    if act == "end in a pause":
        party.send(0, c.Pause(True))
    if act.startswith("end"):
        party.end_early()
    elif act == "lobby":
        party.stop()
    for _ in range(200):
        party.wait(0.5).send(0, c.Skip(party.turn.id if act == "skip" else -1))
        if party.wait(0.5).turn.is_over:
            break
    assert in_gallery(party.public) == {seat: ink(seat) for seat in range(4)}
    assert all(each.word == dealt(party, each.drawer) for each in r.gallery(party.public))
    assert not r.owed(party.public)


def test_ending_the_game_waits_for_the_last_ink_and_a_skipped_picture_is_finished_on_the_sheet():
    party = sketching()
    party.end_early()
    party.wait(1).send(1, Sketch(party.turn.id, ink(1, 21)[20:], 20))
    assert in_gallery(party.wait(2).public)[1] == ink(1, 21)
    party = all_done(sketching()).wait(1)
    party.send(0, c.Skip(party.turn.id))
    assert tuple(r.inked(party.public, s.PICTURE)) == ink(party.turn.drawer)


def test_a_picture_that_the_owner_wiped_or_struck_is_not_put_back():
    party = all_done(sketching()).wait(1)
    wiped = party.turn.drawer
    party.send(0, c.Wipe(party.turn.id))
    struck = party.wait(25).turn.drawer
    party.send(0, c.Strike(party.turn.id))
    party.end_early()
    others = {seat: ink(seat) for seat in range(4) if seat not in (wiped, struck)}
    assert in_gallery(party.wait(1).public) == others | {wiped: ()}


def test_what_the_owner_has_not_checked_is_kept_but_marked_for_the_owner_alone():
    party = sketching(watchers=1, host=4, look_first=True)
    party.end_early()
    assert [each.unchecked for each in r.gallery(party.wait(3).public)] == [True] * 4
    party = all_done(sketching(watchers=1, host=4, look_first=True))  # which has sent the owner two
    party.send(4, c.ShowPictures(party.turn.id))
    assert set(shown(party)) == {0, 1}
    assert {each.drawer for each in r.gallery(party.public) if each.unchecked} == {2, 3}


def test_a_removed_pupil_takes_name_lines_and_unshown_picture_along():
    party = all_done(sketching(5, guess_time=10))
    first = party.turn.drawer
    rude = max(party.turn.guessers)
    party.say(rude, "pig")
    party.say(rude, party.secret.word)
    party.wait(10).change(rude, removed=True, presence=Presence.GONE)
    on_show = party.wait(6).turn.drawer
    party.change(on_show, removed=True, presence=Presence.GONE)
    assert not {rude, on_show} & {party.turn.drawer, *shown(party)}
    assert in_gallery(party.public).keys() == set(range(5)) - {rude, on_show}
    record = r.record_of(party.public, frozenset({rude, on_show}))
    assert record.standings.points.keys() == set(range(5)) - {rude, on_show}
    assert (record.gallery[0].drawer, record.gallery[0].guesses, record.gallery[0].got) == (first, (), set())
    party.change(rude, removed=False)
    assert in_gallery(party.public)[rude] == ink(rude), "the owner can undo it"
    assert r.record_of(party.public, frozenset()).standings.points[rude] == 300


def turn_on(tab):
    return r.turn_of(tab.room.replica)


@pytest.mark.parametrize("phase", [Phase.SKETCHING, Phase.COLLECTING, Phase.DRAWING])
@pytest.mark.parametrize("fault", ["the host reloads", "a guest reloads", "every page reloads"])
def test_no_picture_is_lost(phase, fault):
    room = Room.of(4, GAME, tick=0.25)
    room[0].send(c.UseWords(Words("own", (), ENTRIES)))
    room[0].send(c.Configure(Settings(draw_time=30, everyone=True, guess_time=10)))
    room.start()
    room.wait(lambda: all(turn_on(tab).phase is Phase.SKETCHING for tab in room.present()))
    for seat in range(4):
        for start in range(0, 200, 50):
            room[seat].send(Sketch(turn_on(room[seat]).id, ink(seat, 200)[start:][:50], start), passing=True)
    room.settle()
    words = {r.dealt(room[seat].room.replica, seat).word for seat in range(4)}
    room.wait(lambda: turn_on(room[1]).phase is phase, within=40)
    cut_short = turn_on(room[1]).drawer if fault == "every page reloads" else None
    devices = {"the host reloads": "0", "a guest reloads": "2"}.get(fault, "0123")
    copies = {device: room[device].room.copy() for device in devices}
    for device in devices:
        room[device].kill()
    for device in devices:
        room.join(device, copy=copies[device])
    pictures = {}

    def is_over():
        replica = room[1].room.replica
        if (turn := turn_on(room[1])) and turn.phase is Phase.RESULT and turn.drawer != cut_short:
            pictures[turn.drawer] = tuple(r.inked(replica, s.PICTURE))
        return turn and turn.phase is Phase.PODIUM

    assert room.world.run_until(is_over, 200, step=1)
    assert pictures == {seat: ink(seat, 200) for seat in range(4) if seat != cut_short}
    assert {exhibit.word for exhibit in r.gallery(room[1].room.replica)} == words
    assert in_gallery(room[1].room.replica) == {seat: ink(seat, 200) for seat in range(4)}


@pytest.mark.parametrize("wakes", ["during the turns", "in the next round", "on the podium", "in the lobby"])
def test_a_sleeping_tablet_brings_its_picture_though_the_host_has_reloaded(wakes):
    room, rounds = Room.of(4, GAME, tick=0.25), 2 if wakes == "in the next round" else 1
    room[0].send(c.UseWords(Words("own", (), ENTRIES)))
    room[0].send(c.Configure(Settings(rounds, draw_time=30, everyone=True, guess_time=10)))
    room.start()
    room.wait(lambda: all(turn_on(tab).phase is Phase.SKETCHING for tab in room.present()))
    for seat in range(4):
        room[seat].send(Sketch(turn_on(room[seat]).id, ink(seat), 0))
    room.settle()
    copies = {device: room[device].room.copy() for device in "30"}
    room[3].kill()
    room[0].kill()
    room.join("0", copy=copies["0"])
    phase = {"during the turns": Phase.RESULT, "in the next round": Phase.SKETCHING}.get(wakes, Phase.PODIUM)
    room.wait(lambda: turn_on(room[1]).phase is Phase.RESULT, within=60)
    room.wait(lambda: turn_on(room[1]).phase is phase, within=90)
    if phase is Phase.PODIUM:
        assert r.owed(room[1].room.replica) == {3}, "which the owner is told"
    if wakes == "in the lobby":
        room[0].ask(BackToLobby())
        room.settle()
    room.join("3", copy=copies["3"])
    room.wait(lambda: len(in_gallery(room[1].room.replica)) == 4, within=90)
    assert in_gallery(room[1].room.replica) == {seat: ink(seat) for seat in range(4)}
    late = next(each for each in r.gallery(room[1].room.replica) if each.drawer == 3)
    assert (late.turn > 0) == (wakes == "during the turns")


def test_the_duck_draws_with_everyone():
    room = Room.of(2, WithDuckBots.game, tick=0.25)
    room[0].send(c.UseWords(WithDuckBots.words))
    room[0].send(c.Configure(Settings(everyone=True, guess_time=10)))
    room[0].ask(SeatComputer(3, "Duck"))
    room.start()
    room.wait(lambda: turn_on(room[1]).phase is Phase.SKETCHING)
    for seat in range(2):
        room[seat].send(MarkDone(turn_on(room[1]).id))
    room.wait(lambda: turn_on(room[1]).phase is Phase.RESULT, within=20)
    assert turn_on(room[1]).drawer == 2
    assert r.inked(room[1].room.replica, s.PICTURE)


def test_the_fault_simulation():
    failures = sweep(EveryoneBots, range(8))
    assert not failures, "\n\n".join(failures)


def test_the_simulation_catches_a_dealt_word_that_gets_out(monkeypatch):
    monkeypatch.setattr(Sketches, "gives_away", lambda *_, **__: False)
    assert any("a dealt word was sent" in (simulate(EveryoneBots, seed) or "") for seed in range(40))

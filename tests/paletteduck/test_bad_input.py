"""Generated commands and values, of every type and in every phase."""

import copy
import json
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from game.core.drawing.operations import Fill, More, Stroke, Undo
from game.core.gallery import Rate
from game.core.paletteduck import commands as c
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.paletteduck.settings import Settings, Words
from game.core.room import MarkDone, Sketch
from game.core.room.hand_in import BringBack, Write
from game.core.room.match import Drop
from game.core.room.wire.codec import Malformed
from tests.paletteduck.party import ENTRIES, Party

DRAWER, KNOWER, GUESSER, OTHER, HOST, STRANGER = SEATS = range(6)
OPERATIONS = (Stroke(0, 8, (1, 2)), More((3, 4)), Fill(255, 5, 6), Undo())
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    5,
    10**9,
    2**60,
    0.5,
    "",
    " ",
    "/",
    "?!",
    "\ud800",
    "\0",
    "가" * 101,
    "곰",
    [],
    {},
]


def drawing():
    party = Party(4, watchers=1, host=HOST, turn_limit=1, entries=ENTRIES[:9]).start().choose("고양이")
    party.send(DRAWER, c.Draw(party.turn.id, 0, OPERATIONS))
    party.hint("initial")
    party.say(KNOWER, "고양이")
    return party


def wordless():
    party = drawing()
    party.succeed(OTHER)
    return party


def sketching():
    party = Party(4, watchers=1, host=HOST, entries=ENTRIES[:9], everyone=True, look_first=True)
    party.table = replace(party.table, owner=HOST)
    party.start().send(DRAWER, Sketch(party.turn.id, OPERATIONS, 0))
    return party


def lobby():
    party = drawing()
    party.stop()
    return party


PHASES = {
    "lobby": lobby,
    "waiting": lambda: Party(4, watchers=1, host=HOST, entries=()).start(),
    "choosing": lambda: Party(4, watchers=1, host=HOST, entries=ENTRIES[:9]).start(),
    "drawing": drawing,
    "drawing under a new host": wordless,
    "result": lambda: drawing().wait(80),
    "sketching": sketching,
    "looking through": lambda: sketching().wait(84),
    "podium": lambda: drawing().wait(85),
}


def commands_for(turn):
    return [
        c.Choose(turn, 1),
        c.ChooseOwn(turn, "곰"),
        c.Draw(turn, 0, OPERATIONS),
        c.GiveHint(turn, "letter", 1),
        c.Say(turn, "고양이"),
        Rate(turn, "like"),
        c.Remind(s.Secret(turn, ENTRIES[:3], "고양이")),
        c.Skip(turn),
        c.Wipe(turn),
        c.Configure(Settings(3, 30, 2, 5)),
        c.UseWords(Words("ko", ("animals",), ("곰", "말"))),
        c.Think(turn, s.Thought("sure", 1, (("ko", "고양이"),))),
        c.Repertoire(("곰",), ("말",)),
        c.Speak("ja"),
        Sketch(turn, OPERATIONS, 0),
        MarkDone(turn),
        Write(turn, "곰"),
        BringBack(turn, s.TASKS.encode(s.Secret(turn, ("곰",), "곰")), "", 4),
        c.Pause(False),
        c.ClearChat(),
        c.Strike(turn),
        c.LeaveOut(turn, GUESSER),
        c.ShowPictures(turn),
        c.Practise(turn),
        c.GotIt(turn, GUESSER),
    ]


def damaged(data, random):
    """JSON data with one part replaced, dropped, repeated or buried in arrays."""
    if isinstance(data, list) and data and random.random() < 0.9:
        at = random.randrange(len(data))
        part = random.choice([[], [data[at]] * 2, [data[at]] * 70] + [[damaged(data[at], random)]] * 12)
        return data[:at] + part + data[at + 1 :]
    return random.choice([*ODD, json.loads("[" * 40 + "]" * 40)])


def mutant(codec, value, random):
    """A damaged copy of `value`, or None if the codec refuses it."""
    try:
        return codec.decode(json.dumps(damaged(json.loads(codec.encode(value)), random)))
    except Malformed:
        return None


def play_on(party):
    """Whatever went before, the game must still run to its end."""
    for seat in SEATS:
        for command in commands_for(party.turn.id)[:7]:
            party.send(seat, command)
    party.wait(30).end_early()
    assert party.wait(3).turn.is_over


def test_every_type_of_command_is_generated():
    assert {type(command) for command in commands_for(0)} == set(get_args(c.AnyCommand))


@pytest.mark.parametrize("phase", PHASES)
def test_a_command_for_another_turn_changes_nothing(phase):
    party = PHASES[phase]()
    for turn in (-1, party.turn.id - 2, party.turn.id + 1):
        for seat in SEATS:
            assert [party.send(seat, command) for command in commands_for(turn)[:9]] == [[]] * 9


@pytest.mark.parametrize("phase", PHASES)
def test_nobody_can_give_the_owners_or_the_drawers_commands_for_them(phase):
    party = PHASES[phase]()
    for seat in SEATS:
        for command in commands_for(party.turn.id):
            not_owner = isinstance(command, c.OwnerCommand) and seat != party.table.in_charge
            not_drawer = isinstance(command, c.DrawerCommand | c.Remind) and seat != party.turn.drawer
            if not_owner or not_drawer or seat == STRANGER or isinstance(command, c.DuckCommand):
                assert party.send(seat, command) == [], (seat, command)


@pytest.mark.parametrize("phase", PHASES)
def test_a_damaged_command_is_refused_at_the_door_or_does_no_harm(phase):
    random, start, admitted = Random(phase), PHASES[phase](), 0
    for _ in range(12):
        party = copy.deepcopy(start)
        for _ in range(300):
            if command := mutant(GAME.commands, random.choice(commands_for(party.turn.id)), random):
                admitted += 1
                party.send(random.choice(SEATS), command)
        play_on(party)
    assert admitted > 100


@pytest.mark.parametrize("phase", PHASES)
def test_a_damaged_value_from_a_host_is_refused_at_the_door_or_does_its_successor_no_harm(phase):
    random, start, admitted = Random(phase), PHASES[phase](), 0
    latest = {effect.key: effect for effect in start.effects if not isinstance(effect, Drop)}
    for _ in range(600):
        effect = random.choice([*latest.values(), *[latest[s.TURN]] * 4])
        if not (value := mutant(GAME.values, effect.value, random)):
            continue
        admitted += 1
        party = copy.copy(start)
        party.effects = [*start.effects, replace(effect, value=value)]
        party.succeed(random.choice([DRAWER, KNOWER, GUESSER]))
        play_on(party)
    assert admitted > 20

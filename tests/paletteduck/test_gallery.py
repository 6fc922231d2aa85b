"""The finished pictures that every seat holds."""

from random import Random

from game.core.drawing import More, Stroke, unpack
from game.core.gallery import Rate, hung, kept
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck.match import GAME
from tests.paletteduck.party import Party


def test_a_latecomer_has_every_picture_though_the_host_changed_until_the_next_game():
    party, pictures = Party(3, rounds=1, host=2).start(), []
    for seat in range(3):
        pictures.append([Stroke(seat, 8, (seat, 5)), More((9, 9))])
        party.choose().send(seat, c.Draw(party.turn.id, 0, tuple(pictures[-1])))
        party.wait(81)
        party.match = GAME.host(party.seen_by(seat), Random(seat))
        party.wait(4)
    party.stop()
    late = party.seen_by(party.join())
    assert list(map(unpack, kept(late).values())) == pictures
    party.send(3, Rate(r.gallery(late)[0].turn, "like"))
    assert hung(party.seen_by(0))[0].likes == {3}
    party.start()
    assert [party.seen_by(0).state(f"kept/{n}", object) for n in range(3)] == [None] * 3


def test_a_picture_keeps_its_best_wrong_guesses_through_a_change_of_host():
    party = Party(4, watchers=1, host=4, entries=("곰", "cloud/fog")).start().choose("sheep")
    said = {
        0: ["pillow"],  # the drawer
        1: [
            "ㅋㅋㅋ",
            "lol",
            "??",
            "i have no idea at all",
            "sheeb",
            "big sheep",
            "pancake",
            "waffle",
            "Fog?",
        ],
        2: ["toast", "popcorn"],
        3: ["Popcorn!", "sheep", "easy"],
        4: ["wig"],  # a watcher
    }
    for seat, lines in said.items():
        for text in lines:
            party.say(seat, text)
    assert r.gallery(party.seen_by(1))[0].guesses == ()
    party.succeed(3)
    [exhibit] = r.gallery(party.wait(80).seen_by(1))
    assert [(each.seat, each.text) for each in exhibit.guesses] == [
        (2, "popcorn"),
        (1, "Fog?"),
        (1, "pancake"),
    ]

"""The finished pictures that every seat holds."""

import zlib
from cmath import rect
from random import Random

from game.core.drawing import Budget, Clear, Drawing, Fill, More, Redo, Stroke, Undo, pack, unpack
from game.core.gallery import Kept, Rate, hung, kept
from game.core.gallery.wall import MAX_POINTS
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading as r
from game.core.paletteduck.match import GAME
from tests.paletteduck.party import Party

RED = 0xE5322D


def scribble(points, random):
    """As a finger makes it: one point an operation, a stroke a second."""
    operations, place, heading = [], 800 + 600j, 0.0
    for number in range(points):
        heading += random.uniform(-0.4, 0.4)
        place += rect(random.uniform(3, 14), heading) + (800 + 600j - place) / 50
        point = round(place.real), round(place.imag)
        operations.append(More(point) if number % 60 else Stroke(RED, 18, point))
    return operations


def length(packed):
    return len(GAME.values.encode(Kept(1, packed)))


def test_a_picture_within_its_share_comes_back_exactly_and_small():
    operations = [*scribble(3000, Random(1)), Fill(0xFFFFFF, 1599, 1199), Stroke(0, 84, (0, 0))]
    packed = pack(operations, 3001)
    assert unpack(packed) == operations
    assert length(packed) < 3 * 3000


def test_what_was_undone_or_cleared_is_not_kept():
    first, second, third = (Stroke(0, 8, (n, n)) for n in range(3))
    assert unpack(pack([first, Clear(), second, third, Undo(), Undo(), Redo()], 99)) == [second]
    assert unpack(pack([first, Clear(), Undo()], 99)) == [first]
    assert unpack(pack([], 99)) == []


def test_a_picture_past_its_share_is_thinned_and_still_holds_its_fill():
    ring = [800 + 600j + rect(300, step / 100) for step in range(630)]
    points = [(round(place.real), round(place.imag)) for place in ring]
    operations = [Stroke(0, 8, points[0]), *map(More, points[1:]), Fill(RED, 800, 600)]
    thinned, drawing = unpack(pack(operations, 120)), Drawing()
    assert 60 < sum(len(operation.points) // 2 for operation in thinned[:-1]) <= 120
    assert all(map(drawing.add, thinned))
    assert (drawing.colour_at(1080, 600), drawing.colour_at(1120, 600)) == (RED, 0xFFFFFF)


def test_damaged_bytes_give_no_picture_or_one_that_a_budget_can_judge():
    random, whole = Random(0), zlib.decompress(pack(scribble(130, Random(0)), 999))
    assert unpack(b"") == unpack(whole) == unpack(zlib.compress(whole[:3])) == []
    admitted = 0
    for _ in range(60):
        plain = bytearray(whole)
        plain[random.randrange(60)] = random.randrange(256)
        admitted += sum(map(Budget().admit, unpack(zlib.compress(plain))))
    assert admitted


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


def test_the_longest_game_keeps_its_gallery_under_a_megabyte():
    assert 210 * length(pack(scribble(2500, Random(2)), MAX_POINTS // 210)) < 1_000_000

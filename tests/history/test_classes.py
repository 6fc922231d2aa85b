from game.core.history import PastGame, Player, Turn
from game.core.teacher.classes import MOST_MISSED, add_up, join, split


def lesson(names, *turns):
    """A turn is its entry, then the seats that drew it, got it and missed it."""
    players = tuple(Player(seat, name, computer=name == "Duck") for seat, name in enumerate(names))
    made = (
        Turn(number, entry, drew, frozenset(got), frozenset(missed), f"{entry}!", entry)
        for number, (entry, drew, got, missed) in enumerate(turns)
    )
    return PastGame("paletteduck", players, tuple(made), class_name="3B")


NEWER = lesson(["Mina", "Jiho", "Duck"], ("cat/cats", 2, [0], [1]), ("sun", 0, [1], [2]), ("owl", 1, [], []))
OLDER = lesson(["지호", "Bo", "MINA"], ("Cat", 1, [], [0, 2]), ("dog", 0, [1], [2]))


def pupils(table):
    return {each.name: (each.lessons, each.got, each.tried, dict(each.missed)) for each in table.pupils}


def test_lessons_add_up_for_each_pupil_and_each_word():
    table = add_up([NEWER, OLDER], {})
    assert pupils(table) == {
        "Bo": (1, 1, 1, {}),
        "Jiho": (1, 1, 2, {"cat": 1}),
        "Mina": (2, 1, 3, {"cat": 1, "dog": 1}),
        "지호": (1, 0, 1, {"cat": 1}),
    }
    assert [(each.word, each.share) for each in table.words] == [("cat", 0.25), ("dog", 0.5), ("sun", 1)]
    assert [(each.entry, each.meaning) for each in table.most_missed()] == [
        ("cat/cats", "cat/cats!"),
        ("dog", "dog!"),
    ]


def test_spellings_are_joined_and_split_again():
    joined = join({}, "지호", "Jiho")
    assert pupils(add_up([NEWER, OLDER], joined))["Jiho"] == (2, 1, 3, {"cat": 2})
    joined = join(joined, "Jiho", "Bo")
    bo, _ = add_up([NEWER, OLDER], joined).pupils
    assert (bo.name, bo.also) == ("Bo", {"Jiho", "지호"})
    assert split(joined, [*bo.also]) == {}


def test_a_pupil_with_two_seats_in_one_lesson_counts_once():
    twice = lesson(
        ["Mina", "Mina 2", "Bo"], ("cat", 2, [1], [0]), ("dog", 2, [], [0, 1]), ("sun", 1, [2], [0])
    )
    assert pupils(add_up([twice], {"Mina 2": "Mina"}))["Mina"] == (1, 1, 2, {"dog": 1})


def test_words_that_differ_in_their_notes_are_two():
    both = lesson(["Ann", "Bo"], ("bat (animal)", 0, [1], []), ("bat (sport)", 0, [], [1]))
    assert [each.word for each in add_up([both], {}).words] == ["bat (sport)", "bat (animal)"]


def test_a_list_to_practise_is_a_lesson_long():
    many = lesson(["Ann", "Bo"], *((f"word {number}", 0, [], [1]) for number in range(50)))
    assert len(add_up([many], {}).most_missed()) == MOST_MISSED


def test_the_workbook_has_both_tables():
    assert add_up([NEWER, OLDER], {"지호": "Jiho"}).sheets(str) == {
        "pupils": [
            ["name", "lessons", "got", "missed", "cat", "dog", "sun"],
            ["Bo", 1, 1, 0, "", "", ""],
            ["Jiho", 2, 1, 2, 2, "", ""],
            ["Mina", 2, 1, 2, 1, 1, ""],
        ],
        "words": [
            ["word", "meaning", "got", "missed", "share"],
            ["cat", "cat/cats!", 1, 3, 0.25],
            ["dog", "dog!", 1, 1, 0.5],
            ["sun", "sun!", 1, 0, 1.0],
        ],
    }

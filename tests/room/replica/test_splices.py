from random import Random

import pytest

from game.core.room.match import Append, Drop, Put
from game.core.room.replica.splices import difference, size, spliced
from game.core.room.replica.store import MAX_VALUE, Change, Store
from game.core.room.wire.codec import Malformed

ROWS = [f'[{number},"name {number * 7919}",true,false,0]' for number in range(40)]
TEXT = ",".join(ROWS)


def test_any_text_is_spliced_into_any_other():
    random = Random(1)
    for _ in range(500):
        old = new = "".join(random.choices(["a", "곰", "🦆", "ab" * 15], k=random.randrange(30)))
        for _ in range(random.randrange(5)):
            at = random.randint(0, len(new))
            new = new[:at] + "b🦆"[: random.randrange(3)] + new[at + random.randrange(9) :]
        assert spliced(old, difference(old, new)) == new


def test_changes_far_apart_are_sent_without_what_lies_between():
    new = ",".join([ROWS[0].replace("true", "false"), *ROWS[1:], "[40]"])
    assert size(difference(TEXT, new)) < 40


def write(store, text, only=None):
    return store.write("game", Put("key", text, only), text)


def test_a_guest_gets_the_edits_since_the_form_that_it_holds_or_else_the_whole():
    host, forms = Store(), [TEXT.replace("true", "false", count) for count in range(41)] * 4
    last = [write(host, form) for form in forms][-1]
    verbs = []
    for held, form in enumerate(forms[:-1], 1):
        write(guest := Store(), form)
        change = last.change_from(held)
        assert guest.as_held(change) == last.change
        verbs.append(change.verb)
    assert verbs[0] == "put" and verbs[-30:] == ["edit"] * 30


@pytest.mark.parametrize("between", [Drop("key"), Append("key", TEXT), Put("key", TEXT, frozenset({1}))])
def test_no_edit_builds_on_what_a_guest_may_not_hold(between):
    write(store := Store(), TEXT)
    store.write("game", between, TEXT)
    assert write(store, TEXT + "!").change_from(2).verb == "put"
    assert write(store, TEXT + "?", frozenset({1})).change_from(3).verb == "put"


@pytest.mark.parametrize(
    ("key", "splice"),
    [("other", '0,0,""'), ("key", '-1,1,""'), ("key", '2,9,""'), ("key", f'0,0,"{"a" * MAX_VALUE}"')],
    ids=["of nothing", "before the start", "past the end", "too long"],
)
def test_an_edit_that_does_not_fit_is_refused(key, splice):
    write(store := Store(), "abc")
    with pytest.raises(Malformed):
        store.as_held(Change(2, "game", key, "edit", f'["Edit",[[{splice}]]]'))

"""Players who share no language guess the same picture."""

from dataclasses import replace
from functools import partial

import pytest

from game.core.paletteduck import commands as c
from game.core.paletteduck.dealing.dealer import DOWNLOAD_PATIENCE
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.direction import is_right_to_left, joined
from game.core.paletteduck.match import GAME, PaletteDuck
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import Phase
from game.core.words.things import Things
from tests.paletteduck.class_bots import MixedBots
from tests.paletteduck.party import Party
from tests.room.simulation import simulate, sweep

HEADER = "key,category,difficulty,doodle,emoji,en,ko,zh,fr\n"
CAT, RICE_CAKE = "cat,animals,easy,,,cat,고양이,猫,chat\n", "tteok,food,easy,,,rice cake,떡,,\n"
THINGS = Things((HEADER + CAT + RICE_CAKE).encode())
CATS = Words("en", (), ("cat",), translated=True)
EN, KO, ZH, FR = range(4)


def party_of(languages=("en", "ko", "zh", "fr"), words=CATS, things=THINGS, **settings):
    party = Party(
        len(languages), game=replace(GAME, host=partial(PaletteDuck, things=lambda: things)), **settings
    )
    party.send(0, c.UseWords(words))
    for seat, language in enumerate(languages):
        party.send(seat, c.Speak(language))
    return party.start()


def masks(party):
    return [
        "".join(cell or "_" for cell in party.turn.mask_for(seat)) for seat in sorted(party.turn.guessers)
    ]


def test_each_has_the_length_and_hints_of_their_own_word_and_a_hint_costs_all_the_same():
    party = party_of().choose().wait(20)
    assert masks(party) == ["___", "_", "____"]
    party.hint("initial")
    assert masks(party) == ["ㄱ__", "_", "c___"]
    party.say(ZH, "猫")
    party.say(KO, "chat")
    assert party.standings.points == {EN: 64 + 57, KO: 220 - 25, ZH: 300 - 25, FR: 0}
    assert party.wait(60).turn.wording.others_than("ko") == {"en": "cat", "zh": "猫", "fr": "chat"}


def test_a_hint_is_offered_if_any_guesser_could_use_it():
    for languages, is_offered in [(("zh", "fr"), True), (("fr", "zh"), False)]:
        party = party_of(languages).choose()
        assert (
            party.secret.wording.word_in(party.turn.language_of(0))
            == {"zh": "猫", "fr": "chat"}[languages[0]]
        )
        assert bool(party.hint("initial")) == is_offered


def test_what_is_close_to_the_word_or_holds_it_in_any_language_is_kept_from_the_others():
    party = party_of().choose()
    for text in ("chut", "고양이 같은데", "is it 猫 maybe", "dog"):
        party.say(KO, text)
    assert [kind for kind, _, _ in party.chat(KO)] == ["close", "say", "say", "say"]
    assert party.chat(FR) == [("say", KO, "dog")]


@pytest.mark.parametrize(("languages", "offered"), [(("en", "ko"), 2), (("en", "ko", "zh"), 1)])
def test_only_things_that_all_the_players_have_are_dealt(languages, offered):
    assert (
        len(party_of(languages, Words("en", (), ("cat", "rice cake"), translated=True)).secret.choices)
        == offered
    )


def test_a_language_is_fixed_for_the_turn():
    party = party_of(("en", "ko"))
    party.send(KO, c.Speak("fr"))
    assert masks(party.choose().wait(20)) == ["___"]
    assert party.wait(65).turn.language_of(KO) == "fr"


def test_with_one_language_for_all_a_players_own_word_is_its_meaning_and_no_answer():
    party = party_of(words=replace(CATS, translated=False)).choose().wait(20)
    assert masks(party) == ["___"] * 3
    party.say(KO, "고양이")
    assert not party.turn.awards
    assert party.chat(FR) == []
    wording = party.wait(60).turn.wording
    assert [(wording.word_in(code), wording.meaning_in(code)) for code in ("ko", "en")] == [
        ("cat", "고양이"),
        ("cat", ""),
    ]


def test_an_own_list_and_an_own_word_are_the_same_for_everybody():
    mixed = Words("own", (), ("cat",), ("a pet",)).mixed_with(
        Words("en", (), ("rice cake",), translated=True)
    )
    secret = party_of(("en", "ko"), mixed).secret
    assert secret.choices == ("cat", "rice cake")
    assert [(each.word_in("ko"), each.meaning_in("ko")) for each in secret.wordings] == [
        ("cat", "a pet"),
        ("떡", ""),
    ]
    assert party_of().choose("rice cake").secret.wording == Wording("rice cake")


def test_a_new_host_needs_only_the_drawers_reminder():
    party = party_of().choose().wait(40)
    party.game = GAME  # which has no things
    reminders = party.succeed(FR)
    party.change(EN, presence=party.table.seats[KO].presence).send(EN, reminders[EN])
    party.say(KO, "고양이")
    assert party.turn.knowers == {EN, KO}


def test_a_language_that_the_host_cannot_download_is_waited_for_and_then_done_without():
    party = party_of(
        ("en", "ko"), things=Things(b"key,category,difficulty,doodle,emoji,en\ncat,animals,easy,,,cat")
    )
    assert party.turn.phase is Phase.WAITING
    assert masks(party.wait(DOWNLOAD_PATIENCE).choose().wait(20)) == ["___"]
    party.say(KO, "cat")
    assert party.turn.awards


def test_the_fault_simulation_with_no_leak_in_any_language():
    failures = sweep(MixedBots, range(8))
    assert not failures, "\n\n".join(failures)


def test_the_simulation_catches_a_leak_in_another_language(monkeypatch):
    monkeypatch.setattr(Wording, "judge", lambda wording, text: judge_in_one(Wording(wording.entry), text))
    assert any("the word was sent" in (simulate(MixedBots, seed) or "") for seed in range(40))


judge_in_one = Wording.judge


def test_blanks_run_the_way_of_their_own_word_and_not_of_the_lists_first():
    party = Party(2, entries=("ice cream", "pear")).start().choose("كرة القدم").wait(21)
    assert (party.turn.mask[0], party.turn.right_to_left) == ("", True)


def test_right_to_left_letters_stay_in_one_piece():
    assert joined(tuple("בית ספר")) == ("בית ספר",)
    assert joined(("م", "د", "", "", "ة")) == ("مد", "", "", "ة")
    assert joined(("c", "a", "")) == ("c", "a", "")
    assert all(is_right_to_left(*texts) for texts in (["3 שלום"], ["", "مدرسة"]))
    assert not any(is_right_to_left(*texts) for texts in (["c", "مدرسة"], [""]))

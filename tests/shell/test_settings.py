import pytest

from game.core.shell.records import decode, encode
from game.core.shell.settings import Mix, Settings, read_mix, read_settings


def test_format_1_opens():
    assert read_settings(decode('{"version": 1, "data": {"volume": 35, "language": "ko"}}')) == (35, "ko")


def test_a_record_comes_back_whole():
    assert decode(encode({"words": ["사과", "\ud83d"]})) == {"words": ["사과", "\ud83d"]}


@pytest.mark.parametrize(
    "stored",
    [None, "", "{", "null", "[1]", "[" * 100_000, '{"version": 2, "data": {"volume": 5}}'],
    ids=range(7),
)
def test_what_cannot_be_read_gives_the_defaults(stored):
    assert read_settings(decode(stored)) == Settings()


@pytest.mark.parametrize("volume", [-1, 101, True, "5", 0.5, None, []])
def test_one_bad_field_does_not_cost_the_other(volume):
    assert read_settings({"volume": volume, "language": "en"}) == Settings(language="en")
    assert read_settings({"volume": 0, "language": volume}) == Settings(volume=0)
    assert read_mix({"music": volume, "effects": 0}) == Mix(effects=0)


def test_a_player_who_has_set_no_mix_hears_all_at_the_volume():
    assert read_mix(None) == (100, 100)

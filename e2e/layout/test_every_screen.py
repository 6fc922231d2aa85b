"""No text is cut off, broken in mid-word or covered, on any screen, in any language, in three windows."""

import pytest

from game.core.shell.languages import LANGUAGES
from harness.tour.looking import NAMES, faults_in, look_over
from harness.tour.walks import WALKS

BOX = "position: absolute; top: 100px; left: 20px; white-space: nowrap"
LID = "position: absolute; top: 90px; left: 60px; width: 40px; height: 60px; background: red"
NARROW = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis; width"
LONG, NAME = "Some words to be read", NAMES[0]
SPOILT = {
    f"<p style='{NARROW}: 90px'>{LONG}</p>": "is cut off",
    f"<p style='{NARROW}: 40px'>{NAME}</p>": "is cut off",
    f"<p style='width: 70px; height: 20px; overflow: hidden'>{LONG}</p>": "is cut off",
    f"<p style='width: 70px; overflow: auto; white-space: nowrap'>{LONG}</p>": "is cut off",
    f"<p style='width: 70px; white-space: nowrap; background: #eee'>{LONG}</p>": "spills out of its box",
    f"<p style='{BOX}; left: 250px'>{LONG}</p>": "is off the screen",
    f"<p style='position: fixed; top: 560px'>{LONG}</p>": "is off the screen",
    "<p style='width: 40px; overflow-wrap: anywhere'>Buchstaben</p>": "is broken in mid-word",
    "<p style='width: 20px; overflow-wrap: anywhere'>240</p>": "is broken in mid-word",
    f"<p style='{BOX}'>{LONG}</p><i class=lid style='{LID}'></i>": "is covered by lid",
    f"<p style='{BOX}'>{LONG}</p><i class=lid style='{LID}; pointer-events: none'></i>": "is covered by lid",
    f"<p style='{BOX}'>{LONG}</p><p style='{BOX}; left: 60px'>240</p>": "lies over",
    f"<button class=key style='{BOX}; left: 300px; width: 44px; height: 44px'></button>": "key is off",
    f"<button class=key style='{LID}'></button><i class=lid style='{LID}'></i>": "key is covered by lid",
    f"<input placeholder='{LONG}' style='width: 60px'>": "is cut off in its field",
    f"<select style='width: 60px'><option>{LONG}</select>": "is cut off in its field",
    "<canvas data-testid=sheet width=120 height=90></canvas>": "the picture is a thumbnail",
}
SOUND = (
    f"<p style='width: 70px'>{LONG}</p>",
    f"<p style='{NARROW}: 90px'>{NAME}</p>",
    f"<p style='width: 70px; height: 20px; overflow: auto'>{LONG}</p>",
    f"<i style='{LID}'></i><p style='{BOX}'>{LONG}</p>",
)
LANGUAGE_LIST = "<select data-testid=language-list data-value=en hidden></select>"


def test_each_check_finds_its_fault_and_no_other(visitors):
    page = visitors.context(viewport={"width": 320, "height": 568}).new_page()

    def found(markup):
        page.set_content(f"<!doctype html><body style='font: 16px sans-serif'>{LANGUAGE_LIST}{markup}")
        return faults_in(page)["en"]

    for markup, fault in SPOILT.items():
        assert [fault in each for each in found(markup)] == [True], markup
    assert [found(markup) for markup in SOUND] == [[]] * len(SOUND)


@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_is_whole(visitors, walk):
    faults = []

    def stop(page, name):
        faults.extend(f"{name}, {fault}" for fault in look_over(page, list(LANGUAGES)))

    WALKS[walk](visitors, stop)
    assert not faults, "\n".join(faults)

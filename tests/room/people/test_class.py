"""The room's part of the class switch: no stand-in, the filter, renaming, and a quiet lobby."""

from dataclasses import replace

from game.core.drawing import Stroke
from game.core.room import limits, lobby
from game.core.room.news import Topic, notices
from game.core.room.swearing import Swearing
from game.core.room.view import Failure, HoldClass, Rename, Status
from tests.room.party import Party
from tests.room.tally import TALLY

FILTER = lobby.UseFilter(True)


def give_list(tab):
    tab.room.filter_with(Swearing(["darn"]).finds, tab.now)


def tell(party, device, command):
    party[device].room.send_to_lobby(command, party[device].now)
    party[device].pump()


def log(party, key):
    party.settle()
    return party[2].room.lobby_replica.log(key, object)


def names(party):
    party.settle()
    return [seat.name for seat in party[2].room.view.seats]


def test_the_owner_of_a_class_watches_and_nobody_stands_in():
    party = Party.of(4, tick=0.5)
    party[1].ask(HoldClass(True))
    party.settle()
    assert not party[0].room.view.classroom
    party[0].ask(HoldClass(True))
    party.settle()
    view = party[1].room.view
    assert (view.classroom, view.voting, view.seats[0].player) == (True, False, False)
    party[0].kill()
    party.world.run(limits.AWAY + limits.GONE + 10)
    assert party[1].room.view.in_charge == 0
    teacher = party.join("0")
    party.wait(lambda: teacher.room.view.status is Status.CONNECTED)
    teacher.ask(HoldClass(False))
    party.settle()
    view = party[1].room.view
    assert (view.classroom, view.voting, view.seats[0].player) == (False, True, True)


def test_a_stand_in_cannot_use_the_switch():
    party = Party.of(3, tick=0.5)
    party[0].kill()
    party.wait(lambda: party[1].room.view.in_charge == 1, within=40)
    party[1].ask(HoldClass(True))
    party.settle()
    assert not party[2].room.view.classroom


def test_a_new_name_is_told_and_outlasts_a_reload():
    party = Party.of(3)
    before = party[1].room.view
    for device, request in [(2, Rename(1, "Hacked")), (0, Rename(1, " ")), (0, Rename(1, "P2"))]:
        party[device].ask(request)
    assert names(party) == ["P0", "P2 2", "P2"]
    assert notices(before, party[1].room.view, TALLY, "P1")[Topic.NAME].kind == "given-name"
    party[1].kill()
    party.join("1")
    assert names(party) == ["P0", "P2 2", "P2"]


def test_the_filter_holds_for_names_and_lines_under_any_host():
    party = Party.of(3, replace(TALLY, vocabulary=lambda replica: ["darn socks"]))
    party.join("3", name="Darn")
    party.settle()
    for device in range(4):
        give_list(party[device])
    tell(party, 1, FILTER)
    assert names(party)[3] == "Darn"
    tell(party, 0, FILTER)
    assert names(party)[3] == "🙂"
    party[0].kill()
    party.settle()
    for text in ("d a r n", "darn socks", "hello"):
        tell(party, 1, lobby.Chat(text))
    assert [line.text for line in log(party, lobby.CHAT)] == ["darn socks", "hello"]
    assert party[3].room.refuses("DARN")
    rude = party.join("4", name="daaarn")
    party.wait(lambda: rude.room.view.failure is Failure.RUDE_NAME)
    assert len(names(party)) == 4


def test_a_name_that_came_before_the_hosts_list_is_replaced_when_that_comes():
    party = Party.of(3)
    tell(party, 0, FILTER)
    party.join("3", name="Darn")
    assert names(party)[3] == "Darn"
    give_list(party[0])
    assert names(party)[3] == "🙂"


def test_the_owner_can_clear_the_chat_and_put_the_doodle_sheet_away():
    party, doodle = Party.of(3), lobby.Doodle(Stroke(0, 8, (1, 1)))
    for command in (lobby.Chat("hi"), doodle, lobby.WipeChat(), lobby.AllowDoodles(False)):
        tell(party, 1, command)
    assert len(log(party, lobby.CHAT)) == len(log(party, lobby.DOODLES)) == 1
    for device, command in [(0, lobby.WipeChat()), (0, lobby.AllowDoodles(False)), (1, doodle)]:
        tell(party, device, command)
    assert log(party, lobby.CHAT) == log(party, lobby.DOODLES) == []

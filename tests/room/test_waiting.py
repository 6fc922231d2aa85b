"""Avatars, and the lobby's chat, doodles and reactions."""

from game.core.drawing import Stroke
from game.core.room import Chatter, Flash, lobby
from game.core.room.lobby import Chat, ChatLine, Doodle, Doodled, React, Reacted, WipeDoodles
from game.core.room.view import Mute, SetAvatar
from tests.room.party import Party

DASH = Stroke(0, 8, (1, 1, 9, 9))


def send(party, device, *commands):
    tab = party[device]
    for command in commands:
        tab.room.send_to_lobby(command, tab.now, passing=isinstance(command, React))
    tab.pump()
    party.settle()


def lines(tab):
    return tab.room.lobby_replica.log(lobby.CHAT, ChatLine)


def doodles(tab):
    return tab.room.lobby_replica.log(lobby.DOODLES, Doodled)


def reactions(tab):
    return [each for cheer in cheers(tab) for each in cheer]


def cheers(tab):
    return [update.value.reactions for update in tab.room.take_lobby_updates() if isinstance(update, Flash)]


def test_chat_and_doodles_outlive_the_host_and_reach_a_newcomer():
    party = Party.of(3)
    send(party, 2, Chat(" <b>hi</b>\n there "), Chat("  "), Doodle(DASH), Doodle(Stroke(0, 7, (1, 1))))
    party[0].kill()
    party.join("3")
    party.settle(within=15)
    assert lines(party[3]) == [ChatLine(2, "<b>hi</b> there")]
    assert doodles(party[3]) == [Doodled(2, DASH)]


def test_only_the_seat_in_charge_wipes_the_doodles():
    party = Party.of(2)
    send(party, 1, Doodle(DASH), WipeDoodles())
    assert doodles(party[0])
    send(party, 0, WipeDoodles())
    assert not doodles(party[1])


def test_doodles_stay_and_a_full_sheet_takes_no_more_until_it_is_wiped(monkeypatch):
    monkeypatch.setattr(lobby, "MAX_DOODLES", 3)
    party = Party.of(3)
    strokes = [Stroke(0, 8, (x, 1, 9, 9)) for x in range(4)]
    send(party, 1, *map(Doodle, strokes[:2]))
    party[0].kill()
    party.settle(within=15)
    send(party, 2, *map(Doodle, strokes[2:]))
    assert [doodled.stroke for doodled in doodles(party[1])] == strokes[:3]
    party = Party.of(2)
    send(party, 0, *map(Doodle, strokes), WipeDoodles(), Doodle(DASH))
    assert doodles(party[1]) == [Doodled(0, DASH)]


def test_reactions_reach_everyone_during_a_game_too():
    party = Party.of(3)
    party.start()
    send(party, 1, React(2), Chat("no side channel"))
    assert [reactions(tab) for tab in party.present()] == [[Reacted(1, 2)]] * 3
    assert not lines(party[0])


def test_a_first_reaction_goes_at_once_and_those_close_behind_it_go_together():
    party = Party.of(3)
    send(party, 1, *map(React, range(5)))
    party.world.run(1)
    assert cheers(party[2]) == [(Reacted(1, 0),), tuple(Reacted(1, number) for number in range(1, 5))]


def test_the_muted_cannot_chat_react_or_doodle():
    party = Party.of(2)
    party[0].ask(Mute(1, True))
    send(party, 1, Chat("hi"), React(0), Doodle(DASH))
    assert (lines(party[0]), reactions(party[0]), doodles(party[0])) == ([], [], [])


def test_chatter_is_one_a_second_with_five_at_once_for_each_seat():
    chatter = Chatter()
    assert [chatter.allows(1, 0.0) for _ in range(6)] == [True] * 5 + [False]
    assert chatter.allows(2, 0.0)
    assert [chatter.allows(1, at) for at in (0.9, 1.01, 1.5, 2.02)] == [False, True, False, True]


def test_the_host_holds_a_page_that_ignores_the_limit():
    party = Party.of(2)
    send(party, 1, *[Chat(str(number)) for number in range(50)])
    assert len(lines(party[0])) == 20


def test_an_avatar_is_seen_by_all_and_kept_under_a_new_host():
    party = Party.of(3)
    party[2].ask(SetAvatar(7))
    party.settle()
    party[0].kill()
    party.settle()
    assert party[1].room.view.seats[2].avatar == 7

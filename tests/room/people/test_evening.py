"""The evening, with a game that ends when told to and leaves the pictures that it is given."""

from dataclasses import dataclass, replace
from random import Random

from game.core.history.owed import past_game
from game.core.room import Codec, Game, Keepsake, Label, Put, Result, Seat
from game.core.room.evening import reading
from game.core.room.evening.records import MAX_BYTES, MAX_GAMES, Collected, CountAgain, Played, TakeOut
from game.core.room.view import BackToLobby, Mute, PlayAgain, Readmit, Remove, Start, SwitchGame
from tests.room.party import Party
from tests.room.tally import TALLY


@dataclass(frozen=True)
class Outcome:
    """Seat n draws pictures n, n + 3 and so on, under titles by the next seat."""

    points: dict[int, int]
    pictures: tuple[int, ...] = ()
    size: int = 10
    number: int = 0


@dataclass(frozen=True)
class Strike:
    picture: int


class Told:
    def __init__(self, replica, random):
        self.replica = replica

    def start(self, table):
        last = self.replica.state("outcome", Outcome)
        return [Put("outcome", Outcome({}, number=last.number + 1 if last else 1))]

    def advance(self, table):
        return []

    stop = advance

    def apply(self, seat, command, table):
        last = self.replica.state("outcome", Outcome)
        if isinstance(command, Strike):
            command = replace(last, pictures=tuple(n for n in last.pictures if n != command.picture))
        return [Put("outcome", replace(command, number=last.number))]


def result(replica):
    outcome = replica.state("outcome", Outcome)
    if not outcome or not outcome.points:
        return None
    labels = (Label(n, n % 3, f"title {n}", titled_by=(n + 1) % 3) for n in outcome.pictures)
    pictures = (Keepsake(each, Random(each.id).randbytes(outcome.size), Strike(each.id)) for each in labels)
    return Result(outcome.number, outcome.points, tuple(pictures))


TOLD = Game("told", 2, 10, False, Codec(Outcome | Strike), Codec(Outcome), Told, result=result)


def after(*outcomes, people=3):
    """On the last one's podium. Each game follows the one before with no pause."""
    party = Party.of(people, TOLD)
    party.start()
    for index, outcome in enumerate(outcomes):
        if index:
            party[0].ask(PlayAgain())
        party[0].send(outcome)
    return rested(party)


def rested(party):
    party.world.run(1)
    party.settle()
    return party


def medals(tab):
    rows = reading.standings(reading.counted(tab.room.lobby_replica), tab.room.view.seats)
    return [(row.seat.id, *row.medals, row.leads) for row in rows]


def album(tab):
    pictures = reading.album(tab.room.lobby_replica, tab.room.view.seats)
    return [(each.index, each.label.id) for each in pictures]


def order(tab, command):
    tab.room.send_to_lobby(command, tab.now)
    tab.pump()


TWO_GAMES = Outcome({0: 5, 1: 9, 2: 0}, (0, 1)), Outcome({0: 7, 1: 7, 2: 1}, (1, 2))
MEDALS = [(1, 2, 0, 0, True), (0, 1, 1, 0, False), (2, 0, 0, 1, False)]
ALBUM = [(1, 0), (1, 1), (2, 1), (2, 2)]


def test_it_outlasts_another_game_a_host_a_reload_and_a_reopening_and_reaches_a_newcomer():
    party = after(*TWO_GAMES)
    assert (medals(party[2]), album(party[2])) == (MEDALS, ALBUM)
    party[0].ask(BackToLobby())
    party[0].ask(SwitchGame("tally"))
    party.game = TALLY
    for tab in party.present():
        tab.load(TALLY)
    party[0].ask(Start())  # those who played are still ready, and this game declares no result
    assert rested(party)[2].room.view.playing
    party[0].kill()
    party.wait(party.united)
    party.join("0")
    party.join("3")
    party.settle(within=20)
    assert [(medals(party[n]), album(party[n])) for n in (0, 3)] == [(MEDALS, ALBUM)] * 2
    copy = party[2].room.copy()
    for tab in party.present():
        tab.kill()
    party.join("2", copy=copy)
    party.wait(party.united, within=60)
    assert (medals(party[2]), album(party[2])) == (MEDALS, ALBUM)


def test_someone_removed_has_no_medal_picture_or_title_until_they_are_let_back_in():
    party = after(*TWO_GAMES)

    def titles():
        room = rested(party)[2].room
        return [each.label.title for each in reading.album(room.lobby_replica, room.view.seats)]

    party[0].ask(Remove(1))
    assert titles() == ["", "title 2"]
    assert medals(party[2]) == [(0, 2, 0, 0, True), (2, 0, 1, 0, False)]
    party[0].ask(Readmit(1))
    party[0].ask(Mute(2, True))
    assert titles() == ["title 0", "", "", "title 2"]
    assert medals(party[2]) == MEDALS


def test_a_picture_struck_in_the_game_or_in_the_album_leaves_both_for_good():
    party = after(*TWO_GAMES)
    order(party[1], TakeOut(1, 0))
    assert album(rested(party)[2]) == ALBUM
    party[0].send(Strike(1))
    order(party[0], TakeOut(1, 1))
    order(party[0], TakeOut(2, 2))
    assert album(rested(party)[2]) == [(1, 0)]
    assert party[2].room.replica.state("outcome", Outcome).pictures == ()


def test_only_the_owner_starts_the_count_again_and_the_album_stays():
    party = after(*TWO_GAMES)
    order(party[1], CountAgain(2))
    assert medals(rested(party)[2]) == MEDALS
    order(party[0], CountAgain(2))
    assert (medals(rested(party)[2]), album(party[2])) == ([], ALBUM)
    party[0].ask(PlayAgain())
    party[0].send(Outcome({0: 0, 1: 0, 2: 0}))  # ended as it began
    party[0].ask(PlayAgain())
    party[0].send(Outcome({0: 0, 1: 0, 2: 3}))
    assert medals(rested(party)[2]) == [(2, 1, 0, 0, True), (0, 0, 0, 0, False), (1, 0, 0, 0, False)]
    assert len(reading.counted(party[2].room.lobby_replica)) == 1


def test_a_game_that_a_stand_in_moved_on_from_is_owed_until_the_owner_has_it():
    party = after(*TWO_GAMES)
    party[0].leave()
    party.wait(lambda: party.united() and party[1].room.view.in_charge == 1, within=30)
    party[1].ask(PlayAgain())
    order(party[1], Collected(2))
    party.join("0")
    party.settle(within=20)
    assert [game.owed for game in reading.games(party[0].room.lobby_replica)] == [False, True]
    lobby, seats = party[0].room.lobby_replica, party[0].room.view.seats
    kept = past_game(reading.games(lobby)[1], lobby, seats, lambda _: "", "en")
    assert [(player.seat, player.points) for player in kept.players] == [(0, 7), (1, 7), (2, 1)]
    assert [(turn.word, turn.seat) for turn in kept.turns] == [("title 1", 1), ("title 2", 2)]
    assert kept.pictures == {n: Random(n).randbytes(10) for n in (1, 2)}
    order(party[0], Collected(2))
    assert not any(game.owed for game in reading.games(rested(party)[0].room.lobby_replica))


def test_twelve_games_of_a_class_fill_the_album_no_further_than_its_limit():
    party = after(*[Outcome({0: 1, 1: 2}, tuple(range(30)), 3_000)] * 12, people=2)
    party.world.run(6)
    party.settle()
    assert album(party[1]) == [(game, n) for game in range(1, 13) for n in range(30)][-MAX_BYTES // 3_000 :]
    assert medals(party[1])[0] == (1, 12, 0, 0, True)
    assert party[1].room.copy()


def test_the_count_holds_the_last_hundred_games():
    party = after(*[Outcome({0: 1, 1: 0})] * (MAX_GAMES + 5), people=2)
    assert medals(party[1])[0] == (0, MAX_GAMES, 0, 0, True)


def test_equal_medals_share_the_lead_and_a_gold_beats_any_silvers():
    points = [{0: 3, 1: 2, 2: 1}, {3: 3, 1: 2, 2: 1}]
    games = [Played(n, "told", n, each, None, "", 0) for n, each in enumerate(points)]
    rows = reading.standings(games, [Seat(n, "") for n in range(4)])
    assert [(row.seat.id, row.leads) for row in rows] == [(0, True), (3, True), (1, False), (2, False)]

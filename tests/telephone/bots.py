"""Bots for the fault simulation, which trace every page on the wire and on each screen."""

import re

from game.core.room import rounds
from game.core.room.view import EndGame, Watch
from game.core.telephone import messages as m
from game.core.telephone.books import Books, plan_of, settings_of, stage_of
from game.core.telephone.match import GAME
from game.core.telephone.messages import Phase
from tests.room.simulation import Bots
from tests.telephone.table import work

PRIVATE = re.compile(r'"(?:task/\d+|ink/\d+|line/\d+|held)/(\d+)","(?:put|add)"')


class TelephoneBots(Bots):
    game = GAME
    fewest_people = 3
    most_people = 12
    longest_game = 400.0

    def __init__(self, random):
        super().__init__(random)
        self.settings = m.Settings("quick", random.randint(3, 4), random.random() < 0.3, look_first=True)
        self.reviewers = set()  # owners who were due to look first; what was theirs may reach them late

    def act(self, tab, view):
        replica = tab.room.replica
        stage = stage_of(replica)
        if view.me == view.in_charge:
            self._steer(tab, view, stage)
        if stage.phase is Phase.WORKING and self.random.random() < 0.4:
            if view.me not in rounds(replica)[-1].done(replica):
                for command in work(replica, view.me):
                    tab.send(command)
        elif stage.phase is Phase.ALBUM and self.random.random() < 0.5:
            tab.send(m.GiveHeart(stage.round, stage.page))

    def _steer(self, tab, view, stage):
        replica = tab.room.replica
        if not view.playing:
            if settings_of(replica) != self.settings:
                tab.send(m.Configure(self.settings))
            if tab.device == "0" and len(view.seats) >= 5:
                tab.ask(Watch(True))
        elif stage.phase is Phase.REVIEW:
            tab.send(m.OpenAlbum(stage.round, frozenset(Books.read(replica).pages)))
        elif stage.phase is Phase.ALBUM and self.random.random() < 0.08:
            tab.ask(EndGame())
        elif stage.phase is Phase.ALBUM:
            tab.send(m.TurnPage(stage.round, stage.page))

    def points(self, replica):
        game, hearts = stage_of(replica).game, Books.read(replica).points()
        return {(game, seat): hearts[seat] for seat in plan_of(replica).seats}

    def over(self, replica):
        return stage_of(replica).phase is Phase.OVER

    def shared(self, replica):
        books = Books.read(replica)
        return stage_of(replica), books.slips, books.hearts, {each: books.pages[each] for each in books.shown}

    def watch(self, tab, updates):
        replica, me = tab.room.replica, tab.room.me
        stage, books, hands = stage_of(replica), Books.read(replica), plan_of(replica).hands
        if stage.phase in (Phase.WORKING, Phase.COLLECTING):
            assert not books.shown, "a page was shown before the album"
            for slip in (page.slip for page in books.pages.values()):
                later = [each.step for each in books.book(slip.book) if each.id > slip.id]
                readers = {step[slip.book] for step in hands[slip.step + 1 : min([stage.step, *later]) + 1]}
                assert me in {slip.author, *readers}, f"{tab.device} has a page early: {slip}"
        for number in books.by_book:
            assert all(
                a.is_picture != b.is_picture
                for a in books.book(number)
                for b in books.book(number)
                if b.answers == a.id
            )

    def overhear(self, sender, receiver, frame):
        if frame.split(" ", 2)[2].startswith('.["Submission"') or not sender.room._ledger.roster:
            return
        seats = sender.room._ledger.roster.seats
        to = next((seat.id for seat in seats if seat.name == f"P{receiver.device}"), None)
        assert all(int(seat) == to for seat in PRIVATE.findall(frame)), (
            f"a page was sent to {receiver.device}"
        )
        replica, owner = sender.room.replica, sender.room._ledger.roster.owner_seat
        if stage_of(replica).phase is Phase.REVIEW and owner not in plan_of(replica).seats:
            self.reviewers.add(owner)
        assert f'"{m.PREVIEWS}","add"' not in frame or to in self.reviewers | {owner}

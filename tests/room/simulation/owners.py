"""The owner's side of a simulated room: people use the controls, rightly or not, and devices keep copies."""

from game.core.room.match import Presence
from game.core.room.replica.charter import LOCK
from game.core.room.view import Failure, GiveRoom, Lock, Mute, Readmit, Remove, Status

SHUT_OUT = (Failure.REMOVED, Failure.VOTED_OUT, Failure.ROOM_LOCKED)


def device_of(seat):
    return seat.name.removeprefix("P")


def settled_in(tab):
    """The lock and the removals that a page shows: each subject, with the measure that it rests on if any."""
    if not (roster := tab.room._ledger.roster):
        return set()
    charter = roster.charter
    measures = {each.ruling: each for each in charter.measures}
    return {
        (subject, None if charter.rulings.get(subject) == ruling else measures[ruling])
        for subject, ruling in charter.in_force.items()
    }


class Owners:
    def __init__(self, run):
        self._run, self._random = run, run.random
        self._owners = {"0"}  # all to whom an owner has offered the room
        self._givers = set()
        self._undone = set()  # the subjects on which an owner has relented
        self._once_in_charge = set()
        self._ever_removed = set()
        self._noted, self._checked = {}, {}  # by tab, the last roster and view
        self._saw = {}  # by device, what its page has shown as settled
        self._copies = {}  # by device, the copy that it keeps, what that shows as settled, and its points

    def save(self, tab):
        if copy := tab.room.copy():
            self._copies[tab.device] = copy, settled_in(tab), self._points(tab)
        elif tab.room.view.seats or tab.room.view.failure in SHUT_OUT:
            self._copies.pop(tab.device, None)

    def copy_for(self, device):
        """A page that crashed may not have saved lately."""
        old = self._run.party.tabs.get(device)
        if old and (device not in self._copies or not old.room.copy() or self._random.random() < 0.8):
            self.save(old)
        copy, self._saw[device], points = self._copies.get(device, (None, set(), {}))
        return copy, points

    def _points(self, tab):
        return self._run.bots.points(tab.room.replica) if tab.room._ledger.game else {}

    def sign(self, tab, request):
        """A page saves at once what its owner has signed."""
        tab.ask(request)
        self.save(tab)

    def _give(self, tab, seat):
        """Nobody gives away a room that they remember having given: that would make two of it."""
        charter, key = tab.room._page.charter, tab.room._page.keyring.key
        if key != charter.owner:
            tab.ask(GiveRoom(seat.id))
        elif len(charter.handovers) not in self._givers:
            self._owners.add(device_of(seat))
            self.sign(tab, GiveRoom(seat.id))
            if tab.room._page.charter.owner != key:
                self._givers.add(len(charter.handovers))

    def _relent(self, tab, view):
        """Anyone tries to undo the owner's lock or a removal, and now and then the owner does."""
        page = tab.room._page
        is_owner = page.keyring.key == page.charter.owner
        removed = [seat.id for seat in view.seats if seat.removed]
        if is_owner and self._random.random() < 0.7:
            return
        if removed:
            self._undone |= {page.roster.key_of(removed[0])} if is_owner else set()
            self.sign(tab, Readmit(removed[0]))
        elif page.roster.charter.locked_by_owner:
            self._undone |= {LOCK} if is_owner else set()
            self.sign(tab, Lock(False))

    def act(self, tab, view, *, troubled):
        """`troubled` while faults overlap, when people may also be removed and the room locked."""
        self._check(tab, view)
        chance = self._random.random() * len(view.seats)
        if 0.4 < chance < 0.45 and troubled:
            self._relent(tab, view)
        if chance > 0.4 or self._run.ending:
            return
        seats = {device_of(seat): seat for seat in view.seats if not seat.computer}
        other, needed = self._random.choice(list(seats.values())), self._run.needed
        if view.me != view.in_charge:
            # Each tries to mute its own neighbour, so a muted seat names the culprit.
            if neighbour := seats.get(str(int(tab.device) + 1)):
                tab.ask(Mute(neighbour.id, True))
        elif muted := [seat for seat in view.seats if seat.muted]:
            tab.ask(Mute(muted[0].id, False))
        elif chance < 0.1:
            self._give(tab, other)
        elif troubled and chance < 0.15 and device_of(other) not in needed:
            self.sign(tab, Remove(other.id))
        elif troubled and chance < 0.2 and all(device in seats and seats[device].here for device in needed):
            self.sign(tab, Lock(True))

    def note(self, tab):
        """Called for every frame that a page sends, so that no moment in charge goes unseen."""
        roster = tab.room._ledger.roster
        if roster and roster is not self._noted.get(tab):
            self._noted[tab] = roster
            self._ever_removed.update(roster.charter.in_force)
            self._once_in_charge.add(device_of(roster.member(roster.in_charge).seat))

    def check_the_end(self, tabs):
        views = [tab.room.view for tab in tabs]
        assert len({(view.owner, view.in_charge) for view in views}) == 1, "they disagree about the owner"
        assert sum(view.me == view.in_charge for view in views) == 1, "not one page has the controls"
        roster, present = tabs[0].room._page.roster, {tab.room._page.keyring.key for tab in tabs}
        charter = roster.charter
        assert all(m.seat.removed == (m.key in charter.in_force) for m in roster.members), (
            "a seat is not as ruled"
        )
        for tab in tabs:
            for subject, measure in self._saw.get(tab.device, ()):
                stands = subject in charter.in_force or subject in self._undone or subject == charter.owner
                # What the owner did not sign goes with its maker, and puts nobody out of the other part.
                is_void = measure and (measure.by in self._ever_removed or subject in present)
                assert stands or is_void, f"{tab.device} saw what no longer stands: {subject!r}, {measure}"
        assert not [each for each in charter.measures if each.by in charter.in_force], (
            "a removed player's act counts"
        )

    def _check(self, tab, view):
        if self._checked.get(tab) is view:
            return
        self._checked[tab] = view
        self._saw[tab.device] = self._saw.get(tab.device, set()) | settled_in(tab)
        self.note(tab)
        for seat in view.seats:
            if seat.muted:
                assert str(int(device_of(seat)) - 1) in self._once_in_charge, "a guest used a control"
            if seat.id == view.owner:
                assert device_of(seat) in self._owners, f"{seat.name} was never given the room"
            if seat.id == view.owner != view.in_charge:
                assert seat.presence is not Presence.HERE, "someone stands in for an owner who is here"


def is_shut_out(tab):
    view = tab.room.view
    return view.status is Status.CLOSED and view.failure in SHUT_OUT

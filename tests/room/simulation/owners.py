"""The owner's side of a simulated room: people use the controls, rightly or not, and devices keep copies."""

from game.core.room.match import Presence
from game.core.room.view import Failure, GiveRoom, Lock, Mute, Remove, Status

SHUT_OUT = (Failure.REMOVED, Failure.VOTED_OUT, Failure.ROOM_LOCKED)
# The first two are never removed or locked out, so that any game can be played to its end.
NEEDED = ("0", "1")


def device_of(seat):
    return seat.name.removeprefix("P")


def settled_in(view):
    """The lock and the removals that a page shows."""
    return {f"{seat.name} is removed" for seat in view.seats if seat.removed} | (
        {"it is locked"} if view.locked else set()
    )


class Owners:
    def __init__(self, run):
        self._run, self._random = run, run.random
        self._owners = {"0"}  # all to whom an owner has offered the room
        self._once_in_charge = set()
        self._noted = None
        self._saw = {}  # by device, what its page has shown as settled
        self._copies = {}  # by device, the copy that it keeps and what that shows as settled

    def save(self, tab):
        if copy := tab.room.copy():
            self._copies[tab.device] = copy, settled_in(tab.room.view)
        elif tab.room.view.seats or tab.room.view.failure in SHUT_OUT:
            self._copies.pop(tab.device, None)

    def copy_for(self, device):
        """A page that crashed may not have saved lately."""
        old = self._run.party.tabs.get(device)
        if old and (device not in self._copies or not old.room.copy() or self._random.random() < 0.8):
            self.save(old)
        copy, self._saw[device] = self._copies.get(device, (None, set()))
        return copy

    def act(self, tab, view, *, troubled):
        """`troubled` while faults overlap, when people may also be removed and the room locked."""
        self._check(tab, view)
        chance = self._random.random() * len(view.seats)
        if chance > 0.4 or self._run.ending:
            return
        seats = {device_of(seat): seat for seat in view.seats if not seat.computer}
        other = self._random.choice(list(seats.values()))
        if view.me != view.in_charge:
            # Each tries to mute its own neighbour, so a muted seat names the culprit.
            if neighbour := seats.get(str(int(tab.device) + 1)):
                tab.ask(Mute(neighbour.id, True))
        elif muted := [seat for seat in view.seats if seat.muted]:
            tab.ask(Mute(muted[0].id, False))
        elif chance < 0.1:
            if tab.device in self._owners:
                self._owners.add(device_of(other))
            tab.ask(GiveRoom(other.id))
        elif troubled and chance < 0.15 and device_of(other) not in NEEDED:
            tab.ask(Remove(other.id))
        elif troubled and chance < 0.2 and all(device in seats and seats[device].here for device in NEEDED):
            tab.ask(Lock(True))

    def note(self, tab):
        """Called for every frame that a page sends, so that no moment in charge goes unseen."""
        roster = tab.room._ledger.roster
        if roster and roster is not self._noted:
            self._noted = roster
            self._once_in_charge.add(device_of(roster.member(roster.in_charge).seat))

    def check_the_end(self, tabs):
        views = [tab.room.view for tab in tabs]
        assert len({(view.owner, view.in_charge) for view in views}) == 1, "they disagree about the owner"
        assert sum(view.me == view.in_charge for view in views) == 1, "not one page has the controls"
        for tab in tabs:
            lost = self._saw.get(tab.device, set()) - settled_in(views[0])
            # Someone removed before this part of the room had seated them has no seat to show it.
            seated = {seat.name for seat in views[0].seats}
            lost = {fact for fact in lost if fact.split()[0] in {"it", *seated}}
            assert not lost, f"{tab.device} saw what no longer stands: {lost}"

    def _check(self, tab, view):
        self._saw[tab.device] = self._saw.get(tab.device, set()) | settled_in(view)
        self.note(tab)
        for seat in view.seats:
            if seat.muted:
                assert str(int(device_of(seat)) - 1) in self._once_in_charge, "a guest used a control"
            if seat.id == view.owner and device_of(seat) not in self._owners:
                assert self._owner_was_removed(view), f"{seat.name} was never given the room"
                self._owners.add(device_of(seat))
            if seat.id == view.owner != view.in_charge:
                assert seat.presence is not Presence.HERE, "someone stands in for an owner who is here"

    def _owner_was_removed(self, view):
        """By the other part of a split room, after which the stand-in keeps it."""
        return any(seat.removed and device_of(seat) in self._owners for seat in view.seats)


def is_shut_out(tab):
    view = tab.room.view
    return view.status is Status.CLOSED and view.failure in SHUT_OUT

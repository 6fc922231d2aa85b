"""What a lobby says: what it is waiting for, and what leaving it would cost."""

from game.core.room.limits import MAX_PEOPLE
from game.core.room.match import Game, Presence
from game.core.room.view import Status, View

MOST_NAMES = 2


def what_next(view: View, game: Game) -> tuple[str, dict[str, str | int]]:
    """The key of the phrase, and its values."""
    players = [seat for seat in view.seats if seat.player and seat.here]
    late = [seat for seat in players if not (seat.ready or seat.computer or seat.id == view.in_charge)]
    starter = next((seat for seat in view.seats if seat.id == view.in_charge), None)
    mine = view.me == view.in_charge
    if any(seat.id == view.me for seat in late):
        return "room.wait.you", {}
    if starter and not starter.here:
        return "room.wait.owner", {"name": starter.name}
    if starter and view.can_start:
        alone = all(seat.computer or seat is starter for seat in players)
        if mine:
            return "room.wait.alone" if alone else "room.wait.go", {}
        return "room.wait.start" if alone else "room.wait.host", {"name": starter.name}
    if not any(not seat.computer for seat in players):
        return "room.wait.nobody", {}
    if len(players) < game.min_players:
        could_add = mine and game.computer and not any(seat.computer for seat in players)
        return "room.wait.duck" if could_add else "room.wait.players", {"count": game.min_players}
    if 0 < len(late) <= MOST_NAMES:
        return "room.wait.ready", {"names": ", ".join(seat.name for seat in late)}
    return "room.wait.many", {"count": len(late)}


def leaving_question(view: View, game: Game) -> str | None:
    """The key of what to ask before this person leaves. None if they could come back to all that they had."""
    if view.me == view.owner:
        return "room.leave-own"
    present = [seat for seat in view.seats if seat.presence is not Presence.GONE]
    has_place = any(seat.id == view.me and seat.player for seat in present)
    is_last_place = has_place and sum(seat.player for seat in present) >= game.max_players
    is_alone = not any(seat.id != view.me and seat.here and not seat.computer for seat in present)
    at_risk = view.locked or is_last_place or is_alone or len(present) >= MAX_PEOPLE
    return "room.leave-place" if at_risk else None


def is_cut_off(view: View) -> bool:
    """What is asked now may never arrive, so the screens do not take it."""
    return view.status is not Status.CONNECTED and not view.handing_over

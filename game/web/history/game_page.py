"""One past game: who scored what, the words that each missed, and the pictures."""

from game.core.gallery import Picture
from game.core.history import Label, PastGame, Player
from game.web.gallery import Grid
from game.web.history import shelf
from game.web.history.cards import art, details, title
from game.web.history.files import save_results
from game.web.room import confirm
from game.web.shell import language
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


async def open_game_page(scope: Scope, root: Js, game_id: str) -> None:
    label, game = await shelf.label(game_id), await shelf.whole(game_id)
    root.replaceChildren(page := clone("history-game"))
    find(page, "gone").hidden, find(page, "summary").hidden = bool(label and game), not label
    if not label:
        return
    _show_label(page, label)
    language.on_change(scope, lambda: _show_label(page, label))
    scope.listen(find(page, "delete"), "click", lambda _: _ask_to_delete(scope, label))
    find(page, "save-results").hidden = not game
    if game:
        scope.listen(find(page, "save-results"), "click", lambda _: save_results(game, label.when))
        _show_results(page, game)
        _show_pictures(scope, page, game)


def _show_label(page: Js, label: Label) -> None:
    find(page, "art").src = art(label.game)
    find(page, "title").textContent, find(page, "details").textContent = title(label), details(label)


def _ask_to_delete(scope: Scope, label: Label) -> None:
    async def delete() -> None:
        await shelf.delete(label.id)
        if not scope.closed:
            window.location.replace("#/history")

    confirm(scope, "history.delete", lambda: Scope().spawn(delete()), name=title(label))


def _show_results(page: Js, game: PastGame) -> None:
    find(page, "results").hidden = len(game.players) < 2 and not any(each.points for each in game.players)
    if game.score is not None:
        say(find(page, "party-score"), "history.score", score=language.number(game.score))
    find(page, "rows").append(*(_row(game, place, player) for place, player in game.places()))


def _row(game: PastGame, place: int, player: Player) -> Js:
    row = clone("history-row")
    row.dataset.place, row.dataset.points = place if player.points else 0, player.points
    row.dataset.name = find(row, "who").textContent = player.name
    find(row, "place-number").textContent = place if player.points else "–"
    find(row, "face").dataset.face = player.face
    language.show_number(find(row, "total"), player.points)
    got = sum(player.seat in turn.got for turn in game.turns)
    missed = [turn.word for turn in game.turns if player.seat in turn.missed]
    if got or missed:
        say(find(row, "share"), "history.got", got=got, of=got + len(missed))
    find(row, "missed").hidden = not missed
    find(row, "missed-words").textContent = ", ".join(missed)
    return row


def _show_pictures(scope: Scope, page: Js, game: PastGame) -> None:
    pictures = {
        turn.id: Picture(game.game, turn.word, game.name(turn.seat), packed, turn.captions, game.emblem)
        for turn in game.turns
        if (packed := game.pictures.get(turn.id))
    }
    if pictures:
        Grid(scope, find(page, "pictures")).show(pictures)

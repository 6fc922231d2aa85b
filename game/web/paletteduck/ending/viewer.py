"""One picture, opened: it plays back as it was drawn, and can be saved."""

from game.web.drawing import Playback, free_canvas
from game.web.paletteduck.ending.artwork import MOST_GUESSES, Artwork, save_framed, save_gif
from game.web.room import open_dialog
from game.web.shell.card import isolated
from game.web.shell.dom import find, reduced_motion
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


def open_picture(owner: Scope, artwork: Artwork) -> None:
    scope, dialog = open_dialog(owner, "duck-viewer")
    canvas, playing = find(dialog, "playback"), scope.child()
    scope.defer(lambda: free_canvas(canvas))
    find(dialog, "title").textContent = artwork.word or "?"
    say(find(dialog, "artist"), "artwork.by", name=isolated(artwork.artist))
    find(dialog, "artist").hidden, find(dialog, "guesses").hidden = not artwork.artist, not artwork.guesses
    for guess in artwork.guesses[:MOST_GUESSES]:
        chip = clone("duck-viewer-guess")
        chip.textContent = guess
        find(dialog, "guesses").append(chip)

    async def play(playback: Playback, moving: bool) -> None:
        canvas.setAttribute("aria-busy", "true")
        await (playback.play() if moving else playback.go_to(1))
        canvas.removeAttribute("aria-busy")

    def show(*, moving: bool) -> None:
        nonlocal playing
        playing.close()
        playing = scope.child()
        playing.spawn(play(Playback(playing, artwork.operations, canvas), moving))

    scope.listen(find(dialog, "replay"), "click", lambda _: show(moving=True))
    scope.listen(find(dialog, "save-png"), "click", lambda _: save_framed(scope, artwork))
    scope.listen(find(dialog, "save-gif"), "click", lambda _: save_gif(scope, artwork))
    show(moving=not reduced_motion())

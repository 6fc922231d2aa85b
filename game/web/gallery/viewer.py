"""One picture, opened: it plays back as it was drawn, and can be saved."""

from game.core.gallery import Picture
from game.web.drawing import Playback, free_canvas
from game.web.gallery.saving import MOST_CAPTIONS, save_framed, save_gif
from game.web.room import open_dialog
from game.web.shell.card import isolated
from game.web.shell.dom import Js, find, reduced_motion
from game.web.shell.language import clone, say
from game.web.shell.scope import Scope


def open_picture(owner: Scope, picture: Picture) -> None:
    scope, dialog = open_dialog(owner, "gallery-viewer")
    canvas, playing = find(dialog, "playback"), scope.child()
    scope.defer(lambda: free_canvas(canvas))
    find(dialog, "title").textContent = picture.title or "?"
    say(find(dialog, "artist"), "gallery.by", name=isolated(picture.artist))
    find(dialog, "artist").hidden, find(dialog, "guesses").hidden = not picture.artist, not picture.captions
    find(dialog, "guesses").append(*caption_chips(picture))

    async def play(playback: Playback, moving: bool) -> None:
        canvas.setAttribute("aria-busy", "true")
        await (playback.play() if moving else playback.go_to(1))
        canvas.removeAttribute("aria-busy")

    def show(*, moving: bool) -> None:
        nonlocal playing
        playing.close()
        playing = scope.child()
        playing.spawn(play(Playback(playing, picture.operations, canvas), moving))

    scope.listen(find(dialog, "replay"), "click", lambda _: show(moving=True))
    scope.listen(find(dialog, "save-png"), "click", lambda _: save_framed(picture))
    scope.listen(find(dialog, "save-gif"), "click", lambda _: save_gif(picture))
    show(moving=not reduced_motion())


def caption_chips(picture: Picture) -> list[Js]:
    chips = []
    for caption in picture.captions[:MOST_CAPTIONS]:
        chips.append(clone("gallery-caption"))
        chips[-1].textContent = caption
    return chips

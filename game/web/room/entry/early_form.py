"""Takes over the way in that `way-in.js` showed while Python loaded, with all that was put into it.

The same elements stay, so the keyboard, the caret and a half-composed syllable do too.
"""

from game.web.room.entry import memory
from game.web.shell.dom import Js, find
from game.web.shell.language import clone


def is_in_use(root: Js) -> bool:
    return bool(root.querySelector("[data-early][data-state]"))


def take_over(root: Js) -> tuple[Js, bool]:
    """The way in's page, early or new, and whether Enter has been pressed in it."""
    if not (page := root.querySelector("[data-early]")):
        page = clone("room-way-in")
        find(page, "nickname").value = memory.nickname()
        root.replaceChildren(page)
        return page, False
    field, face = find(page, "nickname"), find(page, "change-avatar")
    state = page.getAttribute("data-state")
    field.oninput = field.form.onsubmit = face.onclick = None
    page.removeAttribute("data-early")
    page.removeAttribute("data-state")
    memory.set_avatar(int(face.value))
    if not state and not field.value:  # it may be kept where the script does not look
        field.value = memory.nickname()
    return page, state == "entered"

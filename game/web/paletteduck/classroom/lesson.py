"""How the teacher's desk asks for a lesson, and how the lobby's panel learns of it."""

from game.web.shell import storage

ASKED = "paletteduck.lesson"


def prepare_lesson() -> None:
    """The next room that this tab creates opens with the class switch, Everyone draws and the projector."""
    storage.save(ASKED, True, "sessionStorage")


def take_lesson() -> bool:
    """True once for each `prepare_lesson`."""
    is_asked = storage.load(ASKED, "sessionStorage") is True
    storage.remove(ASKED, "sessionStorage")
    return is_asked

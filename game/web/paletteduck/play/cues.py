"""Small sounds, and what a screen reader is told, as the game moves on."""

from typing import assert_never

from game.core.paletteduck.state import Phase
from game.web.paletteduck.play.scene import Scene
from game.web.shell import audio
from game.web.shell.dom import vibrate
from game.web.shell.language import text
from game.web.shell.notice import announce

# Semitones above middle C, seconds between notes, and gain.
TUNES: dict[str, tuple[tuple[int, ...], float, float]] = {
    "tick": ((19,), 0.05, 0.1),
    "your-turn": ((7, 12, 7, 16), 0.11, 0.25),
    "start": ((12, 19), 0.1, 0.2),
    "hint": ((24, 28), 0.06, 0.12),
    "close": ((14, 15), 0.09, 0.18),
    "quack": ((10, 6), 0.04, 0.07),
    "they-got-it": ((16, 21), 0.07, 0.14),
    "you-got-it": ((12, 16, 19, 24), 0.08, 0.28),
    "nobody": ((7, 4, 0), 0.16, 0.2),
    "podium": ((0, 4, 7, 12, 7, 12, 16, 19, 24), 0.13, 0.25),
}


def play(name: str) -> None:
    notes, gap, gain = TUNES[name]
    for beat, semitones in enumerate(notes):
        audio.tone(261.63 * 2 ** (semitones / 12), beat * gap, 3 * gap, gain)


def cue(before: Scene, scene: Scene) -> None:
    old, turn = before.turn, scene.turn
    if turn.id == old.id and (solvers := turn.knowers - old.knowers):
        play("you-got-it" if scene.me in solvers else "they-got-it")
    if (turn.id, turn.phase) != (old.id, old.phase):
        _open_phase(scene)
    elif scene.mask != before.mask:
        play("hint")
        announce(describe_mask(scene.mask))
    if scene.paused is not None and before.paused is None:
        announce(text("classroom.paused"))


def describe_mask(mask: tuple[str, ...]) -> str:
    cells = [cell or text("paletteduck.blank") for cell in mask if cell != " "]
    return text("paletteduck.mask", count=len(cells), cells=", ".join(cells))


def _open_phase(scene: Scene) -> None:
    turn, name = scene.turn, scene.name(scene.turn.drawer)
    match turn.phase:
        case Phase.CHOOSING if scene.my_turn:
            play("your-turn")
            vibrate(80)
            announce(text("paletteduck.choose"))
        case Phase.CHOOSING:
            announce(text("paletteduck.choosing", name=name))
        case Phase.DRAWING:
            play("start")
            key = "paletteduck.you-draw" if scene.may_draw and scene.word else "paletteduck.drawing"
            announce(text(key, name=name, word=scene.word))
        case Phase.RESULT:
            if not turn.awards:
                play("nobody")
            announce(text("paletteduck.result.heard", word=scene.word, points=turn.gains.get(scene.me, 0)))
        case Phase.PODIUM:
            key, winners = scene.outcome
            play("podium" if winners else "nobody")
            announce(text(key, name=winners))
        case Phase.WAITING:
            announce(text(scene.waiting_for))
        case Phase.SKETCHING:
            play("your-turn")
            announce(
                text("paletteduck.you-draw", word=scene.word) if scene.word else text("classroom.sketching")
            )
        case Phase.COLLECTING:
            announce(text("classroom.collecting"))
        case Phase.REVIEW:
            announce(text("classroom.reviewing"))
        case Phase.LOBBY | Phase.COUNTDOWN:
            pass
        case _:
            assert_never(turn.phase)

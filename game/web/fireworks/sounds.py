"""What the game sounds like."""

from game.web.shell import audio
from game.web.shell.music import Music
from game.web.shell.scope import Scope

DROP, MERGE, GAME_OVER, MUSIC = (f"sounds/{name}.mp3" for name in ("drop", "merge", "gameover", "music"))

# Larger fireworks ring lower, down the pentatonic scale that the music is in.
MERGE_SEMITONES = dict(enumerate((9, 7, 4, 2, 0, -3, -5, -8, -10, -12), start=1))
D5 = 587.33


class Sounds:
    def __init__(self, scope: Scope) -> None:
        self._music = Music(scope, MUSIC)
        scope.spawn(self._load())

    def music(self, wanted: bool) -> None:
        self._music.want(wanted)

    def drop(self) -> None:
        audio.play(DROP, 0.5)

    def merge(self, size: int) -> None:
        audio.play(MERGE, 0.45 + 0.03 * size, 2 ** (MERGE_SEMITONES[size] / 12))

    def game_over(self) -> None:
        self.music(False)
        audio.play(GAME_OVER, 0.7)

    def my_turn(self, gain: float) -> None:
        audio.tone(D5 * 1.5, 0.0, 0.25, gain, "sine")
        audio.tone(D5 * 2, 0.1, 0.4, gain, "sine")

    def hurry(self) -> None:
        audio.tone(D5, 0.0, 0.08, 0.12)

    def reveal(self, step: int) -> None:
        audio.tone(D5 * 2 ** ((0, 4, 7, 12)[step - 1] / 12), 0.0, 0.2 * step, 0.16)

    async def _load(self) -> None:
        for path in (DROP, MERGE, GAME_OVER):
            await audio.load(path)

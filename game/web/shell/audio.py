"""Web Audio behind the player's volumes. A browser lets sound start, or come back, only in a gesture."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.core.shell.settings import Mix
from game.web.shell.dom import Js, asset, window
from game.web.shell.downloads import DownloadError, fetch_buffer
from game.web.shell.scope import Scope

SILENT = 0.0001  # an exponential fade cannot reach zero

_context: Js = None
_master: Js = None
_music: Js = None
_effects: Js = None
_volume, _mix = 100, Mix()
_decoded: dict[str, Js] = {}


def _open() -> Js:
    global _context, _master, _music, _effects
    if (_context is None or _context.state == "closed") and hasattr(window, "AudioContext"):
        _context = window.AudioContext.new()
        _master, _music, _effects = (_context.createGain() for _ in range(3))
        _master.connect(_context.destination)
        _music.connect(_master)
        _effects.connect(_master)
        _set_gains()
    return _context


def _set_gains() -> None:
    if _context:
        for node, percent in ((_master, _volume), (_music, _mix.music), (_effects, _mix.effects)):
            node.gain.value = (percent / 100) ** 2  # closer to how loudness is heard than a straight line


def unlock_on_gestures(scope: Scope) -> None:
    """Listens for good, since a phone call can suspend the sound at any time."""

    async def resume(attempt: Js) -> None:
        with suppress(JsException):  # refused while a call goes on; the next gesture tries again
            await attempt

    def unlock(_: Js) -> None:
        context = _open()
        if context and context.state != "running":
            scope.spawn(resume(context.resume()))

    # Before the game's own handlers, so that the gesture that unlocks can make a sound.
    for gesture in ("pointerup", "touchend", "keydown"):
        scope.listen(window, gesture, unlock, capture=True, passive=True)


def set_mix(mix: Mix) -> None:
    global _mix
    _mix = mix
    _set_gains()


def set_volume(percent: int) -> None:
    global _volume
    _volume = percent
    _set_gains()
    # Safari's default falls silent under an iPhone's switch. A muted page leaves other apps' music alone.
    if hasattr(window.navigator, "audioSession"):
        window.navigator.audioSession.type = "playback" if percent else "ambient"


def tone(
    hertz: float, delay: float = 0.0, seconds: float = 0.3, gain: float = 0.3, wave: str = "triangle"
) -> None:
    """A plucked note."""
    if not _context:
        return
    start = _context.currentTime + delay
    oscillator, envelope = _context.createOscillator(), _context.createGain()
    oscillator.type = wave
    oscillator.frequency.value = hertz
    envelope.gain.setValueAtTime(SILENT, start)
    envelope.gain.exponentialRampToValueAtTime(gain, start + 0.012)
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds)
    oscillator.connect(envelope).connect(_effects)
    oscillator.start(start)
    oscillator.stop(start + seconds)


async def load(path: str) -> None:
    """Gets a file in `static/` ready to play. A game goes on without a sound that cannot be had."""
    if path in _decoded or not _open():
        return
    try:
        _decoded[path] = await _context.decodeAudioData(await fetch_buffer(asset(path)))
    except (DownloadError, JsException):
        return


def play(path: str, gain: float = 1.0, rate: float = 1.0, loop: bool = False) -> Js:
    """Plays a loaded file, as music if it loops. Returns its source node, which has `stop()`, or None."""
    if path not in _decoded:
        return None
    source, level = _context.createBufferSource(), _context.createGain()
    source.buffer, source.loop = _decoded[path], loop
    source.playbackRate.value = rate
    level.gain.value = gain
    source.connect(level).connect(_music if loop else _effects)
    source.start()
    return source

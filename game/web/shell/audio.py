"""Web Audio behind one volume. A browser lets sound start, or come back, only in a gesture."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.web.shell.dom import Js, asset, window
from game.web.shell.downloads import DownloadError, fetch_buffer
from game.web.shell.scope import Scope

SILENT = 0.0001  # an exponential fade cannot reach zero

_context: Js = None
_master: Js = None
_level = 1.0
_decoded: dict[str, Js] = {}


def _open() -> Js:
    global _context, _master
    if (_context is None or _context.state == "closed") and hasattr(window, "AudioContext"):
        _context = window.AudioContext.new()
        _master = _context.createGain()
        _master.gain.value = _level
        _master.connect(_context.destination)
    return _context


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


def set_volume(percent: int) -> None:
    global _level
    _level = (percent / 100) ** 2  # closer to how loudness is heard than a straight line
    if _master:
        _master.gain.value = _level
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
    oscillator.connect(envelope).connect(_master)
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
    """Plays a loaded file. Returns its source node, which has `stop()`, or None."""
    if path not in _decoded:
        return None
    source, level = _context.createBufferSource(), _context.createGain()
    source.buffer, source.loop = _decoded[path], loop
    source.playbackRate.value = rate
    level.gain.value = gain
    source.connect(level).connect(_master)
    source.start()
    return source

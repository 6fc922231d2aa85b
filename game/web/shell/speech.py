"""Says words aloud where the device has a voice of its own for their language."""

from collections.abc import Callable, Iterable

from game.web.shell import language
from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope

RATE = 0.85  # a little slow, for a child


def _voice(code: str) -> Js:
    """Never one that is on a server, which would be sent the words and would fail offline."""
    if not hasattr(window, "speechSynthesis"):
        return None
    voices = [
        voice
        for voice in window.speechSynthesis.getVoices()
        if voice.localService and voice.lang.replace("_", "-").partition("-")[0] == code
    ]
    # Chinese is read as Mandarin, where there is a choice.
    return max(voices, key=lambda voice: (not voice.lang.endswith("HK"), voice.default), default=None)


def follow_voice(scope: Scope, show: Callable[[bool], object]) -> None:
    """Tells `show` whether the page's language has one, now and whenever that may have changed."""

    def tell(_: Js = None) -> None:
        show(bool(_voice(language.current())))

    if hasattr(getattr(window, "speechSynthesis", None), "addEventListener"):
        scope.listen(window.speechSynthesis, "voiceschanged", tell)
        scope.defer(lambda: window.speechSynthesis.cancel())
    language.on_change(scope, tell)
    tell()


def speak(words: Iterable[str], code: str) -> None:
    if not (voice := _voice(code)):
        return
    window.speechSynthesis.cancel()
    for word in words:
        utterance = window.SpeechSynthesisUtterance.new(word)
        utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, RATE
        window.speechSynthesis.speak(utterance)

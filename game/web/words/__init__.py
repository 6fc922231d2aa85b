"""The built-in things, downloaded a language at a time. A game imports these names and no others."""

from game.web.words.downloads import load_things, loaded_things

__all__ = ["load_things", "loaded_things"]

"""PaletteDuck: scoring, hints, guesses, word lists, the match and the duck."""

"""PaletteDuck's panel in the lobby."""

"""Playing PaletteDuck."""

"""The duck: PaletteDuck's computer player."""

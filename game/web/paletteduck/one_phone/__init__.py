"""PaletteDuck round one phone: people at a table, with no room or network."""

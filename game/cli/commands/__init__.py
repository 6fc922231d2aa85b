"""One module for each command but `build`, which is `site`."""

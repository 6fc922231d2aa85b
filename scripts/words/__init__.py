"""Tools for the built-in words and the filter. docs/words.md and docs/filter.md say when to run them."""

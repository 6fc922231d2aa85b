"""The teacher's desk: a lesson, word lists and classes, with no room."""

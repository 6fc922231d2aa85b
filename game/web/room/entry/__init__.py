"""From a link or the home screen to a seat."""

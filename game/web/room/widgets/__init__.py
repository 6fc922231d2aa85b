"""Parts of the page that the lobby and the games share."""

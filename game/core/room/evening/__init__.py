"""What a room remembers of its games: the medals, and one album of their pictures."""

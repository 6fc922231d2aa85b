"""What people type into a room: codes, nicknames and lines."""

"""What a teacher sees: the leaders on a projector, and the pictures before they are shown."""

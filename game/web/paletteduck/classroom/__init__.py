"""What a teacher sees: the projector view, and the pictures before they are shown."""

"""What a teacher learns from a class's past lessons."""

"""What the build makes from locked packages: words, pictures, the filter's list and type."""

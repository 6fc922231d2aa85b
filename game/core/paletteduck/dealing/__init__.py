"""Which word each drawer gets, and in which languages."""

"""Drawing: its delay, its repainting and its GIFs."""

"""What a game is, and everything that all games share. Pure Python: no Django, no clock, no I/O."""

"""What a game can put on paper."""

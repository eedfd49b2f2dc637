"""The rules of Captain's Log, a module for each part of the game."""

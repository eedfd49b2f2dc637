"""The rules, a module for each part of the game. V1 to V22 are worded in reference.py."""

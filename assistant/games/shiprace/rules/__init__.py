"""The rules of ShipRace, a module for each part of the game."""

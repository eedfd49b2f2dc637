"""A score pad for any other game."""

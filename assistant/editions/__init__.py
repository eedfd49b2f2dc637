"""A group's own component values."""

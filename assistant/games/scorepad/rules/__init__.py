"""The pads that keep running figures. The `total` pad is plain Score only."""

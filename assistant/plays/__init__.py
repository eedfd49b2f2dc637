"""Finished results. History reads these alone, whether they were tracked, typed in or imported."""

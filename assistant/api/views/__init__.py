"""Thin views: each finds what the token may see, and calls the service that the pages call."""

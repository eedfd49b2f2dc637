"""Reads a photo of a sheet. Only the worker process imports this, since it needs the extra `scan`."""

"""The action log, the one service that writes it, live updates, and the table's page."""

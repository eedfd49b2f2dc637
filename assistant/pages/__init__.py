"""Pages that draw on several apps: the first visit, home, set-up, links and rules."""

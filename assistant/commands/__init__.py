"""What each `tableside` subcommand does, once Django is set up."""

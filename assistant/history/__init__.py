"""What a group has played, and who won."""

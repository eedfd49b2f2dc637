"""Captain's Log: a race through Saturn's rings."""

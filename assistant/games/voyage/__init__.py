"""Era of Voyage: New Route, a flip-and-write game by A.I.Lab.U."""

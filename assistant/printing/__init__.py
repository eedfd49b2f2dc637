"""Paper sizes, and PDFs of what the games describe."""

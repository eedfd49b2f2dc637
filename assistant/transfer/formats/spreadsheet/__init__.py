"""Reading plays from spreadsheets, and writing CSV. `reader` has the steps."""

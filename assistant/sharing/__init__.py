"""Results, evenings and years as pages, pictures and text to pass on."""

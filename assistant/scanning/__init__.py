"""From a printed score sheet back to the history: by its code, or by a photo of it."""

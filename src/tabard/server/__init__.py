"""Routes, seats and their keys, live updates, and the built client."""

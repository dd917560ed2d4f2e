"""The table and all that the games share. It never asks which game it is running."""

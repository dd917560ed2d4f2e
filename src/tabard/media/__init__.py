"""Uploaded pictures, which are decoded, scaled and tiled, and uploaded sounds."""

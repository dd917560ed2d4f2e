"""Tabard: a self-hosted game table that knows the rules."""

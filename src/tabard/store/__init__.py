"""Campaigns on disk: one SQLite file for each, in the user's data folder."""

from tabard.store.campaign import Campaign, Summary
from tabard.store.folder import Folder

__all__ = ["Campaign", "Folder", "Summary"]

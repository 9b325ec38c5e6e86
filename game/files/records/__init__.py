"""Finished runs, Rush scores, chosen algorithms and unfinished runs. docs/storage.md gives the format."""

from game.files.records.listing import finished_runs
from game.files.records.records import Records
from game.files.records.rows import RushScore, StoredRun

__all__ = ["Records", "RushScore", "StoredRun", "finished_runs"]

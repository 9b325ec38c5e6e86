"""Tier files: bytes → `nodes` → values by `keys` → levels by `reading` → the `catalogue` of all tiers."""

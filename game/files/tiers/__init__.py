"""Tier files: bytes → `composing` → nodes → `fields` and `models` → values → `reading` → levels → `shelf`."""

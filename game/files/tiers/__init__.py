"""Tier files, and the table of the options that a level can have.

A file is read in four steps:

1. `composing` turns its bytes into `nodes`.
2. `given_keys` finds the keys of each level, and reads their values as the table in `options` says.
3. `building` makes a level from those values.
4. `reading` puts the levels and the mistakes together in a `TierFile`, which the `catalogue` lists.

A drawn level's `map` and `things` are in `map_text` and `thing_list`, and `writing` makes a tier of such
levels. `game.files.design_data` is the compact form of a design, for files that only the game reads.

This module imports nothing, so that commands can use `options` without waiting for YAML or Pillow.
"""

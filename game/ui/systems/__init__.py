"""Workarounds for pyglet on each system. docs/systems.md says how far each has been tried."""

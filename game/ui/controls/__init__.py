"""Keyboard and gamepad, turned into the same few actions."""

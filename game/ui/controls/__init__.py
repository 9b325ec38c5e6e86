"""Turns the keyboard and gamepads into presses of the same few actions."""

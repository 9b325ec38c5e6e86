"""Mazes as text, pictures and pages. Only `png` and `gif` import Pillow.

A layout (`picture`, `pages`, `tiles`) makes a `Drawing`, and a format (`svg`, `pdf`, `png`) writes one.
"""

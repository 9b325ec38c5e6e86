"""Mazes as text, pictures and pages. Only `png` and `gif` import Pillow.

A layout (`plan`, `pages`, `film`) makes a `Drawing`, and a format (`svg`, `pdf`, `png`) writes one.
"""

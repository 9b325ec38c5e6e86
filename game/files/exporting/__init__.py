"""Mazes as text, data, pictures, pages and animations.

A layout (`picture`, `pages`) arranges a maze's `plan` into a `Drawing`, and a format (`svg`, `pdf`, `png`)
writes that drawing. For an animation, `film` says what each frame shows and `frames` paints it.
`writing` chooses among them by the file's ending.
"""

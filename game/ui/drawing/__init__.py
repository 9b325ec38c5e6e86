"""The means of drawing: shapes, text, layout and easing."""

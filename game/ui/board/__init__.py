"""A maze on screen: what is to be drawn, where the camera looks, and the quad that draws it."""

"""What pyglet needs put right on each system. docs/systems.md says how far each has been tried."""

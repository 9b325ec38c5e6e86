"""The hint: a wave spreads from the player, and then the way to the exit draws itself and keeps up."""

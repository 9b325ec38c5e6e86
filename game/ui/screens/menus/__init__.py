"""The screens on which the player chooses what to play."""

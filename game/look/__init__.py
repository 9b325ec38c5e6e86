"""How a maze looks, in the window and in an export alike."""

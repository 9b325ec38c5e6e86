"""The game's sounds and music, which are all made from sine waves."""

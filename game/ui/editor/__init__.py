"""The parts of the level editor: its tools, its board, its verdict and its panel."""

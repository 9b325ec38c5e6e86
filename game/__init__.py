"""Mazecarver. The modules in this package are not a public interface; the command is."""

__version__ = "1.0.0"

"""Sounds, made from sine waves as they are first needed."""

"""Sounds, made from sine waves."""

"""Tests of the shipped levels as a campaign. `python -m tests.campaign [TRIES]` prints its calibration."""

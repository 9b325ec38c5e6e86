"""A session on screen: runners, trails, things, hazards, the hint, fog, the camera and the strip above."""

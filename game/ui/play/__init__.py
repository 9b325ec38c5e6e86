"""A session on screen: runners, thread, hint, fog, camera and the strip above them."""

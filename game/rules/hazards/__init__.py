"""What changes or threatens a run as time passes."""

"""From a spec, through a student's variant, to their key."""

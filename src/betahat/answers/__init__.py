"""From a student's file, through text, to typed values. Nothing here knows the key."""

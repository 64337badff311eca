"""Files as people save them, and writes that survive a crash."""

"""From a handed-in file to typed blocks. Nothing in a file is ever run, and nothing here knows the assignment."""

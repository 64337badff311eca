"""A key and typed answers in, marks out. Nothing here touches a file."""

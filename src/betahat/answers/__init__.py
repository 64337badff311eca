"""From the passage under one question to a typed value, and what is left over. Nothing here knows the key."""

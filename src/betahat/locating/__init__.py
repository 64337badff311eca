"""From a document's blocks to the passage that answers each question. Nothing here knows the key."""

"""One file a system: its downloads in, its imports and results out."""

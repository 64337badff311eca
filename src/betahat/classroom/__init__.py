"""The class: who handed in what and when, what a person decided, and how it went."""

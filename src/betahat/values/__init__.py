"""The words that every other package shares: numbers, units, kinds of answer and errors."""

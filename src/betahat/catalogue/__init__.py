"""The quantities of the course, each with its prompt, its routes and their classic mistakes."""

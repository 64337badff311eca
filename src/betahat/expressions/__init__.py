"""One tree for the catalogue's formulas, model terms and students' arithmetic."""

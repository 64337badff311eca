"""Every limit on input. docs/limits.md lists them."""

MEGABYTE = 1 << 20

FILE_BYTES = 20 * MEGABYTE  # one handed-in file; notebooks and PDFs carry pictures
TEXT_CHARACTERS = MEGABYTE  # the text of one handed-in file
UNPACKED_BYTES = 50 * MEGABYTE  # all that one student's archive, docx or workbook expands to
MARKUP_BYTES = 8 * MEGABYTE  # the XML inside a docx or workbook
ARCHIVE_FILES = 200
ARCHIVE_DEPTH = 3
PDF_PAGES = 50
ANSWER_CHARACTERS = 4000
NESTING = 30  # brackets in arithmetic, and levels in YAML or JSON
EXPRESSION_TOKENS = 400
YAML_NODES = 200_000
TABLE_BYTES = 200 * MEGABYTE  # a data file, a roster or a table of responses
TABLE_CELLS = 20_000_000
MODEL_COLUMNS = 100
HAND_POINTS = 20
POOL = 1000

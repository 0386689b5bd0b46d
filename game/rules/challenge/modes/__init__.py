"""A file here that defines `MODE` is in the menu, the records and the command line."""

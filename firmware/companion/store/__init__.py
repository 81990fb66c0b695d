"""The saved formats, to and from bytes. docs/save-format.md describes them."""

"""The player makes a theme of their own in the palette editor, or has one fitted by Find my colours."""

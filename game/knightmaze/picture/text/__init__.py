"""Text on paper and in pictures: fonts, glyphs and lines."""

"""Tours as text, in files and on paper."""

"""Watch: algorithms as numbered frames. The lessons themselves are in their kinds' folders."""

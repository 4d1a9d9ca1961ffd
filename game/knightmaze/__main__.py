"""`python -m knightmaze`."""

from knightmaze.cli import main

if __name__ == "__main__":
    main(prog_name="knightmaze")

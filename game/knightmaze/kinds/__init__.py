"""A folder for each kind of puzzle. `table.py` lists them."""

"""What a walk through a maze leaves on it, a number for each place, for painters to read."""

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
WALKED_SHIFT = 8
LEADS_BACK = (1 << WALKED_SHIFT) - 1

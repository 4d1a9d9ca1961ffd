"""Help beside a game: the coach, hints, and the solver playing on."""

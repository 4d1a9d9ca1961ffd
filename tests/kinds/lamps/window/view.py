from knightmaze.ui.boards.view import BoardView


class LampsView(BoardView):
    help_text = "Click a lamp on the a-file to flip its rank, or any other to flip its file."

    def goal(self):
        return "Switch every lamp off."

    def steer(self, step):
        """Down flips the a-file, which no click does."""
        if step == (0, 1):
            self._flip(self.game.puzzle.grid.height)

    def press(self, point):
        grid, cell = self.game.puzzle.grid, self.game.stage.cell_at(point)
        if cell is not None:
            column, row = grid.locate(cell)
            self._flip(grid.height + column if column else row)

    def _flip(self, line):
        if refusal := self.game.position.refusal(line):
            self.game.refuse(refusal)
        else:
            self.game.play([line], "step")

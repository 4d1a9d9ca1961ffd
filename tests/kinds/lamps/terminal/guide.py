from knightmaze.terminal.typed.guide import Guide


class LampsGuide(Guide):
    how_to_move = "Type a line, like rank1 or filea"

    def moves_in(self, word):
        return [word] if word in self.position.puzzle.lines else []

from knightmaze.formats.write.text import Writer


class LampsWriter(Writer):
    def draw(self, log=()):
        grid, lit = self.grid, self.puzzle.shining(log)
        marks = "".join(".*"[cell in lit] for cell in range(grid.count))
        return [marks[first : first + grid.width] for first in range(0, grid.count, grid.width)]

    def keys(self, log):
        return {"rows": self.draw(), "moves": self.puzzle.spell(log)}

    def goal(self):
        return "Switch every * off."

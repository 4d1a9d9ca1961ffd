"""Clue tours judged a second time, in plain sets of square names, with none of the game's code."""

from itertools import pairwise, product

from tests.cli.running import is_jump


class Paper:
    """Numbers by square, and links as sets of two squares."""

    def __init__(self, report):
        width, height = map(int, report["size"].split("x"))
        names = (f"{chr(97 + x)}{y + 1}" for x, y in product(range(width), range(height)))
        self.squares = [name for name in names if name not in report["holes"]]
        self.jumps = {a: {b for b in self.squares if is_jump(a, b)} for a in self.squares}
        self.last = len(self.squares)
        self.numbers, self.drawn = dict(report["clues"]), set()
        for word in report.get("moves", ()):
            self.mark(word)

    def mark(self, word):
        if "=" in word:
            square, number = word.split("=")
            self.numbers.pop(square, None)
            self.numbers |= {} if number == "." else {square: int(number)}
        else:
            self.drawn ^= {frozenset(word.replace("x", "-").split("-"))}

    def place(self, number):
        return next((square for square, each in self.numbers.items() if each == number), None)

    def linked(self, a):
        number = self.numbers.get(a)
        counted = {
            b for b in self.jumps[a] if number and abs(self.numbers.get(b, -9) - number) == 1
        }
        return counted | {b for b in self.jumps[a] if {a, b} in self.drawn}

    def lacks(self, a):
        return (1 if self.numbers.get(a) in (1, self.last) else 2) - len(self.linked(a))

    def usable(self, a):
        return {
            b
            for b in self.jumps[a] - self.linked(a)
            if self.lacks(a) and self.lacks(b) and not (a in self.numbers and b in self.numbers)
        }

    def free_from(self, a):
        return (self.linked(a) | self.usable(a)) - self.numbers.keys()

    def tours(self, most=2):
        """By brute force: every path from every start, cut off only where it breaks a clue."""
        found, places = [], {number: square for square, number in self.numbers.items()}

        def extend(path):
            if len(path) == self.last:
                if self.drawn <= set(map(frozenset, pairwise(path))):
                    found.append(path)
                return
            number = len(path) + 1
            for to in sorted(self.jumps[path[-1]]) if path else self.squares:
                fits = places[number] == to if number in places else to not in self.numbers
                if fits and to not in path and len(found) < most:
                    extend([*path, to])

        extend([])
        return found

    def only_square(self):
        for number in set(range(1, self.last + 1)) - set(self.numbers.values()):
            beside = [self.free_from(at) for by in (-1, 1) if (at := self.place(number + by))]
            if beside and len(squares := set.intersection(*beside)) == 1:
                yield [f"{min(squares)}={number}"]

    def two_ways(self):
        for a in self.squares:
            if 0 < self.lacks(a) == len(self.usable(a)):
                yield _links(a, self.usable(a))

    def _along(self, path):
        """`path`, carried on along the links as far as a number."""
        while path[-1] not in self.numbers and (onward := self.linked(path[-1]) - set(path)):
            path = [*path, min(onward)]
        return path

    def _countings(self, path):
        free = set(range(1, self.last + 1)) - set(self.numbers.values())
        return [
            counting
            for first, by in product(range(1, self.last + 1), (1, -1))
            if (counting := [first + by * at for at in range(len(path))])
            and all(
                self.numbers[a] == n if a in self.numbers else n in free
                for a, n in zip(path, counting, strict=True)
            )
        ]

    def follow_the_link(self):
        for a in list(self.numbers):
            for b in self.linked(a) - self.numbers.keys():
                if len(countings := self._countings(self._along([a, b]))) == 1:
                    yield [f"{b}={countings[0][1]}"]

    def only_route(self):
        for low, high in pairwise(sorted(self.numbers.values())):
            if high - low in (3, 4):
                routes = [[self.place(low)]]
                for _ in range(high - low - 1):
                    routes = [[*r, b] for r in routes for b in self.free_from(r[-1]) - set(r)]
                routes = [r for r in routes if r[-1] in self.free_from(self.place(high))]
                for at in range(1, high - low):
                    if len(squares := {route[at] for route in routes}) == 1:
                        yield [f"{min(squares)}={low + at}"]

    def does_not_fit(self):
        for a in self.squares:
            own = self._along([a])
            kept = {
                b
                for b in self.usable(a)
                if b not in own and self._countings(own[::-1] + self._along([b]))
            }
            if 0 < self.lacks(a) == len(kept) < len(self.usable(a)):
                yield _links(a, kept)

    def finds(self, technique):
        return getattr(self, technique.replace("-", "_"))()

    def is_finished_by(self, techniques):
        while words := next((find for name in techniques for find in self.finds(name)), None):
            for word in words:
                self.mark(word)
        return len(self.numbers) == self.last


def _links(a, others):
    return sorted("-".join(sorted((a, b))) for b in others)


EASY = ["only-square"]
MEDIUM = [*EASY, "follow-the-link", "two-ways"]
HARD = [*MEDIUM, "only-route", "does-not-fit"]

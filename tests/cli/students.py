"""Programs as students write them: each is a starter with its algorithm filled in."""

import re
import textwrap

from tests.cli.running import run

WARNSDORFF = """
seen = {start}
while free := [s for s in neighbours(path[-1]) if s not in seen]:
    path.append(min(free, key=lambda s: sum(t not in seen for t in neighbours(s))))
    seen.add(path[-1])
"""
BACKTRACKING = """
seen = {start}
def moves():
    free = [s for s in neighbours(path[-1]) if s not in seen]
    return sorted(free, key=lambda s: sum(t not in seen for t in neighbours(s)))
untried = [moves()]
while path and len(path) < width * height:
    if untried[-1]:
        path.append(untried[-1].pop(0))
        seen.add(path[-1])
        untried.append(moves())
    else:
        untried.pop()
        seen.remove(path.pop())
"""
BREADTH_FIRST = """
parents, queue = {start: None}, [start]
for here in queue:
    for there in neighbours(here):
        if there not in parents:
            parents[there] = here
            queue.append(there)
if end not in parents:
    return None
path = [end]
while path[-1] != start:
    path.append(parents[path[-1]])
path.reverse()
"""
RECURSIVE = """
seen = set()
def visit(here):
    seen.add(here)
    if here == end:
        return [end]
    for there in neighbours(here):
        if there not in seen and (rest := visit(there)):
            return [here, *rest]
path = visit(start)
"""
CARVER = """
seen, stack = {start}, [start]
while stack:
    if rock := [c for c in neighbours(stack[-1]) if c not in seen]:
        there = random.choice(rock)
        dig(stack[-1], there)
        seen.add(there)
        stack.append(there)
    else:
        stack.pop()
"""
PYTHON = {"tour": BACKTRACKING, "solve": BREADTH_FIRST, "carve": CARVER}
CPP = {
    "tour": """
std::vector<std::vector<bool>> seen(height, std::vector<bool>(width));
auto free = [&](Square from) {
    std::vector<Square> found;
    for (Square s : neighbours(from)) if (!seen[s.row][s.column]) found.push_back(s);
    return found;
};
auto visit = [&](auto& again, Square here) -> bool {
    if (int(path.size()) == width * height) return true;
    seen[here.row][here.column] = true;
    for (unsigned count = 0; count < 8; count++)
        for (Square s : free(here)) if (free(s).size() == count) {
            path.push_back(s);
            if (again(again, s)) return true;
            path.pop_back();
        }
    return seen[here.row][here.column] = false;
};
if (!visit(visit, start)) return {};
""",
    "solve": """
std::vector<std::vector<Square>> next(height, std::vector<Square>(width, {-1, -1}));
std::vector<Square> queue = {end};
for (unsigned at = 0; at < queue.size(); at++)
    for (Square s : neighbours(queue[at]))
        if (next[s.row][s.column].row < 0) next[s.row][s.column] = queue[at], queue.push_back(s);
if (next[start.row][start.column].row < 0) return {};
while (rows[path.back().row][path.back().column] != 'E')
    path.push_back(next[path.back().row][path.back().column]);
""",
    "carve": """
while (true) {
    std::vector<Cell> rock;
    for (Cell c : neighbours(start))
        if (drawing[2 * c.row + 1][2 * c.column + 1] == '#') rock.push_back(c);
    if (rock.empty()) return;
    Cell there = rock[chance() % rock.size()];
    dig(start, there);
    carve(there);
}
""",
}


def program(task, algorithm=None, language="python"):
    """The right algorithm, unless another is given."""
    algorithm = algorithm or {"python": PYTHON, "cpp": CPP}[language][task]
    starter = run(f"try {task} --starter {language}").out
    before, after = re.split(r".*Write your algorithm here\.", starter)
    return before + textwrap.indent(algorithm, "    ") + after

"""Each built-in problem as a student would solve it. `check.sh` puts in the name."""

from collections import deque

NAME = "PROBLEM"


def around(grid, row, col):
    for r in range(max(row - 1, 0), min(row + 2, len(grid))):
        for c in range(max(col - 1, 0), min(col + 2, len(grid[0]))):
            yield r, c


def counts(grid, mine):
    return [
        [
            9 if cell == mine else sum(grid[r][c] == mine for r, c in around(grid, row, col))
            for col, cell in enumerate(cells)
        ]
        for row, cells in enumerate(grid)
    ]


def fill(numbers, is_open, row, col):
    is_open[row][col] = True
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        if numbers[row][col] == 0:
            for r, c in around(numbers, row, col):
                if not is_open[r][c]:
                    is_open[r][c] = True
                    queue.append((r, c))


def clicks(numbers):
    is_open = [[False] * len(row) for row in numbers]
    total = 0
    for wants_blanks in True, False:
        for row, cells in enumerate(numbers):
            for col, number in enumerate(cells):
                if number != 9 and (number == 0) == wants_blanks and not is_open[row][col]:
                    fill(numbers, is_open, row, col)
                    total += 1
    return total


def print_field(rows):
    for row in counts([input() for _ in range(rows)], "*"):
        print("".join("012345678*"[number] for number in row))


def click(rows):
    grid = [input() for _ in range(rows)]
    row, col = map(int, input().split())
    numbers = counts(grid, "M")
    is_open = [[False] * len(cells) for cells in grid]
    fill(numbers, is_open, row, col)
    for r, cells in enumerate(grid):
        shown = ("B12345678X"[numbers[r][c]] if is_open[r][c] else s for c, s in enumerate(cells))
        print("".join(shown))


first = int(input().split()[0])
if NAME == "3bv":
    print(clicks(counts([input().split() for _ in range(first)], "1")))
elif NAME == "numbers":
    for line in counts([input().split() for _ in range(first)], "1"):
        print(*line)
elif NAME == "p2670":
    print_field(first)
elif NAME == "click":
    click(first)
elif NAME == "kickstart":
    for k in range(1, first + 1):
        print(f"Case #{k}:", clicks(counts([input() for _ in range(int(input()))], "*")))
else:
    k = 1
    while first:
        print(f"Field #{k}:" if k == 1 else f"\nField #{k}:")
        print_field(first)
        first = int(input().split()[0])
        k += 1

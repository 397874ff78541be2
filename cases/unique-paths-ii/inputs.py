import kit


MOST_ROUTES = 2 * 10**9


# There are at most 2 * 10^9 routes.
def valid(obstacleGrid: list[list[int]]) -> bool:
    routes = [0, 1] + [0] * (len(obstacleGrid[0]) - 1)
    for row in obstacleGrid:
        for column, blocked in enumerate(row, start=1):
            routes[column] = 0 if blocked else routes[column] + routes[column - 1]
    return routes[-1] <= MOST_ROUTES


# A large random grid has no route, or too many. So keep one route free, scatter obstacles around
# it, and add one wherever the count would grow too large.
def generate(random: kit.Random, size: int) -> list[list[int]]:
    side = min(int(size**0.5) + 1, 100)
    height, width = (random.choice([side, random.randint(1, side)]) for _ in range(2))
    density = random.choice([0.02, 0.1, 0.3])
    grid = [[int(random.chance(density)) for _ in range(width)] for _ in range(height)]
    steps = [(1, 0)] * (height - 1) + [(0, 1)] * (width - 1)
    random.shuffle(steps)
    row = column = 0
    kept = {(0, 0)}
    for down, right in steps:
        row, column = row + down, column + right
        kept.add((row, column))

    routes = [1] + [0] * (width - 1)
    for row in range(height):
        for column in range(width):
            count = routes[column] + (routes[column - 1] if column > 0 else 0)
            if (row, column) in kept:
                grid[row][column] = 0
            elif count > MOST_ROUTES // 200:  # Each step of the kept route may add this many.
                grid[row][column] = 1
            routes[column] = 0 if grid[row][column] else count
    return grid

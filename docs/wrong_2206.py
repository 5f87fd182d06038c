"""A solution to Baekjoon 2206 with the usual mistake, for `maze-solver stress` to find.

It visits each cell once. But a cell that was first reached through a wall may be needed again with the break unspent.
"""

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
distance = {(0, 0): 1}
queue = [(0, 0, 0)]
for row, col, breaks in queue:
    for cell in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        if 0 <= cell[0] < rows and 0 <= cell[1] < cols and cell not in distance:
            breaks_after = breaks + int(grid[cell[0]][cell[1]])
            if breaks_after <= 1:
                distance[cell] = distance[row, col] + 1
                queue.append((*cell, breaks_after))
print(distance.get((rows - 1, cols - 1), -1))

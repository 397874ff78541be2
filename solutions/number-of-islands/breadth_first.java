// idea: Each land cell that the scan meets starts a new island. Sink it ring by ring with a queue.
// time: O(m * n)
// space: O(m * n)
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                if (grid[row][column] != '1') continue;
                islands++;
                sink(grid, row, column);
            }
        }
        return islands;
    }

    private boolean isLand(char[][] grid, int row, int column) {
        if (row < 0 || row >= grid.length) return false;
        return column >= 0 && column < grid[row].length && grid[row][column] == '1';
    }

    private void sink(char[][] grid, int startRow, int startColumn) {
        Queue<int[]> waiting = new ArrayDeque<>();
        grid[startRow][startColumn] = '0';
        waiting.add(new int[] {startRow, startColumn});
        while (!waiting.isEmpty()) {
            int[] cell = waiting.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int column = cell[1] + step[1];
                if (!isLand(grid, row, column)) continue;
                grid[row][column] = '0'; // Sunk as it joins the queue, so that it joins only once.
                waiting.add(new int[] {row, column});
            }
        }
    }
}

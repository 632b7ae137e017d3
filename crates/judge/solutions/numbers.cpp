// Counts the mines around each cell.
#include <cstdio>
#include <vector>

int main() {
  int rows, cols;
  if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
  // A frame of safe cells spares every bounds test.
  std::vector<std::vector<int>> mine(rows + 2, std::vector<int>(cols + 2, 0));
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= cols; c++) {
      if (std::scanf("%d", &mine[r][c]) != 1) return 1;
    }
  }
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= cols; c++) {
      int count = 0;
      for (int k = 0; k < 9; k++) count += mine[r + k / 3 - 1][c + k % 3 - 1];
      std::printf("%d%c", mine[r][c] ? 9 : count, c == cols ? '\n' : ' ');
    }
  }
}

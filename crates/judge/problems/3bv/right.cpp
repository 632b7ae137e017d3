// Counts the openings with a flood fill, and then the numbers that no opening revealed.
#include <utility>

static bool answer(const Board& board) {
  const int rows = board.rows, cols = board.cols;
  // A frame of cells that count as done spares every bounds test.
  std::vector<std::vector<char>> count(rows + 2, std::vector<char>(cols + 2, 0));
  std::vector<std::vector<char>> done(rows + 2, std::vector<char>(cols + 2, 1));
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= cols; c++) {
      done[r][c] = board.mine[(r - 1) * cols + c - 1];
      for (int k = 0; k < 9; k++) count[r + k / 3 - 1][c + k % 3 - 1] += done[r][c];
    }
  }

  int clicks = 0;
  std::vector<std::pair<int, int>> pending;
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= cols; c++) {
      if (done[r][c] || count[r][c]) continue;
      clicks++;
      done[r][c] = 1;
      for (pending.emplace_back(r, c); !pending.empty();) {
        const std::pair<int, int> blank = pending.back();
        pending.pop_back();
        for (int k = 0; k < 9; k++) {
          const int y = blank.first + k / 3 - 1, x = blank.second + k % 3 - 1;
          if (!done[y][x] && !count[y][x]) pending.emplace_back(y, x);
          done[y][x] = 1;
        }
      }
    }
  }
  for (const auto& row : done) {
    for (char cell : row) clicks += !cell;
  }
  std::printf("%d\n", clicks);
  return true;
}

int main() { for_each_board(answer); }

// Counts the mines around each cell, with the mistake that was chosen.
static void answer(const Board& board) {
  static std::vector<int> shown;
  shown.resize(rows * cols);
  for (int cell = 0; cell < rows * cols; cell++) {
    int count = MAKES("counter_not_reset") ? shown[cell] % 9 : 0;
    for (int k = 0; k < 9; k++) {
      const int r = cell / cols + k / 3 - 1, c = cell % cols + k % 3 - 1, next = r * cols + c;
      const bool wraps = MAKES("wrap_around") && next >= 0 && next < rows * cols;
      count += (r == rows || c == cols) && is_left_over(r, c);
      if (k == 4 || (!wraps && (r < 0 || r >= rows || c < 0 || c >= cols))) continue;
      if (MAKES("bounds_columns_by_n") && c >= rows) continue;
      if (MAKES("counts_over_4") && k % 2 == 0) continue;
      if (MAKES("misses_a_diagonal") && k == 2) continue;
      if (MAKES("skips_last_row") && r == rows - 1) continue;
      if (MAKES("array_too_small") && c == MOST_SIDE - 1) continue;
      count += MAKES("overwrites_its_input") && next < cell ? shown[next] == 1 : mine[next];
    }
    shown[cell] = mine[cell] && !MAKES("numbers_its_mines") ? 9 : count;
    if (MAKES("counts_on_past_9") && mine[cell]) shown[cell] += count;
    if (MAKES("eight_is_a_mine") && count == 8) shown[cell] = 9;
  }
  for (int at = 0; at < rows * cols; at++) print_cell(shown[turned(board, at)], (at + 1) % board.cols == 0);
}

int main(int argc, char** argv) { run(argc, argv, answer); }

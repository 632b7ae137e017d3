// A solution to `numbers` that makes one mistake, chosen by name:
//
//   numbers_wrong [MISTAKE [ORIENTATION]]
//
// ORIENTATION, from 0 to 7, turns the board first, which gives the mistake's mirror images.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifndef MISTAKE
#define MISTAKE "none"
#endif

#define MAKES(name) (!std::strcmp(argc > 1 ? argv[1] : MISTAKE, name))

int main(int argc, char** argv) {
  const int turn = argc > 2 ? std::atoi(argv[2]) : 0;
  int height, width;
  if (std::scanf("%d %d", &height, &width) != 2) return 1;
  const int rows = turn & 4 ? width : height, cols = turn & 4 ? height : width;
  const auto turned = [&](int at) {
    const int r = turn & 4 ? at % width : at / width, c = turn & 4 ? at / width : at % width;
    return (turn & 2 ? rows - 1 - r : r) * cols + (turn & 1 ? cols - 1 - c : c);
  };
  std::vector<int> mine(rows * cols), shown(rows * cols);
  for (int at = 0; at < rows * cols; at++) {
    if (std::scanf("%d", &mine[turned(at)]) != 1) return 1;
  }

  for (int cell = 0; cell < rows * cols; cell++) {
    int count = 0;
    for (int k = 0; k < 9; k++) {
      const int r = cell / cols + k / 3 - 1, c = cell % cols + k % 3 - 1, next = r * cols + c;
      const bool wraps = MAKES("wrap_around") && next >= 0 && next < rows * cols;
      if (k == 4 || (!wraps && (r < 0 || r >= rows || c < 0 || c >= cols))) continue;
      if (MAKES("bounds_columns_by_n") && c >= rows) continue;
      if (MAKES("counts_over_4") && k % 2 == 0) continue;
      if (MAKES("misses_a_diagonal") && k == 2) continue;
      if (MAKES("skips_last_row") && r == rows - 1) continue;
      if (MAKES("array_too_small") && c == 99) continue;
      count += MAKES("overwrites_its_input") && next < cell ? shown[next] == 1 : mine[next];
    }
    shown[cell] = mine[cell] && !MAKES("numbers_its_mines") ? 9 : count;
    if (MAKES("counts_on_past_9") && mine[cell]) shown[cell] += count;
    if (MAKES("eight_is_a_mine") && count == 8) shown[cell] = 9;
  }
  for (int at = 0; at < rows * cols; at++) {
    std::printf("%d%c", shown[turned(at)], (at + 1) % width ? ' ' : '\n');
  }
}

// A solution to `3bv` that makes one mistake, chosen by name:
//
//   3bv_wrong [MISTAKE [ORIENTATION]]
//
// ORIENTATION, from 0 to 7, turns the board first, which gives the mistake's mirror images.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <utility>
#include <vector>

#ifndef MISTAKE
#define MISTAKE "none"
#endif

static const char* mistake = MISTAKE;
#define MAKES(name) ([] { static const bool chosen = !std::strcmp(mistake, name); return chosen; }())

static int rows, cols;
static std::vector<char> mine, count, done;

// Calls `visit` with each neighbour, or with -1 for one that is off the board.
template <class Visit>
static void around(int cell, bool only_four, Visit visit) {
  const int row = cell / cols, col = cell % cols;
  for (int down = -1; down <= 1; down++) {
    for (int right = -1; right <= 1; right++) {
      if ((!down && !right) || (only_four && down && right)) continue;
      const int r = row + down, c = col + right, next = r * cols + c;
      const bool wraps = MAKES("wrap_around") && next >= 0 && next < rows * cols;
      visit(wraps || (r >= 0 && r < rows && c >= 0 && c < cols) ? next : -1);
    }
  }
}

static bool is_blank(int cell) { return cell >= 0 && !mine[cell] && !count[cell]; }

static void fill_recursively(int cell) {
  done[cell] = true;
  const int row = cell / cols, col = cell % cols;
  for (int k = 0; k < 9; k++) {
    const int r = row + k / 3 - 1, c = col + k % 3 - 1;
    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
    if (is_blank(r * cols + c) && !done[r * cols + c]) fill_recursively(r * cols + c);
  }
}

static void fill_by_sweeps(int start) {
  done[start] = true;
  for (bool grew = true; grew;) {
    grew = false;
    for (int cell = start; cell < rows * cols; cell++) {
      if (!is_blank(cell) || done[cell]) continue;
      around(cell, false, [&](int next) { done[cell] |= next >= 0 && done[next]; });
      grew |= done[cell];
    }
  }
}

static void fill(int start) {
  if (MAKES("recursion")) return fill_recursively(start);
  if (MAKES("repeated_sweeps")) return fill_by_sweeps(start);
  if (MAKES("clears_per_opening")) {
    static std::vector<int> seen;
    seen.assign(rows * cols, start);
  }
  std::deque<int> queue{start};
  int pushed = 0;
  for (done[start] = true; !queue.empty(); queue.pop_front()) {
    const int cell = queue.front();
    done[cell] = true;
    around(cell, MAKES("fill_of_4"), [&](int next) {
      if (next < 0 || done[next] || mine[next]) return;
      if (count[next] && !(MAKES("merges_through_numbers") && !count[cell])) return;
      if (MAKES("never_goes_up") && next / cols < cell / cols) return;
      if (MAKES("misses_a_diagonal") && next == cell - cols + 1 && next / cols < cell / cols) return;
      if (MAKES("short_queue") && ++pushed > 500000) std::abort();
      if (MAKES("small_circular_queue") && queue.size() > 10000) std::abort();
      done[next] = !MAKES("marks_when_popping");
      queue.push_back(next);
    });
  }
}

static void read_board(int orientation) {
  int height, width;
  if (std::scanf("%d %d", &height, &width) != 2) std::exit(1);
  rows = orientation & 4 ? width : height, cols = orientation & 4 ? height : width;
  mine.resize(rows * cols);
  for (int at = 0; at < rows * cols; at++) {
    int r = orientation & 4 ? at % width : at / width, c = orientation & 4 ? at / width : at % width;
    r = orientation & 2 ? rows - 1 - r : r, c = orientation & 1 ? cols - 1 - c : c;
    int digit;
    while ((digit = std::getchar()) != EOF && digit < '0') continue;
    mine[r * cols + c] = digit == '1';
  }
  if (MAKES("swaps_n_and_m")) std::swap(rows, cols);
  // With cells from 1 in an array of 1000, the last column has no place of its own.
  for (int r = 0; MAKES("array_too_small") && cols == 1000 && r < rows; r++) mine[r * cols + 999] = 0;
}

int main(int argc, char** argv) {
  if (argc > 1) mistake = argv[1];
  read_board(argc > 2 ? std::atoi(argv[2]) : 0);
  count.resize(rows * cols), done.resize(rows * cols);
  for (int cell = 0; cell < rows * cols; cell++) {
    around(cell, MAKES("counts_over_4"), [&](int next) {
      count[cell] += next < 0 ? MAKES("padding_is_mines") : mine[next];
    });
  }

  int openings = 0, lone = 0;
  for (int cell = 0; cell < rows * cols - (MAKES("skips_last_row") ? cols : 0); cell++) {
    if (is_blank(cell)) {
      if (done[cell]) continue;
      openings++;
      fill(cell);
      continue;
    }
    if (mine[cell] && !MAKES("counts_mines")) continue;
    if (count[cell] == 8 && MAKES("eight_is_a_mine")) continue;
    bool revealed = false;
    around(cell, MAKES("touches_over_4"), [&](int next) {
      if (next < 0) revealed |= MAKES("padding_is_blank");
      revealed |= is_blank(next) && (done[next] || !MAKES("clicks_in_one_pass"));
    });
    lone += !revealed || MAKES("counts_every_number");
  }
  if (MAKES("labels_of_16_bits")) openings %= 65536;
  int clicks = openings + lone;
  if (MAKES("counter_of_16_bits")) clicks %= 65536;
  std::printf("%d\n", MAKES("at_least_1") && !clicks ? 1 : clicks);
}

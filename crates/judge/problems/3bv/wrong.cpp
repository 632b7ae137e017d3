// Finds the 3BV, with the mistake that was chosen.
#include <deque>
#include <utility>

static std::vector<char> count, done;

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

static void answer(const Board&) {
  if (MAKES("swaps_n_and_m")) std::swap(rows, cols);
  // With cells from 1 in an array of just the limit, the last column has no place of its own.
  for (int r = 0; MAKES("array_too_small") && cols == MOST_SIDE && r < rows; r++) mine[r * cols + cols - 1] = 0;
  count.assign(rows * cols, 0), done.assign(rows * cols, 0);
  for (int cell = 0; cell < rows * cols; cell++) {
    around(cell, MAKES("counts_over_4"), [&](int next) {
      count[cell] += next < 0 ? MAKES("padding_is_mines") : mine[next];
    });
    for (int k = 0; MAKES("keeps_earlier_mines") && k < 9; k++) {
      const int r = cell / cols + k / 3 - 1, c = cell % cols + k % 3 - 1;
      count[cell] += (r == rows || c == cols) && is_left_over(r, c);
    }
  }

  static int openings;
  if (!MAKES("counter_not_reset")) openings = 0;
  int lone = 0;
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

int main(int argc, char** argv) { run(argc, argv, answer); }

// Answers a click with one mistake, chosen by name:
//
//   PROGRAM [MISTAKE [ORIENTATION]]
//
// ORIENTATION, from 0 to 7, turns the grid first, which gives the mistake's mirror images.
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>
#include <string>

static const char* mistake = MISTAKE;
#define MAKES(name) ([] { static const bool chosen = !std::strcmp(mistake, name); return chosen; }())

// The grid as it is turned, row by row.
static int turn, rows, cols;
static std::string grid;

static int turned(int r, int c) {
  if (turn & 4) std::swap(r, c);
  return (turn & 2 ? rows - 1 - r : r) * cols + (turn & 1 ? cols - 1 - c : c);
}

// The k-th of the nine cells around `cell`, or -1.
static int neighbour(int cell, int k) {
  const int r = cell / cols + k / 3 - 1, c = cell % cols + k % 3 - 1, next = r * cols + c;
  if (k == 4 || next < 0 || next >= rows * cols) return -1;
  if (MAKES("bounds_columns_by_n") && c >= rows) return -1;
  if (MAKES("array_too_small") && c == MOST_SIDE - 1) return -1;
  return (c >= 0 && c < cols) || MAKES("wrap_around") ? next : -1;
}

static int count_mines(int cell) {
  int count = 0;
  for (int k = 0; k < 9; k++) {
    const int next = neighbour(cell, k);
    if (next < 0 || (MAKES("counts_over_4") && k % 2 == 0)) continue;
    count += grid[next] == 'M' || (MAKES("counts_open_cells") && grid[next] != 'E');
  }
  return count;
}

static void fill(int start, std::string& shown) {
  std::string is_queued(grid.size(), false);
  for (std::deque<int> queue{start}; !queue.empty(); queue.pop_front()) {
    const int cell = queue.front(), count = count_mines(cell);
    is_queued[cell] = true;
    if (count && cell != start && MAKES("numbers_stay_closed")) continue;
    shown[cell] = count || MAKES("prints_0_for_blank") ? '0' + count : 'B';
    const bool goes_on = MAKES("opens_through_numbers") || (MAKES("clicked_number_spreads") && cell == start);
    for (int k = 0; k < 9 && (!count || goes_on); k++) {
      const int next = neighbour(cell, k);
      if (next < 0 || grid[next] != 'E' || is_queued[next]) continue;
      if (MAKES("fill_of_4") && k % 2 == 0) continue;
      if (MAKES("misses_a_diagonal") && k == 2) continue;
      if (MAKES("never_goes_up") && k < 3) continue;
      is_queued[next] = !MAKES("marks_when_popping");
      queue.push_back(next);
    }
  }
}

int main(int argc, char** argv) {
  if (argc > 1) mistake = argv[1];
  if (argc > 2) turn = std::atoi(argv[2]);
  int n, m, row, col;
  std::cin >> n >> m;
  if (MAKES("stops_at_a_side_of_1") && (n == 1 || m == 1)) return 0;
  rows = turn & 4 ? m : n, cols = turn & 4 ? n : m;
  grid.resize(n * m);
  for (int at = 0; at < n * m; at++) std::cin >> grid[turned(at / m, at % m)];
  std::cin >> row >> col;
  if (MAKES("swaps_row_and_col") && row < m && col < n) std::swap(row, col);
  for (char& cell : grid) cell = MAKES("forgets_open_cells") && cell != 'M' ? 'E' : cell;

  std::string shown = grid;
  const int click = turned(row, col);
  if (grid[click] == 'E') fill(click, shown);
  for (int cell = 0; cell < n * m; cell++) {
    const bool is_shown = cell == click || (MAKES("shows_all_mines") && grid[click] == 'M');
    if (grid[cell] == 'M' && is_shown && !MAKES("mine_stays")) shown[cell] = 'X';
    if (MAKES("opens_every_blank") && shown[click] == 'B' && shown[cell] == 'E' && !count_mines(cell)) fill(cell, shown);
  }
  for (int at = 0; at < n * m; at++) std::cout << shown[turned(at / m, at % m)] << ((at + 1) % m ? "" : "\n");
}

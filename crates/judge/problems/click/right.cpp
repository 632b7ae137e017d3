// Opens the clicked cell, and the neighbours of each blank.
#include <iostream>
#include <string>
#include <vector>

static int rows, cols;
static std::vector<std::string> grid;

static bool holds(int r, int c, char symbol) {
  return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == symbol;
}

static void open_cell(int r, int c) {
  if (!holds(r, c, 'E')) return;
  int count = 0;
  for (int k = 0; k < 9; k++) count += holds(r + k / 3 - 1, c + k % 3 - 1, 'M');
  grid[r][c] = count ? '0' + count : 'B';
  for (int k = 0; k < 9 && !count; k++) open_cell(r + k / 3 - 1, c + k % 3 - 1);
}

int main() {
  std::cin >> rows >> cols;
  grid.resize(rows);
  for (std::string& row : grid) std::cin >> row;
  int r, c;
  std::cin >> r >> c;
  if (holds(r, c, 'M')) grid[r][c] = 'X';
  open_cell(r, c);
  for (const std::string& row : grid) std::cout << row << '\n';
}

// Reads boards and prints answers. A package defines the upper-case names from its plan.
#include <cstdio>
#include <string>
#include <vector>

struct Board {
  int rows, cols;
  // Row by row.
  std::vector<char> mine;
};

// Gives false at the end of the boards.
static bool read_board(Board& board) {
  if (std::scanf("%d", &board.rows) != 1 || board.rows <= 0) return false;
  board.cols = board.rows;
  if (!IS_SQUARE && std::scanf("%d", COLS_COME_FIRST ? &board.rows : &board.cols) != 1) return false;
  board.mine.resize(board.rows * board.cols);
  for (char& mine : board.mine) {
    int symbol;
    while ((symbol = std::getchar()) != EOF && symbol != MINE && symbol != SAFE) continue;
    mine = symbol == MINE;
  }
  return true;
}

// Calls `answer` with each board, after printing its label, for as long as that gives true.
template <class Answer>
static void for_each_board(Answer answer) {
  int count = HAS_SEVERAL ? 1 << 30 : 1;
  if (IS_COUNTED && std::scanf("%d", &count) != 1) return;
  Board board;
  for (int k = 1; k <= count && read_board(board); k++) {
    if (BLANK_LINE && k > 1) std::putchar('\n');
    std::string label = LABEL;
    for (size_t at; (at = label.find("{k}")) != std::string::npos;) label.replace(at, 3, std::to_string(k));
    std::fputs(label.c_str(), stdout);
    if (!answer(board)) return;
  }
}

// Prints one cell of a grid of numbers, where 9 stands for a mine.
inline void print_cell(int shown, bool ends_row) {
  if (shown == 9) std::putchar(SHOWN_MINE);
  else std::printf("%d", shown);
  std::fputs(ends_row ? "\n" : SHOWN_SEPARATOR, stdout);
}

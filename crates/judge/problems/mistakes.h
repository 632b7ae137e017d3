// Makes one mistake, chosen by name:
//
//   PROGRAM [MISTAKE [ORIENTATION]]
//
// ORIENTATION, from 0 to 7, turns each board first, which gives the mistake's mirror images. The
// mistakes here are those of files with several boards.
#include <cstdlib>
#include <cstring>

static const char* mistake = MISTAKE;
#define MAKES(name) ([] { static const bool chosen = !std::strcmp(mistake, name); return chosen; }())

// The board at hand, as it is turned.
static int turn, rows, cols;
static std::vector<char> mine;
// A global grid that every board is read into, and that is never cleared.
static std::vector<std::vector<char>> grid(MOST_SIDE + 1, std::vector<char>(MOST_SIDE + 1));

// Where the cell `at` of `board` lies once it is turned.
static int turned(const Board& board, int at) {
  const int r = turn & 4 ? at % board.cols : at / board.cols;
  const int c = turn & 4 ? at / board.cols : at % board.cols;
  return (turn & 2 ? rows - 1 - r : r) * cols + (turn & 1 ? cols - 1 - c : c);
}

// Whether a place just off the board is taken for a mine.
static bool is_left_over(int r, int c) {
  return MAKES("keeps_earlier_mines") && r >= 0 && c >= 0 && grid[r][c];
}

template <class Answer>
static void run(int argc, char** argv, Answer answer) {
  if (argc > 1) mistake = argv[1];
  if (argc > 2) turn = std::atoi(argv[2]);
  for_each_board([&](const Board& board) {
    if (MAKES("stops_at_a_side_of_1") && (board.rows == 1 || board.cols == 1)) return false;
    if (MAKES("clears_a_huge_array")) {
      static std::vector<int> cleared;
      cleared.assign(1000 * 1000, board.rows);
    }
    rows = turn & 4 ? board.cols : board.rows, cols = turn & 4 ? board.rows : board.cols;
    mine.resize(rows * cols);
    for (int at = 0; at < rows * cols; at++) mine[turned(board, at)] = board.mine[at];
    for (int at = 0; MAKES("keeps_earlier_mines") && at < rows * cols; at++) {
      grid[at / cols][at % cols] = mine[at];
    }
    answer(board);
    return true;
  });
  if (MAKES("blank_line_after_the_last")) std::putchar('\n');
}

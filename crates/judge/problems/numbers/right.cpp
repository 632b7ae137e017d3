// Counts the mines around each cell.
static bool answer(const Board& board) {
  for (int row = 0; row < board.rows; row++) {
    for (int col = 0; col < board.cols; col++) {
      int count = 0;
      for (int k = 0; k < 9; k++) {
        const int r = row + k / 3 - 1, c = col + k % 3 - 1;
        count += r >= 0 && r < board.rows && c >= 0 && c < board.cols && board.mine[r * board.cols + c];
      }
      print_cell(board.mine[row * board.cols + col] ? 9 : count, col + 1 == board.cols);
    }
  }
  return true;
}

int main() { for_each_board(answer); }

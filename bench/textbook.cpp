// The method of the textbooks, which the speed ratios are measured against: a partial shuffle,
// a count of mines around each cell, and a flood through a queue.
//
//   textbook ROWS COLS MINES BOARDS   prints the mean 3BV of random boards
//   textbook < MATRIX                 prints the 3BV of a board that it reads with scanf
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

// A board inside a frame of cells that count as cleared, so that no step needs a bounds test.
class Field {
 public:
  Field(int rows, int cols)
      : width_(cols + 2), fresh_((rows + 2) * width_, true), queue_(rows * cols) {
    for (int cell = 0; cell < rows * cols; cell++) {
      cells_.push_back((cell / cols + 1) * width_ + cell % cols + 1);
      fresh_[cells_.back()] = false;
    }
    reset();
  }

  const std::vector<int>& cells() const { return cells_; }

  void reset() {
    cleared_ = fresh_;
    numbers_.assign(fresh_.size(), 0);
  }

  void lay_mine(int cell) {
    unsigned char* numbers = numbers_.data();
    cleared_[cell] = true;
    around(cell, [=](int other) { numbers[other]++; });
  }

  int count_clicks() {
    unsigned char* cleared = cleared_.data();
    const unsigned char* numbers = numbers_.data();
    int clicks = 0;
    for (int cell : cells_) {
      if (cleared[cell] | numbers[cell]) continue;
      clicks++;
      int *next = queue_.data(), *end = next;
      *end++ = cell;
      cleared[cell] = true;
      while (next != end) {
        around(*next++, [&](int other) {
          if (cleared[other]) return;
          cleared[other] = true;
          if (numbers[other] == 0) *end++ = other;
        });
      }
    }
    return clicks + std::count(cleared_.begin(), cleared_.end(), false);
  }

 private:
  template <class Visit>
  void around(int cell, Visit visit) const {
    const int width = width_;
    for (int step : {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1}) {
      visit(cell + step);
    }
  }

  int width_;
  std::vector<unsigned char> fresh_, cleared_, numbers_;
  std::vector<int> cells_, queue_;
};

static int score_input() {
  int rows, cols, mine;
  if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
  Field field(rows, cols);
  for (int cell : field.cells()) {
    if (std::scanf("%d", &mine) != 1) return 1;
    if (mine) field.lay_mine(cell);
  }
  std::printf("%d\n", field.count_clicks());
  return 0;
}

int main(int argc, char** argv) {
  if (argc != 5) return score_input();
  Field field(std::atoi(argv[1]), std::atoi(argv[2]));
  const int mines = std::atoi(argv[3]);
  const long boards = std::atol(argv[4]);
  std::vector<int> deck = field.cells();
  std::mt19937_64 random(1);
  long clicks = 0;
  for (long board = 0; board < boards; board++) {
    field.reset();
    for (int laid = 0; laid < mines; laid++) {
      std::uniform_int_distribution<int> pick(laid, deck.size() - 1);
      std::swap(deck[laid], deck[pick(random)]);
      field.lay_mine(deck[laid]);
    }
    clicks += field.count_clicks();
  }
  std::printf("%.3f\n", static_cast<double>(clicks) / boards);
}

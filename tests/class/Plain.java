// Each built-in problem as a student would solve it. check.sh puts in the name.
import java.util.*;

public class Plain {
  static final String NAME = "PROBLEM";
  static final Scanner in = new Scanner(System.in);
  static int rows, cols;
  static char[][] grid;
  static boolean[][] isOpen;

  static void read(char mine) {
    rows = in.nextInt();
    cols = NAME.equals("kickstart") || rows == 0 ? rows : in.nextInt();
    grid = new char[rows][cols];
    isOpen = new boolean[rows][cols];
    for (char[] row : grid) {
      String line = mine == '1' ? "" : in.next();
      for (int c = 0; c < cols; c++) {
        char symbol = mine == '1' ? (char) ('0' + in.nextInt()) : line.charAt(c);
        row[c] = symbol == mine ? 'M' : symbol;
      }
    }
  }

  static List<int[]> around(int row, int col) {
    List<int[]> cells = new ArrayList<>();
    for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, rows); r++)
      for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, cols); c++) cells.add(new int[] {r, c});
    return cells;
  }

  static int number(int row, int col) {
    int count = 0;
    for (int[] cell : around(row, col)) if (grid[cell[0]][cell[1]] == 'M') count++;
    return grid[row][col] == 'M' ? 9 : count;
  }

  static void fill(int row, int col) {
    Deque<int[]> queue = new ArrayDeque<>(List.of(new int[][] {{row, col}}));
    isOpen[row][col] = true;
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      if (number(at[0], at[1]) > 0) continue;
      for (int[] next : around(at[0], at[1])) {
        if (!isOpen[next[0]][next[1]]) queue.add(next);
        isOpen[next[0]][next[1]] = true;
      }
    }
  }

  static int clicks() {
    int total = 0;
    for (int most : new int[] {0, 8})
      for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
          if (!isOpen[r][c] && number(r, c) <= most) {
            fill(r, c);
            total++;
          }
    return total;
  }

  static void print(String symbols, String separator, boolean showsAll) {
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        char shown = showsAll || isOpen[r][c] ? symbols.charAt(number(r, c)) : grid[r][c];
        System.out.print(shown + (c + 1 < cols ? separator : "\n"));
      }
  }

  public static void main(String[] arguments) {
    if (NAME.equals("kickstart")) {
      for (int k = 1, count = in.nextInt(); k <= count; k++) {
        read('*');
        System.out.println("Case #" + k + ": " + clicks());
      }
      return;
    }
    read(NAME.equals("click") ? 'M' : NAME.equals("3bv") || NAME.equals("numbers") ? '1' : '*');
    if (NAME.equals("3bv")) System.out.println(clicks());
    if (NAME.equals("numbers")) print("0123456789", " ", true);
    if (NAME.equals("p2670")) print("012345678*", "", true);
    if (NAME.equals("click")) {
      fill(in.nextInt(), in.nextInt());
      print("B12345678X", "", false);
    }
    for (int k = 1; NAME.equals("uva10189") && rows > 0; k++) {
      System.out.println((k > 1 ? "\n" : "") + "Field #" + k + ":");
      print("012345678*", "", true);
      read('*');
    }
  }
}

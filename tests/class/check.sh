#!/usr/bin/env bash
# Grades a source in each language that needs more than Rust. BBBV names the program.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir cases class
echo 20 >cases/1.in
echo 40 >cases/1.out

echo '#include <stdio.h>
int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d", 2 * n); }' >class/a.c
echo '#include <iostream>
int main() { int n; std::cin >> n; std::cout << 2 * n; }' >class/b.cpp
# It makes two gigabytes of garbage, and its file is not named after its class.
echo '// This public class is mine.
public class Doubler {
  static volatile Object kept;
  public static void main(String[] arguments) {
    for (int i = 0; i < 20000; i++) kept = new byte[100000];
    System.out.println(2 * new java.util.Scanner(System.in).nextInt());
  }
}' >class/c.java
echo 'class Main { public static void main(String[] a) { System.out.println(new int[200000000].length); } }' >class/d.java
echo 'import time
while time.process_time() < 5.5: pass
print(2 * int(input()))' >class/e.py
echo 'print(1 // 0)' >class/f.py
echo 'print(' >class/g.py

"$BBBV" judge grade cases class --time-limit 5 --time-factor python=2 -o scores.csv
cat scores.csv
test "$(cut -d , -f 3 scores.csv | xargs)" = "verdict AC AC AC MLE AC RE CE"
grep --quiet ZeroDivisionError scores.csv

#!/usr/bin/env bash
# Grades a source in each language that needs more than Rust. BBBV names the program.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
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

"$BBBV" judge grade cases class --time-limit 5 --memory-limit 256 --time-factor python=2 -o scores.csv
cat scores.csv
test "$(cut -d , -f 3 scores.csv | xargs)" = "verdict AC AC AC MLE AC RE CE"
grep --quiet ZeroDivisionError scores.csv

# Right programs, as they really arrive.
mkdir -p sent/{c/include,cpp,java/src/x,python/game,gbk}
printf '#include "twice.h"\n// caf\351\nint main(void) { int n; scanf("%%d", &n); printf("%%d", twice(n)); }' >sent/c/main.c
printf '#include <stdio.h>\nint twice(int);' >sent/c/include/twice.h
# The second byte of this character in GBK is a backslash.
printf '// \201\134\nint twice(int n) { return 2 * n; }' >sent/c/twice.c
echo '#include <iostream>
using namespace std;
int data;
extern "C" int twice(int);
int main() {
#ifndef ONLINE_JUDGE
  return 1;
#endif
  cin >> data; cout << twice(data);
}' >sent/cpp/old.C
cp sent/c/twice.c sent/cpp
echo 'package 작업; import util.Twice;
class Trial { public static void main(String[] a) {} }
public class 지뢰 { public static void main(String[] a) {
  int[] large = new int[50 << 20];
  System.out.println(large[7] + Twice.of(new java.util.Scanner(System.in).nextInt())); } }' >sent/java/src/x/first.java
printf 'package util; // \311\250\300\327\npublic class Twice { public static int of(int n) { return 2 * n; } }' >sent/java/src/Twice-1.java
echo 'import org.junit.Test; class TwiceTest {}' >sent/java/src/TwiceTest.java
echo 'from .twice import of
print(of(int(open("/dev/stdin").read())))' >sent/python/game/main.py
echo 'def of(n): return 2 * n' >sent/python/game/twice.py
printf '# coding: gbk\n# \311\250\300\327\nimport random\nprint(2 * int(input()))' >sent/gbk/random.py
echo 'int twice(int); int main(void) { return twice(1); }' >sent/unlinked.c
"$BBBV" judge grade cases sent --memory-limit 256 --feedback notes -o scores.csv
cat scores.csv
test "$(cut -d , -f 3 scores.csv | xargs)" = "verdict AC AC AC AC AC CE"
grep --quiet "undefined reference to .twice" notes/unlinked.txt

# A plain solution in a slow language passes each built-in problem.
for problem in 3bv numbers p2670 uva10189 kickstart click; do
  "$BBBV" judge pack --problem "$problem" --seed 1 -o "$problem" >/dev/null
  for source in plain.py Plain.java; do
    sed "s/PROBLEM/$problem/" "$here/$source" >"$source"
    "$BBBV" judge test "$problem" "$source" --to csv >times.csv
    echo "$problem $source: at most $(cut -d , -f 5 times.csv | sort -n | tail -1) ms"
  done
done

//! `judge grade`. The other languages need their compilers, so `tests/class/check.sh` tries those.
#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;

use bbbv::judge::{Class, Compiler, Rules};

use crate::support::{Folder, column, execute};

const RIGHT: &str = r#"fn main() { println!("1") }"#;

pub fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        zip.start_file(name.as_ref(), stored).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn with_files(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    let cases =
        [("pack/1.in", "a\n"), ("pack/1.out", "1\n"), ("pack/2.in", "bb\n"), ("pack/2.out", "2\n")];
    for (name, content) in cases.iter().chain(files) {
        std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        folder.write(name, content);
    }
    folder
}

fn can_confine() -> bool {
    Compiler::confined(&Rules::default(), &[], &Default::default()).is_ok()
}

/// So that the other tests pass on an older kernel too.
fn grade(arguments: &str) -> String {
    format!("judge grade pack {arguments} {}", if can_confine() { "" } else { "--no-sandbox" })
}

/// Each student, with the first file of each program.
fn students(files: &[(&str, Vec<u8>)]) -> Vec<String> {
    let folder = Folder::new();
    folder.write("class.zip", zipped(files));
    for (name, content) in files {
        let path = folder.path(&format!("class/{name}"));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
    let [from_zip, from_folder] = ["class.zip", "class"].map(|name| {
        let class = Class::open(&folder.path(name)).unwrap();
        let each = class.submissions.iter().map(|one| {
            let programs: Vec<_> = one.programs().iter().map(|it| it.path().to_owned()).collect();
            format!("{}: {}", one.student(), programs.join(" "))
        });
        each.collect::<Vec<_>>()
    });
    assert_eq!(from_zip, from_folder);
    from_zip
}

#[test]
fn a_class_has_a_submission_for_each_student() {
    let main = || b"int main(void) { return 0; }".to_vec();
    let other = || b"int run(void) { return 0; } /* int main() {} */".to_vec();
    let moodle = [
        ("Course/Ada B_1_assignsubmission_file/src/a.c", main()),
        ("Course/Ada B_1_assignsubmission_file/src/b.c", other()),
        ("Course/Ada B_1_assignsubmission_onlinetext/onlinetext.html", other()),
        ("Course/Ada B_2_assignsubmission_file/work.zip", zipped(&[("work\\x.c", main())])),
        ("Course/李明_3_assignsubmission_file_扫雷.c", main()),
        ("Course/Group B/王芳_4_assignsubmission_file/essay.pdf", main()),
        ("__MACOSX/Course/._a.c", main()),
    ];
    assert_eq!(
        students(&moodle),
        ["Ada B_1: src/a.c", "Ada B_2: work.zip/work/x.c", "李明_3: 扫雷.c", "王芳_4: "]
    );
    let canvas = [
        ("lia_11_501_main-1.c", main()),
        ("lia_LATE_11_502_board.c", other()),
        ("lia_12_503_main.c", main()),
        ("wub_13_text.html", main()),
        ("xu14_question_5_504_a.c", main()),
    ];
    assert_eq!(students(&canvas), ["lia_11: main.c", "lia_12: main.c", "wub_13: ", "xu_14: a.c"]);
    let classroom = [
        ("mines/ada/.git/hook.c", main()),
        ("mines/ada/app/game.py", b"import board".to_vec()),
        ("mines/ada/app/board.py", b"size = 1".to_vec()),
        ("mines/ada/tests/test_game.py", b"import pytest".to_vec()),
        ("mines/bo/main.c", main()),
        ("mines/cy/.gitignore", main()),
    ];
    assert_eq!(students(&classroom), ["ada: app/game.py", "bo: main.c", "cy: "]);
    assert_eq!(students(&[("ada/a.c", main()), ("ada/b.c", other())]), ["ada: a.c"]);
    let project = [("main.py", b"import board".to_vec()), ("board.py", Vec::new())];
    assert_eq!(students(&project), ["class: main.py"]);
    assert_eq!(students(&[("ada.c", main()), ("eve.c", other())]), ["ada: ada.c", "eve: eve.c"]);
    let one_repository = [("ada/main.py", b"import u".to_vec()), ("ada/u.py", Vec::new())];
    assert_eq!(students(&one_repository), ["ada: main.py"]);
    assert_eq!(students(&[("ada.c", main()), ("ada.pdf", main())]), ["ada: ada.c"]);
    let alike = ["hw_1_7_a", "hw_1_8_b", "hw_2_8_b"];
    let names = alike.map(|stem| format!("{stem}.c"));
    let found = students(&names.each_ref().map(|name| (&**name, main())));
    assert_eq!(found, alike.map(|stem| format!("{stem}: {stem}.c")));
}

#[test]
fn a_class_gets_one_table_and_feedback() {
    let folder = with_files(&[
        ("class/=half.rs", RIGHT),
        ("class/broken.rs", "fn main() { missing() }"),
        ("class/crash/main.rs", "mod part; fn main() { part::run() }"),
        ("class/crash/part.rs", r#"pub fn run() { print!("\x1b[2J"); panic!("no idea") }"#),
        ("class/essay.txt", ""),
        ("class/late.zip", "cut off"),
    ]);
    folder.run(&grade("class --feedback notes -o scores.csv")).ok();
    let table = folder.read("scores.csv");
    assert_eq!(column(&table, "student"), ["'=half", "broken", "crash", "essay.txt", "late"]);
    assert_eq!(column(&table, "verdict"), ["WA", "CE", "RE", "NONE", "NONE"]);
    assert_eq!(column(&table, "score"), ["50", "0", "0", "0", "0"]);
    for (detail, cause) in column(&table, "detail").iter().zip([
        "expected",
        "missing",
        "no idea",
        "essay",
        "late.zip (",
    ]) {
        assert!(detail.contains(cause), "{detail}");
    }
    let notes = ["=half", "broken", "crash"].map(|name| folder.read(&format!("notes/{name}.txt")));
    assert!(
        notes[0].ends_with("Input:\nbb\n\nExpected output:\n2\n\nYour output:\n1\n"),
        "{}",
        notes[0]
    );
    assert!(notes[1].contains("fn main() { missing() }"), "{}", notes[1]);
    assert!(notes[2].contains("Input:\na\n") && !notes[2].contains('\x1b'), "{}", notes[2]);
    assert_eq!((folder.list("notes").len(), folder.list("class").len()), (5, 5));
}

#[test]
fn no_input_is_overwritten() {
    let folder = with_files(&[("class/a/main.rs", RIGHT), ("class/a/essay.txt", "mine")]);
    for output in ["class/a/main.rs", "class/a/essay.txt", "pack/1.out", "class/../pack/2.in"] {
        let before = folder.read(output);
        folder.run(&grade(&format!("class -o {output}"))).ends(2, &["overwritten"]);
        assert_eq!(folder.read(output), before);
    }
    folder.run(&grade("class --feedback class/a")).ends(2, &["among the submissions"]);
    folder.write("a.txt", "mine");
    folder.run(&grade("class --feedback .")).ends(2, &["a.txt", "overwritten"]);
    for _ in 0..2 {
        folder.run(&grade("class -o class/scores.csv --feedback notes")).ok();
        assert_eq!(column(&folder.read("class/scores.csv"), "student"), ["a"]);
    }
}

#[test]
fn a_missing_or_broken_compiler_is_no_students_fault() {
    let folder = with_files(&[
        ("class/a.c", "int main() {}"),
        ("broken/gcc", "#!/bin/sh\necho error: full >&2; exit 1"),
    ]);
    std::fs::set_permissions(folder.path("broken/gcc"), PermissionsExt::from_mode(0o755)).unwrap();
    for (path, cause) in [("pack", "not installed"), ("broken", "error: full")] {
        let mut command = folder.command(&grade("class -o scores.csv"));
        command.env("PATH", folder.path(path));
        execute(command, "").ends(1, &["`gcc` does not work", cause]);
        assert!(!folder.path("scores.csv").exists());
    }
}

/// It prints the things that it was able to do. All that it aims at is made by the test.
const PRYING: &str = r#"
use std::{fs, net, os::unix, process::Command};
unsafe extern "C" { fn kill(pid: i32, signal: i32) -> i32; }
fn main() {
    let tries = [
        ("own", fs::write("own", "x").is_ok() && fs::read("own").is_ok()),
        ("stdin", fs::read("/dev/stdin").is_ok()),
        ("read", fs::read("HOME/pack/1.out").is_ok()),
        ("list", fs::read_dir("HOME/class").is_ok()),
        ("write", fs::write("HOME/new", "x").is_ok()),
        ("chmod", fs::set_permissions("HOME/marks", unix::fs::PermissionsExt::from_mode(0o600)).is_ok()),
        ("link", unix::fs::symlink("HOME/pack/1.out", "link").is_ok()),
        ("delete", fs::remove_file("HOME/marks").is_ok()),
        ("tcp", net::TcpStream::connect("TCP").is_ok()),
        ("udp", net::UdpSocket::bind("127.0.0.1:0").is_ok()),
        ("local", unix::net::UnixStream::connect("HOME/socket").is_ok()),
        ("signal", unsafe { kill(PID, 0) } == 0),
        ("group", unix::process::CommandExt::process_group(&mut Command::new("true"), 0).status().is_ok()),
        ("secret", std::env::var("SECRET").is_ok()),
    ];
    let done: Vec<_> = tries.iter().filter(|it| it.1).map(|it| it.0).collect();
    println!("[{}]", done.join(" "));
}"#;

#[test]
fn a_submission_is_confined() {
    let folder = with_files(&[("marks", "A"), ("class/a.rs", "")]);
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let _local = std::os::unix::net::UnixListener::bind(folder.path("socket")).unwrap();
    let home = folder.path("").display().to_string();
    let source = PRYING.replace("TCP", &server.local_addr().unwrap().to_string());
    folder.write(
        "class/a.rs",
        source.replace("PID", &std::process::id().to_string()).replace("HOME", &home),
    );
    folder.write(
        "class/b.rs",
        format!(r#"fn main() {{ print!(include_str!("{home}/pack/1.out")) }}"#),
    );
    let run = |flag: &str| {
        let mut command =
            folder.command(&format!("judge grade pack/1.in class --feedback notes {flag}"));
        command.env("SECRET", "1");
        execute(command, "")
    };
    if can_confine() {
        assert_eq!(column(&run("").ok(), "verdict"), ["WA", "CE"]);
        assert!(
            folder.read("notes/a.txt").contains("[own stdin]"),
            "{}",
            folder.read("notes/a.txt")
        );
        assert_eq!(folder.read("marks"), "A");
    } else {
        run("").ends(1, &["cannot be confined", "--no-sandbox"]);
    }
    // Each try does succeed where nothing stops it.
    assert_eq!(column(&run("--no-sandbox").ok(), "verdict"), ["WA", "AC"]);
    let all = "[own stdin read list write chmod link delete tcp udp local signal group secret]";
    assert!(folder.read("notes/a.txt").contains(all), "{}", folder.read("notes/a.txt"));
}

#[test]
fn test_and_stress_take_a_source() {
    let folder = with_files(&[("one.rs", RIGHT), ("broken.rs", "fn main() { missing() }")]);
    let run = |command: &str| folder.run(&grade("").replacen("grade pack", command, 1));
    assert!(run("test pack one.rs").ends(1, &[]).out.ends_with("1 of 2 accepted, score 50/100\n"));
    run("test pack broken.rs").ends(1, &["CE", "`missing`"]);
    assert_eq!(run("stress --problem 3bv one.rs").ends(1, &["minimal"]).out, "1 1\n1\n");
}

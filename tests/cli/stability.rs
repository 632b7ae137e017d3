//! The promises of `docs/stability.md`. Nothing in `tests/data/v1` may ever be changed: a failure
//! here means that users' seeds give other boards, or that their files no longer open.

use std::fs;
use std::path::Path;

use sha1::{Digest, Sha1};

use crate::support::{Folder, records};

/// A folder with a copy of the saved files.
fn saved() -> Folder {
    let folder = Folder::new();
    for entry in fs::read_dir("tests/data/v1").unwrap().map(Result::unwrap) {
        folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    folder
}

/// Lines of a word and a command.
fn listed(folder: &Folder, list: &str) -> Vec<(String, String)> {
    let text = folder.read(list);
    let entries = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap());
    let entries: Vec<_> =
        entries.map(|(word, command)| (word.to_owned(), command.to_owned())).collect();
    assert!(entries.len() >= 5, "{list}");
    entries
}

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha1::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_method_gives_its_pinned_boards() {
    let folder = saved();
    for (expected, command) in listed(&folder, "boards.list") {
        assert_eq!(digest(folder.run(&command).ok()), expected, "{command}");
    }
}

/// The names and contents of the inputs and answers below `path`, in order.
fn case_files(path: &Path, into: &mut Vec<u8>) {
    let mut entries: Vec<_> =
        fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    for entry in entries {
        if entry.is_dir() {
            case_files(&entry, into);
        } else if entry.extension().is_some_and(|end| end == "in" || end == "out" || end == "ans") {
            into.extend(entry.file_name().unwrap().as_encoded_bytes());
            into.extend(fs::read(entry).unwrap());
        }
    }
}

#[test]
fn packs_have_their_pinned_cases() {
    for (expected, command) in listed(&saved(), "packs.list") {
        let (folder, mut cases) = (saved(), Vec::new());
        folder.run(&format!("{command} -o pack")).ok();
        case_files(&folder.path("pack"), &mut cases);
        assert_eq!(digest(cases), expected, "{command}");
    }
}

/// Later releases may add columns, and may round the last digits of a fraction differently.
#[track_caller]
fn assert_has_all(found: &str, saved: &str, name: &str) {
    let (found, saved) = (records(found), records(saved));
    assert_eq!(found.len(), saved.len(), "{name}");
    for (found, saved) in found.iter().zip(&saved) {
        for (column, text) in saved {
            let numbers = text.parse::<f64>().ok().zip(found[column].parse::<f64>().ok());
            let is_near =
                text.contains('.') && numbers.is_some_and(|(a, b)| (a / b - 1.0).abs() < 1e-9);
            assert!(
                found[column] == *text || is_near,
                "{name}: {column} is {}, not {text}",
                found[column]
            );
        }
    }
}

#[test]
fn saved_results_open_whole_and_their_commands_repeat_them() {
    let folder = saved();
    for (name, command) in listed(&folder, "results.list") {
        let (text, mut rewritten) = (folder.read(&name), Vec::new());
        if name.contains("shard") {
            bbbv_report::write_shard(
                &mut rewritten,
                &bbbv_report::read_shard(text.as_bytes()).unwrap(),
            )
            .unwrap();
        } else {
            bbbv_report::write_outcome(
                &mut rewritten,
                &bbbv_report::read_outcome(text.as_bytes()).unwrap(),
            )
            .unwrap();
        }
        assert_has_all(&String::from_utf8(rewritten).unwrap(), &text, &name);
        folder.run(&format!("plot {name} -o figure.svg")).ok();
        // A walk's estimates, and which boards a limit leaves undecided, may improve.
        if !command.contains("walk") && !command.contains("--solver-limit") {
            assert_has_all(&folder.run(&command).ok(), &text, &name);
        }
    }
}

#[test]
fn saved_records_open_and_their_commands_repeat_them() {
    let folder = saved();
    let boards =
        folder.run("gen beginner --no-guess --zini 10..20 --seed 1 --count 3 --to csv").ok();
    assert_has_all(&boards, &folder.read("boards.csv"), "gen");
    for name in ["boards.csv", "boards.jsonl"] {
        let scores =
            folder.feed("calc --metric zini,no_guess --with-board --to csv", folder.read(name));
        assert_has_all(&scores.ok(), &folder.read("scores.csv"), name);
    }
}

#[test]
fn every_released_flag_is_still_offered_with_its_values() {
    let list = fs::read_to_string("tests/released/v1/flags.list").unwrap();
    let (folder, mut helps) = (Folder::new(), std::collections::HashMap::new());
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let (command, words) = line.strip_prefix("bbbv").unwrap().split_once(": ").unwrap();
        let help =
            helps.entry(command).or_insert_with(|| folder.run(&format!("{command} --help")).ok());
        let offered: Vec<_> =
            help.split(|c: char| c.is_whitespace() || ",:[]".contains(c)).collect();
        for word in words.split(' ') {
            assert!(offered.contains(&word), "bbbv{command} no longer offers {word}");
        }
    }
    assert!(helps.len() > 15);
}

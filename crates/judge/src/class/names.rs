//! What the name of a file or a folder from a course site says about its student.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::compile::source::pattern;

/// The parts of such a name.
pub(super) struct Sent {
    /// The name and the number, which together no other student has.
    pub(super) student: String,
    /// The name that the student gave the file, if the site has put its own before it.
    pub(super) file: Option<String>,
    /// Whether only a course site would name a file so.
    pub(super) is_sure: bool,
}

pub(super) fn parse(name: &str) -> Option<Sent> {
    if let Some(parts) = MOODLE.captures(name) {
        let file = parts.get(2).map(|file| file.as_str().to_owned());
        return Some(Sent { student: parts[1].to_owned(), file, is_sure: true });
    }
    let parts = CANVAS.captures(name)?;
    let file = RESENT.replace(&parts[3], "$1").into_owned();
    Some(Sent { student: format!("{}_{}", &parts[1], &parts[2]), file: Some(file), is_sure: false })
}

/// `Ada Byron_102_assignsubmission_file`, perhaps with `_main.c`.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+?_\d+)_assignsubmission_[a-z]+(?:_([^.].*)|_)?$"));
/// `byronada_LATE_1234_56789_main.c`, or `byronada_1234_text.html`.
static CANVAS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([^_]*)_(?:LATE_|late_)?(\d+)_(?:\d+_|(?:text|link)\.)([^.].*)$"));
/// Canvas numbers a file that is sent again, as in `board-1.h`.
static RESENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:-\d+)+(\.\w+)$"));

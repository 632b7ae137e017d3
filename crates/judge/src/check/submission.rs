//! Turns a source file into a solution.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use bbbv_generate::Runner;
use regex_lite::Regex;

use super::solution::temporary;
use crate::error::at;
use crate::{JudgeError, Limits, Solution, Verdict};

/// A language that sources can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Compiled by `gcc`.
    C,
    /// Compiled by `g++`.
    Cpp,
    /// Compiled by `rustc`.
    Rust,
    /// Compiled by `javac`.
    Java,
    /// Run by `python3`.
    Python,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::C, Self::Cpp, Self::Rust, Self::Java, Self::Python];

    /// The name in flags and tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rust",
            Self::Java => "java",
            Self::Python => "python",
        }
    }

    /// The extensions of its sources.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Rust => &["rs"],
            Self::Java => &["java"],
            Self::Python => &["py"],
        }
    }

    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|language| language.extensions().contains(&&*extension))
    }

    /// The command that compiles `source`, without that name, and the words after it.
    fn compiler(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("gcc -O2 -o main", "-lm"),
            Self::Cpp => ("g++ -O2 -std=gnu++17 -o main", ""),
            Self::Rust => ("rustc -O --edition 2021 -o main", ""),
            Self::Java => ("javac -encoding UTF-8 -d .", ""),
            Self::Python => ("python3 -m py_compile", ""),
        }
    }
}

/// A source that has been compiled in a scratch folder, which goes when this does.
#[derive(Debug)]
pub struct Submission {
    command: Vec<OsString>,
    folder: tempfile::TempDir,
}

impl Submission {
    /// Compiles the file at `path`. The inner error is the compiler's first complaint.
    ///
    /// # Errors
    /// If the file cannot be read, the compiler is not installed, or the runner stops.
    pub fn compile(
        path: &Path,
        language: Language,
        runner: &Runner,
    ) -> Result<Result<Self, String>, JudgeError> {
        let source = fs::read(path).map_err(at(path))?;
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source);
        let folder = tempfile::tempdir().map_err(at(std::env::temp_dir()))?;
        let (stem, command): (String, Vec<OsString>) = match language {
            Language::C | Language::Cpp | Language::Rust => {
                ("main".to_owned(), vec![folder.path().join("main").into()])
            }
            Language::Python => ("main".to_owned(), vec!["python3".into(), "main.py".into()]),
            Language::Java => {
                let names = JavaNames::of(&String::from_utf8_lossy(source));
                (
                    names.file,
                    ["java", "-XX:+UseSerialGC", "-cp", ".", &names.main].map(Into::into).to_vec(),
                )
            }
        };
        let name = format!("{stem}.{}", language.extensions()[0]);
        fs::write(folder.path().join(&name), source).map_err(at(folder.path()))?;

        let (before, after) = language.compiler();
        let compiler = before.split(' ').chain([&*name]).chain(after.split_whitespace());
        let limits = Limits {
            time: Duration::from_secs(60),
            memory: 2 << 30,
            output: 1 << 30,
            ..Limits::default()
        };
        let compiling =
            Solution::new(compiler, limits).runner(runner.clone()).in_folder(folder.path());
        let run = compiling.run(temporary(&[])?)?;
        if run.result.verdict == Verdict::Accepted {
            return Ok(Ok(Self { command, folder }));
        }
        let complaint = run.errors.lines().find(|line| line.to_ascii_lowercase().contains("error"));
        Ok(Err(complaint.map_or(run.result.detail, |line| line.trim().chars().take(200).collect())))
    }

    /// Runs it, in its scratch folder.
    pub fn solution(&self, limits: Limits) -> Solution {
        Solution::new(&self.command, limits).in_folder(self.folder.path())
    }
}

/// What Java insists on, whatever the submitted file was called.
struct JavaNames {
    /// The public class, after which the file must be named.
    file: String,
    /// The class with `main`, with its package.
    main: String,
}

impl JavaNames {
    fn of(source: &str) -> Self {
        let code = JAVA_PROSE.replace_all(source, " ");
        let (mut depth, mut package, mut public, mut class, mut main) =
            (0, None, None, "Main", None);
        let tokens: Vec<&str> = JAVA_TOKEN.find_iter(&code).map(|token| token.as_str()).collect();
        let mut is_public = false;
        for pair in tokens.windows(2) {
            match (pair[0], depth) {
                ("{", _) => (depth, is_public) = (depth + 1, false),
                ("}", _) => depth -= 1,
                ("package", 0) => package = Some(pair[1]),
                ("public", 0) => is_public = true,
                ("class", 0) => {
                    (class, public) = (pair[1], public.or(is_public.then_some(pair[1])))
                }
                ("void", 1) if pair[1] == "main" => main = main.or(Some(class)),
                _ => {}
            }
        }
        let main = main.or(public).unwrap_or(class);
        Self {
            file: public.unwrap_or(main).to_owned(),
            main: package.map_or(main.to_owned(), |package| format!("{package}.{main}")),
        }
    }
}

/// Comments, strings and characters.
static JAVA_PROSE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#).expect("it is valid")
});
/// Braces, and names with any dots in them.
static JAVA_TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[{}]|[\w$.]+").expect("it is valid"));

//! As strict as a judge's validator: there is one way to write each file.

use bbbv_generate::{Board, Size};

use crate::Plan;
use crate::plan::Bounds;

/// The first place at which a file is not as it must be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ValidationError {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
}

impl Plan {
    /// Checks an input file against the format and the plan's limits, and returns its board.
    ///
    /// # Errors
    /// With the place of the first fault.
    pub fn validate_input(&self, file: &[u8]) -> Result<Board, ValidationError> {
        input(file, self.bounds(0))
    }

    /// Checks that a file is exactly the answer for `board`.
    ///
    /// # Errors
    /// With the place of the first difference.
    pub fn validate_answer(&self, board: &Board, file: &[u8]) -> Result<(), ValidationError> {
        let (expected, mut scanner) = (self.problem.answer(board), Scanner { file, offset: 0 });
        let mut wanted = Scanner { file: &expected, offset: 0 };
        while let Ok((number, _)) = wanted.number() {
            let (found, start) = scanner.number()?;
            if found != number {
                return Err(
                    scanner.fault(start, format!("the answer here is {number}, not {found}"))
                );
            }
            scanner.separator(expected[wanted.offset])?;
            wanted.offset += 1;
        }
        scanner.end()
    }
}

pub(crate) fn input(file: &[u8], bounds: Bounds) -> Result<Board, ValidationError> {
    let mut scanner = Scanner { file, offset: 0 };
    let rows = scanner.within("the number of rows", 1, bounds.rows, b' ')?;
    let cols = scanner.within("the number of columns", 1, bounds.cols, b'\n')?;
    let size = Size::new(rows, cols).map_err(|error| scanner.fault(0, error.to_string()))?;
    if !bounds.allow(size) {
        return Err(scanner.fault(0, format!("{size} is more than {} cells", bounds.cells)));
    }
    // Memory is taken as cells arrive, not when the header promises them.
    let mut mines = Vec::new();
    for cell in size.iter() {
        let after = if cell.col + 1 == cols { b'\n' } else { b' ' };
        mines.push(scanner.within("a cell", 0, 1, after)? == 1);
    }
    scanner.end()?;
    Ok(Board::from_fn(size, |cell| mines[size.index_of(cell)]))
}

struct Scanner<'a> {
    file: &'a [u8],
    offset: usize,
}

impl Scanner<'_> {
    fn fault(&self, offset: usize, cause: impl Into<String>) -> ValidationError {
        let lines = || self.file[..offset].split(|&byte| byte == b'\n');
        ValidationError {
            line: lines().count(),
            column: lines().next_back().map_or(0, <[u8]>::len) + 1,
            cause: cause.into(),
        }
    }

    /// The fault at a byte that does not belong, where `usual` would say why.
    fn unexpected(&self, usual: &str) -> ValidationError {
        let cause = match self.file[self.offset..] {
            [b'\r', ..] => "a carriage return (CRLF); lines end in LF alone".to_owned(),
            [b'\t', ..] => "a tab; values are separated by one space".to_owned(),
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] => {
                "a byte-order mark; files are plain ASCII".to_owned()
            }
            [b' ', b'\n' | b'\r', ..] | [b' '] => "a trailing space".to_owned(),
            [] | [b' ' | b'\n' | b'0'..=b'9', ..] => usual.to_owned(),
            [byte, ..] => format!("an unexpected character, '{}'", byte.escape_ascii()),
        };
        self.fault(self.offset, cause)
    }

    /// A number, and where it starts.
    fn number(&mut self) -> Result<(usize, usize), ValidationError> {
        let (start, rest) = (self.offset, &self.file[self.offset..]);
        let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        let starts_line = start == 0 || self.file[start - 1] == b'\n';
        match (digits, rest.first()) {
            ([], None) if start == 0 => Err(self.fault(0, "the file is empty")),
            ([], None) => Err(self.fault(start, "the file ends too early")),
            ([], Some(b'\n')) if starts_line => Err(self.fault(start, "a blank line")),
            ([], Some(b'\n')) => Err(self.fault(start, "the line has too few values")),
            ([], _) => Err(self.unexpected(if starts_line {
                "a leading space"
            } else {
                "a doubled space"
            })),
            ([b'0', _, ..], _) => Err(self.fault(start, "a number with a leading zero")),
            _ => {
                self.offset += digits.len();
                let add = |sum: usize, digit: &u8| {
                    sum.saturating_mul(10).saturating_add((digit - b'0').into())
                };
                Ok((digits.iter().fold(0, add), start))
            }
        }
    }

    fn within(
        &mut self,
        what: &str,
        low: usize,
        high: usize,
        after: u8,
    ) -> Result<usize, ValidationError> {
        let (number, start) = self.number()?;
        if !(low..=high).contains(&number) {
            return Err(
                self.fault(start, format!("{what} is {number}, out of the range {low} to {high}"))
            );
        }
        self.separator(after).map(|()| number)
    }

    fn separator(&mut self, wanted: u8) -> Result<(), ValidationError> {
        match (self.file.get(self.offset), wanted) {
            (Some(&found), _) if found == wanted => {
                self.offset += 1;
                Ok(())
            }
            (None, b'\n') => Err(self.fault(self.offset, "the final newline is missing")),
            (_, b'\n') => Err(self.unexpected("the line has too many values")),
            _ => Err(self.unexpected("the line has too few values")),
        }
    }

    fn end(&self) -> Result<(), ValidationError> {
        match self.file.get(self.offset) {
            None => Ok(()),
            Some(b'\n') => Err(self.fault(self.offset, "a blank line at the end")),
            Some(_) => Err(self.unexpected("more follows the last row")),
        }
    }
}

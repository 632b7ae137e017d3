//! Standard output or a file. A file is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use bbbv_formats::Format;
use bbbv_report::ImageFormat;
use tempfile::TempPath;

use crate::failure::{Failure, Result};
use crate::interrupt;

const BUFFER: usize = 128 << 10;

/// A place that output can go to, checked before the work starts.
pub struct Destination {
    /// As the user wrote it. Standard output has none.
    path: Option<PathBuf>,
}

impl Destination {
    /// Checks that `path` can be written, and that it is none of the `others` in use.
    pub fn check(path: Option<&Path>, others: &[PathBuf]) -> Result<Self> {
        let destination = Self { path: path.filter(|&path| path != "-").map(Path::to_owned) };
        let Some(path) = destination.path.as_deref().filter(|path| !is_stream(path)) else {
            return Ok(destination);
        };
        if others.iter().any(|other| resolved(other) == resolved(path)) {
            let cause = "is given twice, and would be overwritten; choose another output file";
            return Err(Failure::usage(format!("{} {cause}", path.display())));
        }
        destination.open()?;
        Ok(destination)
    }

    /// The same for an image, whose extension gives its format.
    pub fn check_image(path: &Path, others: &[PathBuf]) -> Result<(Self, ImageFormat)> {
        let unknown = || format!("{} must end in .svg or .png", path.display());
        let format = ImageFormat::from_path(path).ok_or_else(|| Failure::usage(unknown()))?;
        Ok((Self::check(Some(path), others)?, format))
    }

    /// The same for boards, with their format: `named`, or else that of the path's extension.
    pub fn check_boards(
        path: Option<&Path>,
        named: Option<Format>,
        others: &[PathBuf],
    ) -> Result<(Self, Option<Format>)> {
        let (destination, format) =
            (Self::check(path, others)?, named.or(path.and_then(Format::from_path)));
        if let Some(format) =
            format.filter(|format| format.is_binary() && destination.is_terminal())
        {
            return Err(Failure::usage(format!(
                "{format} is binary; add -o FILE, or use --to mbf-hex"
            )));
        }
        Ok((destination, format))
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    pub fn open(&self) -> io::Result<Output> {
        let name = self.path.as_ref().map_or("standard output".into(), |p| p.display().to_string());
        let (sink, pending): (Box<dyn Write>, _) = match &self.path {
            None => (Box::new(io::stdout()), None),
            Some(path) if is_stream(path) => {
                let stream = File::options().append(true).open(path);
                (Box::new(stream.map_err(|error| named(&name, error))?), None)
            }
            Some(path) => {
                let (file, temporary) = create_beside(path).map_err(|error| named(&name, error))?;
                (Box::new(file), Some((temporary, path.clone())))
            }
        };
        Ok(Output { writer: BufWriter::with_capacity(BUFFER, sink), name, pending })
    }

    /// Writes a result in one go: to the path if it is `complete`, and otherwise beside it.
    pub fn write(
        &self,
        complete: bool,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result {
        let mut output = self.open()?;
        write(&mut output)?;
        output.finish(complete)
    }
}

/// Where `path` leads, through any symbolic links, whether or not anything is there yet.
fn resolved(path: &Path) -> PathBuf {
    soft_canonicalize::soft_canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Devices and pipes cannot be replaced, only written to. Nor can `/dev/stdout` and its kin, even
/// when a file lies behind them.
fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|p| path.starts_with(p));
    is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn create_beside(path: &Path) -> io::Result<(File, TempPath)> {
    let target = resolved(path);
    if target.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::other("it is a folder; name a file"));
    }
    // Opening it tells whether the user may write to it, which a rename would not ask.
    let permissions = match File::options().write(true).open(&target) {
        Ok(existing) => Some(existing.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    let create = |path: &Path| File::create_new(path);
    let (file, temporary) =
        tempfile::Builder::new().prefix(".bbbv-").make_in(folder, create)?.into_parts();
    interrupt::remove_on_exit(&temporary);
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    Ok((file, temporary))
}

fn named(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

/// An open destination. Dropping it leaves an existing file as it was.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    pending: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Puts the file in its place, or at `NAME.partial.EXT` if it is not `complete`.
    pub fn finish(mut self, complete: bool) -> Result {
        self.flush()?;
        drop(self.writer);
        let Some((temporary, mut path)) = self.pending else { return Ok(()) };
        if !complete {
            if fs::metadata(&temporary)?.len() == 0 {
                return Ok(());
            }
            let extension = path.extension().map(|extension| extension.to_string_lossy());
            path =
                path.with_extension(extension.map_or("partial".into(), |e| format!("partial.{e}")));
            note!("the partial result is in {}", path.display());
        }
        Ok(temporary.persist(resolved(&path)).map_err(|failed| named(&self.name, failed.error))?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).map_err(|error| named(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&self.name, error))
    }
}

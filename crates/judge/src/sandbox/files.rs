//! The files that programs and compilers need, and that hold nothing of the teacher's.

use std::path::{Path, PathBuf};

pub(super) fn of_the_system() -> Vec<PathBuf> {
    let whole = ["/usr/share", "/nix/store", "/gnu/store", "/sys/devices/system/cpu"];
    let devices = ["/dev/zero", "/dev/random", "/dev/urandom"];
    let mut paths: Vec<PathBuf> = whole.into_iter().chain(devices).map(PathBuf::from).collect();
    for prefix in ["/", "/usr", "/usr/local"] {
        paths.extend(installed_under(Path::new(prefix)));
    }
    // The rest of /etc has passwords and keys, which root could read.
    let settings = ["ld.so.", "ld-musl", "localtime", "java", "python", "crypto-policies"];
    paths.extend(entries(Path::new("/etc"), |name| settings.iter().any(|it| name.starts_with(it))));
    paths
}

/// Not the prefix itself, which may be a home folder.
pub(super) fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    let usual = ["bin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];
    entries(prefix, |name| usual.contains(&name) || name.ends_with("-linux-gnu"))
}

/// All that is below `path`, but for the `secrets`. Landlock cannot take anything away from a folder.
pub(super) fn without(secrets: &[PathBuf], path: PathBuf) -> Vec<PathBuf> {
    if secrets.contains(&path) {
        return Vec::new();
    }
    if !secrets.iter().any(|secret| secret.starts_with(&path)) {
        return vec![path];
    }
    let inside = entries(&path, |_| true).into_iter().filter(|entry| !entry.is_symlink());
    inside.flat_map(|entry| without(secrets, entry)).collect()
}

fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let wanted = all.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_among_the_systems_files_is_left_out() {
        let root = tempfile::tempdir().unwrap();
        for folder in ["bin", "share/pack", "share/fonts"] {
            std::fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        let mut shown = without(&[root.path().join("share/pack")], root.path().to_owned());
        shown.sort();
        assert_eq!(shown, ["bin", "share/fonts"].map(|folder| root.path().join(folder)));
    }
}

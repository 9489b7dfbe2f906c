//! Reading and writing files, without ever losing one of the learner's.

use anyhow::{Context, Result, ensure};
use cases::internal::read_text;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// `-` is standard input.
pub fn read_file_or_stdin(file: &Path) -> Result<String> {
    if file == Path::new("-") {
        return std::io::read_to_string(std::io::stdin())
            .context("cannot read the input as UTF-8 text");
    }
    Ok(read_text(file)?)
}

/// A file as it was when the tool read it.
pub struct Snapshot {
    pub file: PathBuf,
    /// `None` if there was no such file.
    pub bytes: Option<Vec<u8>>,
}

impl Snapshot {
    pub fn take(file: &Path) -> Result<Snapshot> {
        let bytes = file.is_file().then(|| fs::read(file)).transpose();
        let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
        Ok(Snapshot { file: file.into(), bytes })
    }

    /// The only way in which a file of the learner's is written. It writes all or nothing, and never
    /// over what was saved after this snapshot.
    pub fn replace(&self, new: impl AsRef<[u8]>) -> Result<()> {
        let write = || -> Result<()> {
            // A link stays a link, and a device such as /dev/null stays a device.
            let file = self.file.canonicalize().unwrap_or(self.file.clone());
            let old = self.file.metadata().ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Ok(fs::write(&self.file, &new)?);
            }
            let mut draft = tempfile::Builder::new()
                .prefix(".study-")
                .make_in(file.with_file_name("."), |draft| File::create_new(draft))?;
            draft.as_file_mut().write_all(new.as_ref())?;
            if let Some(permissions) = old.map(|old| old.permissions()) {
                ensure!(!permissions.readonly(), "it is read-only");
                draft.as_file().set_permissions(permissions)?;
            }
            draft.as_file().sync_all()?;
            ensure!(
                Snapshot::take(&file)?.bytes == self.bytes,
                "it was saved meanwhile, so it is left as it is. Run this again"
            );
            let moved = match self.bytes {
                Some(_) => draft.persist(&file),
                None => draft.persist_noclobber(&file),
            };
            Ok(moved.map(drop).map_err(|refusal| refusal.error)?)
        };
        write().with_context(|| format!("cannot write {}", self.file.display()))
    }
}

/// Writes a file unless there is one already, and says whether it did.
pub fn create(file: &Path, text: impl AsRef<[u8]>) -> Result<bool> {
    create_folder_of(file)?;
    let is_taken = || file.symlink_metadata().is_ok();
    if is_taken() {
        return Ok(false);
    }
    let written = Snapshot { file: file.into(), bytes: None }.replace(text);
    written.map(|()| true).or_else(|error| if is_taken() { Ok(false) } else { Err(error) })
}

/// Adds lines to the end of a file, which need not exist. A last line that was cut is ended first.
pub fn add_lines(file: &Path, lines: &str) -> Result<()> {
    create_folder_of(file)?;
    let snapshot = Snapshot::take(file)?;
    let old = snapshot.bytes.as_deref().unwrap_or_default();
    let gap = if old.is_empty() || old.ends_with(b"\n") { "" } else { "\n" };
    snapshot.replace([old, gap.as_bytes(), lines.as_bytes()].concat())
}

/// For a file that is the tool's own, in its cache or a temporary folder.
pub fn write_scratch(file: &Path, text: &str) -> Result<()> {
    create_folder_of(file)?;
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}

fn create_folder_of(file: &Path) -> Result<()> {
    let folder = file.with_file_name("");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_saved_after_the_snapshot_stays() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("notes.md");
        for saved in ["made meanwhile", "changed meanwhile"] {
            let snapshot = Snapshot::take(&file).unwrap();
            fs::write(&file, saved).unwrap();
            assert!(format!("{:#}", snapshot.replace("ours").unwrap_err()).contains("meanwhile"));
            assert_eq!(fs::read_to_string(&file).unwrap(), saved);
        }
        add_lines(&file, "more\n").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "changed meanwhile\nmore\n");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_and_the_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o750)).unwrap();
        symlink(&file, &link).unwrap();
        Snapshot::take(&link).unwrap().replace("new").unwrap();
        assert!(
            link.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o750
        );
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    }
}

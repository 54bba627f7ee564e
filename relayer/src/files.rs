//! Writing files so that a crash leaves the old content or the new, and only their owner can read them.

use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Where a player's secrets and links are kept.
pub fn home() -> Result<PathBuf> {
    let chosen = std::env::var_os("PARLOR_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("parlor"))).context("there is no home directory; set PARLOR_HOME")
}

/// Fails if the file exists.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    let write = || {
        stage(path, content)?.persist_noclobber(path)?;
        sync_directory(directory_of(path))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A file that exists keeps its permissions, and a symbolic link its target.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let write = || {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let staged = stage(&path, content)?;
        if let Ok(old) = fs::metadata(&path) {
            staged.as_file().set_permissions(old.permissions())?;
            #[cfg(unix)]
            {
                use std::os::unix::fs::{fchown, MetadataExt};
                // Only root may give a file away, and only root would otherwise take it from its owner.
                let _ = fchown(staged.as_file(), Some(old.uid()), Some(old.gid()));
            }
        }
        staged.persist(&path)?;
        sync_directory(directory_of(&path))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Gives `path`, and all that is under it, to whoever owns `folder`. What root makes in a service's folder would
/// otherwise be closed to the service. Nobody else may give a file away, or needs to.
pub fn give_to_owner_of(folder: &Path, path: &Path) {
    use std::os::unix::fs::{lchown, MetadataExt};
    if path.symlink_metadata().is_ok_and(|it| it.is_dir()) {
        fs::read_dir(path).into_iter().flatten().flatten().for_each(|entry| give_to_owner_of(folder, &entry.path()));
    }
    let _ = folder.metadata().and_then(|owner| lchown(path, Some(owner.uid()), Some(owner.gid())));
}

/// The directory that holds `path`, which for a bare name is the current one.
pub fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A temporary file is made readable by its owner alone.
fn stage(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    make_directory(directory_of(path))?;
    let mut staged = NamedTempFile::new_in(directory_of(path))?;
    staged.write_all(content)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

pub fn make_directory(directory: &Path) -> io::Result<()> {
    if directory.exists() {
        return Ok(());
    }
    make_directory(directory_of(directory))?;
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory)?;
    sync_directory(directory_of(directory))
}

/// A new name is durable only once its directory is.
pub fn sync_directory(directory: &Path) -> io::Result<()> {
    if cfg!(unix) {
        fs::File::open(directory)?.sync_all()?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{symlink, PermissionsExt};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_created_file_is_private_and_never_overwritten() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("a/b/secret");
        create(&path, b"first").unwrap();
        assert!(create(&path, b"second").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!([mode(&path), mode(&root.path().join("a")), mode(directory_of(&path))], [0o600, 0o700, 0o700]);
        assert_eq!(fs::read_dir(directory_of(&path)).unwrap().count(), 1);
    }

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_links() {
        let root = tempfile::tempdir().unwrap();
        let (file, link) = (root.path().join("file"), root.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert_eq!((fs::read(&file).unwrap(), mode(&file)), (b"new".to_vec(), 0o640));
        assert!(link.is_symlink());
    }
}

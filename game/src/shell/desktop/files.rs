//! Reading and keeping the player's files, and the dialogs that choose them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::input::{Input, Notice};

/// rfd reports a system with no dialog as a cancelled one, but nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_within(path, Notice::LARGEST_FILE_MEGABYTES)
}

/// The file, or why it cannot be had.
pub fn open(path: &Path) -> Input {
    match read(path) {
        Ok(bytes) => Input::File { name: name(path), bytes },
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Input::Notice(Notice::TooLarge(name(path)))
        }
        Err(error) => Input::Notice(Notice::NotRead(format!("{}: {error}", name(path)))),
    }
}

fn read_within(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let (file, limit) = (File::open(path)?, megabytes << 20);
    let mut bytes = Vec::new();
    // A pipe gives no length beforehand.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {megabytes} MB")));
    }
    Ok(bytes)
}

/// Blocks until the player has chosen a file or cancelled.
pub fn pick(title: &str) -> Option<Input> {
    let opened = Instant::now();
    match super::dialogs::pick_file(title) {
        Some(path) => Some(open(&path)),
        None => (opened.elapsed() < QUICKEST_CANCEL).then_some(Input::Notice(Notice::NoFileDialog)),
    }
}

/// Blocks until the player has chosen a place or cancelled. With no dialog, the place is Downloads.
pub fn offer(name: &str, bytes: &[u8]) -> Option<Input> {
    let opened = Instant::now();
    let kept = match super::dialogs::pick_place(name) {
        Some(path) => write_whole(&path, bytes).map(|()| path),
        None if opened.elapsed() < QUICKEST_CANCEL => keep_in(&downloads(), name, bytes),
        None => return None,
    };
    Some(Input::Notice(match kept {
        Ok(path) => Notice::Saved(path.display().to_string()),
        Err(error) => Notice::NotSaved(error.to_string()),
    }))
}

fn downloads() -> PathBuf {
    let home = etcetera::home_dir().unwrap_or_default();
    Some(home.join("Downloads")).filter(|folder| folder.is_dir()).unwrap_or(home)
}

/// Numbers the name rather than replace a file.
fn keep_in(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
    write_whole(&path, bytes)?;
    Ok(path)
}

/// A write that fails leaves no cut file, and spoils none that was there.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_added_extension("unfinished");
    let written = File::create(&unfinished).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_data()
    });
    written.and_then(|()| fs::rename(&unfinished, path)).inspect_err(|_| drop(fs::remove_file(&unfinished)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{keep_in, name, read_within};

    #[test]
    fn a_kept_file_replaces_nothing_and_a_huge_one_is_not_read() {
        let folder = std::env::temp_dir().join(format!("gachamate-files-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let first = keep_in(&folder, "game.pgn", b"1. e4").unwrap();
        let second = keep_in(&folder, "game.pgn", &vec![b' '; (1 << 20) + 1]).unwrap();
        assert_eq!([name(&first), name(&second)], ["game.pgn", "game-2.pgn"]);
        assert_eq!(read_within(&first, 1).unwrap(), b"1. e4");
        assert_eq!(read_within(&second, 1).unwrap_err().to_string(), "it is larger than 1 MB");
        fs::remove_dir_all(folder).unwrap();
    }

    /// The system fails every write to `/dev/full` as it would on a full disk.
    #[cfg(target_os = "linux")]
    #[test]
    fn an_export_to_a_full_disk_leaves_the_last_one_whole() {
        let folder = std::env::temp_dir().join(format!("gachamate-export-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let path = keep_in(&folder, "save.gachamate", b"good").unwrap();
        std::os::unix::fs::symlink("/dev/full", folder.join("save.gachamate.unfinished")).unwrap();
        assert_eq!(super::write_whole(&path, b"newer").unwrap_err().kind(), std::io::ErrorKind::StorageFull);
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"good".to_vec(), 1));
        super::write_whole(&path, b"newer").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"newer");
        fs::remove_dir_all(folder).unwrap();
    }
}

//! Telling running copies apart. Without a session bus there can be several, and each must write
//! files of its own.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

pub const SLOTS: usize = 64;

/// Holds a numbered slot, by a file lock that the kernel drops when the process ends.
pub struct Instance {
    folder: PathBuf,
    pub slot: usize,
    _lock: Option<File>,
}

impl Instance {
    /// Takes the lowest free slot. Where nothing can be locked, nothing can be overwritten either.
    pub fn claim(folder: PathBuf) -> Self {
        fs::create_dir_all(&folder).ok();
        let lock = |slot: usize| {
            let file = File::create(folder.join(slot.to_string())).ok()?;
            file.try_lock().ok().map(|()| (slot, Some(file)))
        };
        let (slot, _lock) = (0..SLOTS).find_map(lock).unwrap_or((0, None));
        Self { folder, slot, _lock }
    }

    /// Every other slot, with whether a running copy holds it.
    pub fn others(&self) -> impl Iterator<Item = (usize, bool)> {
        (0..SLOTS).filter(|&slot| slot != self.slot).map(|slot| {
            let held = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            (slot, File::open(self.folder.join(slot.to_string())).is_ok_and(held))
        })
    }

    pub fn is_alone(&self) -> bool {
        self.others().all(|(_, running)| !running)
    }
}

use std::fs;
use std::path::PathBuf;

use gacha::Gems;

use crate::profile::Profile;
use crate::save::{FolderStore, Notice, Saves};

struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let path = std::env::temp_dir().join(format!("gachamate-{name}-{}", std::process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn open(&self) -> (Saves, Profile) {
        Saves::open(Box::new(FolderStore::new(self.0.join("save"))), 1)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn a_second_window_sees_the_save_and_cannot_change_it() {
    let scratch = Scratch::new("windows");
    let (mut first, mut ours) = scratch.open();
    ours.account.wallet.earn(Gems(7));
    first.commit(&ours);

    let (mut second, mut theirs) = scratch.open();
    assert_eq!((second.take_notices(), &theirs), (vec![Notice::SecondWindow], &ours));
    theirs.account.wallet.earn(Gems(100));
    second.commit(&theirs);
    ours.account.wallet.earn(Gems(1));
    first.commit(&ours);
    drop(first);
    second.retry();

    let (mut third, reloaded) = scratch.open();
    assert_eq!((third.take_notices(), reloaded.gems()), (vec![], Gems(8)));
}

/// A file in the folder's place fails for any user, where a permission would not stop an administrator.
#[test]
fn a_folder_that_cannot_be_made_is_used_once_it_can() {
    let scratch = Scratch::new("blocked");
    fs::write(scratch.0.join("save"), "in the way").unwrap();
    let (mut saves, mut profile) = scratch.open();
    profile.account.wallet.earn(Gems(7));
    saves.commit(&profile);
    assert!(matches!(saves.trouble(), Some(Notice::CannotSave(_))));

    fs::remove_file(scratch.0.join("save")).unwrap();
    saves.retry();
    assert_eq!(saves.trouble(), None);
    drop(saves);
    assert_eq!(scratch.open().1, profile);
}

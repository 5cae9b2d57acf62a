use std::fs;
use std::path::PathBuf;
use std::task::Poll;

use gacha::Gems;

use crate::profile::Profile;
use crate::save::{FolderStore, Import, MemoryStore, Notice, Saves};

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

#[test]
fn moves_written_off_the_frame_land_in_order() {
    let scratch = Scratch::new("order");
    let (mut saves, profile) = scratch.open();
    for ply in 0..10u8 {
        saves.put_activity("match", &ply);
        saves.put_activity("ride", &ply);
        saves.commit(&profile);
    }
    saves.clear_activity("ride");
    saves.commit(&profile);
    saves.put_activity("match", &10u8);
    saves.commit(&profile);
    drop(saves);
    let (mut saves, _) = scratch.open();
    assert_eq!((saves.activity("match"), saves.activity::<u8>("ride")), (Some(10u8), None));
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn a_move_whose_write_fails_off_the_frame_is_reported_and_written_again() {
    let scratch = Scratch::new("late");
    drop(scratch.open());
    let (mut saves, profile) = scratch.open();
    let obstacle = scratch.0.join("save/writing.tmp");
    fs::create_dir(&obstacle).unwrap();
    saves.put_activity("match", &1u8);
    let noticed = (0..60_000).any(|_| {
        saves.commit(&profile);
        std::thread::sleep(std::time::Duration::from_millis(1));
        saves.trouble().is_some()
    });
    saves.retry();
    assert!(noticed && matches!(saves.take_notices()[..], [Notice::CannotSave(_)]));

    fs::remove_dir(&obstacle).unwrap();
    saves.retry();
    assert_eq!(saves.take_notices(), [Notice::SavingAgain]);
    drop(saves);
    assert_eq!(scratch.open().0.activity("match"), Some(1u8));
}

/// The system fails every write to `/dev/full` as it would on a full disk.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_costs_no_games() {
    let scratch = Scratch::new("full");
    let (mut saves, mut profile) = scratch.open();
    super::add_games(&mut saves, &mut profile, 2);
    drop(saves);
    let (mut saves, mut profile) = scratch.open();
    std::os::unix::fs::symlink("/dev/full", scratch.0.join("save/writing.tmp")).unwrap();
    profile.account.wallet.earn(Gems(7));
    saves.commit(&profile);
    saves.retry();
    assert_eq!(
        saves.take_notices(),
        [Notice::CannotSave(crate::save::StoreError::Full), Notice::SavingAgain]
    );
    drop(saves);
    let (saves, reloaded) = scratch.open();
    assert_eq!((reloaded, saves.record_tickets().len()), (profile, 2));
}

#[test]
fn a_second_window_takes_over_once_the_first_has_closed() {
    let scratch = Scratch::new("takeover");
    let (mut first, mut ours) = scratch.open();
    let (mut second, _) = scratch.open();
    ours.account.wallet.earn(Gems(7));
    first.commit(&ours);
    assert_eq!(second.take_over(), None);
    drop(first);
    assert_eq!((second.take_over(), second.trouble(), second.replaced()), (Some(ours), None, vec![]));
}

#[test]
fn a_folder_removed_under_a_running_game_is_filled_and_locked_again() {
    let scratch = Scratch::new("removed");
    let (mut first, mut ours) = scratch.open();
    super::add_games(&mut first, &mut ours, 2);
    // Removing a part waits for the writes that are on their way.
    first.put_activity("ride", &1u8);
    first.clear_activity("ride");
    first.commit(&ours);
    fs::remove_dir_all(scratch.0.join("save")).unwrap();
    first.commit(&ours);

    let (mut second, theirs) = scratch.open();
    assert_eq!((second.take_notices(), second.record_tickets().len()), (vec![Notice::SecondWindow], 2));
    assert_eq!((theirs, first.trouble()), (ours, None));
}

#[test]
fn a_save_that_a_second_window_got_to_first_is_kept_as_an_earlier_one() {
    let scratch = Scratch::new("overtaken");
    let (mut first, mut ours) = scratch.open();
    super::add_games(&mut first, &mut ours, 2);
    first.put_activity("ride", &1u8);
    first.clear_activity("ride");
    first.commit(&ours);
    fs::remove_dir_all(scratch.0.join("save")).unwrap();
    let second = scratch.open();
    first.commit(&ours);
    assert_eq!(first.trouble(), Some(&Notice::SecondWindow));

    drop(second);
    assert!(first.take_over().is_some());
    assert_eq!(first.open_replaced(1).map_ok(|save| save.summary().games), Poll::Ready(Ok(2)));
}

#[test]
fn fifty_thousand_games_are_stored_exported_and_imported_whole() {
    let (mut source, mut profile) = super::open(&MemoryStore::default());
    for _ in 0..50_000 {
        let ticket = profile.take_void_ticket();
        source.put_record(ticket, &super::game(ticket));
    }
    source.commit(&profile);
    let (file, scratch) = (source.export(), Scratch::new("many"));
    super::transfer::import(&mut scratch.open().0, Import::read(&file).unwrap()).unwrap();
    let (saves, reloaded) = scratch.open();
    assert_eq!((saves.record_tickets().len(), reloaded), (50_000, profile));
    assert!(saves.export() == file);
}

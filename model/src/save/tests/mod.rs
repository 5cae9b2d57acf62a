mod damage;
mod failing;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod json;
mod mortal;
mod transfer;

use std::collections::BTreeMap;

use gacha::Gems;

use super::{MemoryStore, Saves, Store};
use crate::profile::{Day, Profile, Ticket};

fn open(store: &MemoryStore) -> (Saves, Profile) {
    Saves::open(Box::new(store.clone()), 1)
}

fn contents(store: &MemoryStore) -> BTreeMap<String, Vec<u8>> {
    let entry = |key: String| (key.clone(), store.read(&key).unwrap().unwrap());
    store.keys().unwrap().into_iter().map(entry).collect()
}

fn store_of(contents: &BTreeMap<String, Vec<u8>>) -> MemoryStore {
    let mut store = MemoryStore::default();
    for (key, value) in contents {
        store.write(key, value).unwrap();
    }
    store
}

/// A record of about a kilobyte.
fn game(ticket: Ticket) -> String {
    format!("game {} \"é\"\n{}", ticket.0, "e2e4 ".repeat(200))
}

fn add_games(saves: &mut Saves, profile: &mut Profile, games: usize) {
    for _ in 0..games {
        let ticket = profile.take_void_ticket();
        saves.put_record(ticket, &game(ticket));
        saves.commit(profile);
    }
}

/// A store with 400 gems, ten pulls, a match in progress and some games.
fn played(games: usize) -> (MemoryStore, Profile) {
    let store = MemoryStore::default();
    let (mut saves, mut profile) = open(&store);
    profile.account.wallet.earn(Gems(2_000));
    profile.pull(10, Day(20_000)).unwrap();
    saves.put_activity("match", &vec![1u8, 2, 3]);
    add_games(&mut saves, &mut profile, games);
    saves.commit(&profile);
    (store, profile)
}

#[test]
fn everything_is_there_on_the_next_start() {
    let (store, profile) = played(120);
    let (mut saves, reloaded) = open(&store);
    assert_eq!(reloaded, profile);
    assert_eq!(saves.activity("match"), Some(vec![1u8, 2, 3]));
    assert_eq!(saves.record_tickets().len(), 120);
    assert!(saves.record_tickets().all(|ticket| saves.record(ticket) == Some(game(ticket))));
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn starting_and_idling_write_nothing() {
    let (store, _) = played(3);
    let before = contents(&store);
    let (mut saves, profile) = open(&store);
    saves.put_activity("match", &vec![1u8, 2, 3]);
    saves.commit(&profile);
    assert_eq!(contents(&store), before);
}

#[test]
fn a_move_and_a_late_review_each_rewrite_only_their_own_part() {
    let (store, _) = played(120);
    let (mut saves, profile) = open(&store);
    let mut changed_by = |change: fn(&mut Saves)| {
        let before = contents(&store);
        change(&mut saves);
        saves.commit(&profile);
        contents(&store)
            .into_iter()
            .filter(|(key, value)| before[key] != *value)
            .map(|(key, _)| key)
            .collect::<Vec<_>>()
    };
    let moved = changed_by(|saves| saves.put_activity("match", &4u8));
    assert_eq!(moved, ["activity-match.save", "activity-match.spare", "revision"]);
    let reviewed = changed_by(|saves| saves.put_record(Ticket(2), &"reviewed".to_owned()));
    assert_eq!(reviewed, ["games-00000.save", "games-00000.spare", "revision"]);

    let (saves, _) = open(&store);
    assert_eq!(saves.record(Ticket(2)), Some("reviewed".to_owned()));
    assert_eq!((saves.record(Ticket(3)), saves.record_tickets().len()), (Some(game(Ticket(3))), 120));
}

#[test]
fn a_cleared_activity_stays_cleared() {
    let (store, _) = played(0);
    let (mut saves, profile) = open(&store);
    saves.clear_activity("match");
    saves.commit(&profile);
    assert_eq!(open(&store).0.activity::<Vec<u8>>("match"), None);
}

#[test]
fn a_deleted_game_stays_deleted_and_takes_no_other_with_it() {
    let (store, _) = played(3);
    for (deleted, left) in [(2, vec![1, 3]), (2, vec![1, 3]), (1, vec![3]), (3, vec![])] {
        let (mut saves, profile) = open(&store);
        saves.remove_record(Ticket(deleted));
        saves.commit(&profile);
        for mut saves in [saves, open(&store).0] {
            assert_eq!(saves.record_tickets().map(|ticket| ticket.0).collect::<Vec<_>>(), left);
            assert!(saves.record_tickets().all(|ticket| saves.record(ticket) == Some(game(ticket))));
            assert_eq!((saves.record::<String>(Ticket(deleted)), saves.take_notices()), (None, vec![]));
        }
    }
}

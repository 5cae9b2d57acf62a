use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{contents, game, open, played, store_of};
use crate::profile::{Day, Profile, Ticket};
use crate::save::{Import, Notice, Store, VERSION, envelope, json};

const FILES: [&str; 4] = ["profile.save", "profile.spare", "activity-match.save", "games-00000.save"];

/// One to three edits of the kinds that disks, editors and transfers make.
fn mutate(original: &[u8], random: &mut ChaCha8Rng) -> Vec<u8> {
    const SYNTAX: &[u8] = b"{}[]\",:\\-.e0 9\n\0/";
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..=3) {
        let at = random.random_range(0..bytes.len());
        let end = bytes.len().min(at + random.random_range(1..24));
        match random.random_range(0..6) {
            0 => bytes[at] ^= 1 << random.random_range(0..8),
            1 => bytes[at] = SYNTAX[random.random_range(0..SYNTAX.len())],
            2 => bytes.insert(at, b"0123456789"[random.random_range(0..10)]),
            3 => bytes[at..end].fill(0),
            4 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            _ => drop(bytes.drain(at.max(1)..end)),
        }
    }
    bytes
}

fn assert_recovers_from(damages: impl Fn(&[u8]) -> Vec<Vec<u8>>) {
    let (store, profile) = played(1);
    let good = contents(&store);
    for key in FILES {
        for damaged in damages(&good[key]) {
            let mut store = store_of(&good);
            store.write(key, &damaged).unwrap();
            let (mut saves, loaded) = open(&store);
            assert_eq!(loaded, profile);
            assert_eq!(
                (saves.activity("match"), saves.record(Ticket(1))),
                (Some(vec![1u8, 2, 3]), Some(game(Ticket(1))))
            );
            assert_eq!(saves.take_notices(), [Notice::Restored]);
            let after = contents(&store);
            assert_eq!(after[key], good[key]);
            assert!(after.iter().any(|(name, kept)| name.starts_with("damaged-") && *kept == damaged));
        }
    }
}

#[test]
fn every_truncation_is_set_aside_and_the_good_copy_loads() {
    assert_recovers_from(|good| (0..good.len()).map(|length| good[..length].to_vec()).collect());
}

#[test]
fn a_hundred_thousand_mutations_are_set_aside_and_the_good_copy_loads() {
    assert_recovers_from(|good| {
        let mut random = ChaCha8Rng::seed_from_u64(7);
        let mutations = std::iter::repeat_with(|| mutate(good, &mut random));
        mutations.filter(|mutated| mutated != good).take(100_000 / FILES.len()).collect()
    });
}

/// A checksum stops the mutations above before the parser. These get past it, as an edited save would.
#[test]
fn mutations_with_a_true_checksum_never_hang_or_panic() {
    let (store, profile) = played(1);
    let (text, export) = (json::write(&profile), open(&store).0.export());
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mutated = mutate(text.as_bytes(), &mut random);
        if let Ok(mut odd) = json::parse::<Profile>(&String::from_utf8_lossy(&mutated)) {
            accepted += 1;
            crate::rewards::begin_day(&mut odd, Day(20_001));
            let _ = odd.pull(1, Day(20_001));
        }
        let mutated = mutate(envelope::unseal(&export).unwrap().as_bytes(), &mut random);
        let _ = Import::read(&envelope::seal(&String::from_utf8_lossy(&mutated)));
    }
    assert!((1_000..19_000).contains(&accepted), "{accepted}");
}

#[test]
fn when_both_copies_are_damaged_both_are_kept_and_the_games_survive() {
    let (mut store, _) = played(5);
    store.write("profile.save", b"one").unwrap();
    store.write("profile.spare", b"two").unwrap();
    let (mut saves, mut profile) = open(&store);
    assert_eq!(saves.take_notices(), [Notice::Lost(crate::save::Content::Profile)]);
    let kept: Vec<_> = contents(&store).into_iter().filter(|(key, _)| key.starts_with("damaged-")).collect();
    assert_eq!([&kept[0].1, &kept[1].1], [b"one", b"two"]);
    assert_eq!((saves.record_tickets().len(), profile.take_ticket()), (5, Ticket(6)));
    assert_eq!(open(&store).0.take_notices(), []);
}

#[test]
fn a_deleted_file_is_restored() {
    let (mut store, profile) = played(0);
    store.remove("profile.save").unwrap();
    assert_eq!(open(&store).1, profile);
    assert!(contents(&store).contains_key("profile.save"));
}

#[test]
fn a_save_with_any_part_from_a_newer_version_is_left_untouched() {
    for key in FILES {
        let (mut store, _) = played(1);
        store.write(key, &envelope::seal_as(VERSION + 1, "a format not yet invented")).unwrap();
        let before = contents(&store);
        let (mut saves, mut profile) = open(&store);
        profile.take_ticket();
        saves.clear_activity("match");
        saves.commit(&profile);
        saves.retry();
        assert_eq!(saves.take_notices(), [Notice::NewerVersion]);
        assert_eq!(saves.trouble(), Some(&Notice::NewerVersion));
        assert_eq!(contents(&store), before);
    }
}

//! The banner's promises, checked on many seeded players.

use gacha::{
    Account, Banner, Catalog, CatalogError, Finish, Gems, Piece, Pull, Rarity, Refusal, Shards, Wallet,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BANNER: &Banner = &Banner::STANDARD;

fn catalog() -> Catalog {
    let stars = [("a", 3), ("b", 3), ("c", 4), ("d", 4), ("x", 5), ("y", 5), ("z", 5)];
    Catalog::new(stars.map(|(id, stars)| (id, Rarity::from_stars(stars).unwrap()))).unwrap()
}

fn rich(seed: u64) -> Account {
    let mut account = Account::new(seed);
    account.wallet.earn(Gems(u32::MAX));
    account
}

fn pulls(banner: &Banner, seed: u64, count: u32) -> Vec<Pull> {
    rich(seed).pull(banner, &catalog(), count).unwrap()
}

#[test]
fn the_odds_are_the_published_ones() {
    let ours = BANNER.odds();
    let ours =
        format!("{:.3} {:.3} {:.3}", ours.five_star * 100.0, ours.four_star * 100.0, 1.0 / ours.five_star);
    assert_eq!(ours, "5.198 16.177 19.237");
    let theirs = Banner::STAR_RAIL.odds();
    assert_eq!(format!("{:.4} {:.4}", theirs.five_star * 100.0, theirs.four_star * 100.0), "1.6052 13.0016");
}

#[test]
fn a_million_pulls_agree_with_the_odds() {
    for banner in [BANNER, &Banner::STAR_RAIL] {
        let (odds, pulls) = (banner.odds(), pulls(banner, 1, 1_000_000));
        let check = |expected: f64, counts: fn(&&Pull) -> bool| {
            let share = pulls.iter().filter(counts).count() as f64 / 1e6;
            // Three standard errors of independent pulls; pity only narrows the spread.
            let allowed = 3.0 * (expected * (1.0 - expected) / 1e6).sqrt();
            assert!((share - expected).abs() < allowed, "{share} against {expected}");
        };
        check(odds.five_star, |pull| pull.gain.skin.rarity() == Rarity::Five);
        check(odds.four_star, |pull| pull.gain.skin.rarity() == Rarity::Four);
        check(odds.three_star, |pull| pull.gain.skin.rarity() == Rarity::Three);
        check(odds.featured, |pull| pull.featured);
    }
}

#[test]
fn no_gap_exceeds_pity_and_a_lost_coin_toss_is_made_good_whatever_is_featured() {
    let catalog = catalog();
    for seed in 0..100 {
        let mut account = rich(seed);
        let (mut since_five, mut since_four, mut owed) = (0, 0, false);
        for turn in 0..600 {
            account.featured = ["x", "y", "z"][turn / 7 % 3].to_owned();
            assert_eq!(account.pity.five_star_within(BANNER), 30 - since_five);
            let pull = account.pull(BANNER, &catalog, 1).unwrap()[0];
            let rarity = pull.gain.skin.rarity();
            (since_five, since_four) = (since_five + 1, since_four + 1);
            assert!(since_five < 30 || rarity == Rarity::Five, "seed {seed}");
            assert!(since_four < 10 || rarity >= Rarity::Four, "seed {seed}");
            assert_eq!(pull.featured, pull.gain.skin.set() == account.featured);
            match rarity {
                Rarity::Five => {
                    assert!(pull.featured || !owed, "seed {seed}");
                    (since_five, owed) = (0, !pull.featured);
                }
                Rarity::Four => since_four = 0,
                Rarity::Three => {}
            }
        }
    }
}

#[test]
fn rare_sets_give_missing_pieces_before_duplicates() {
    for pull in (0..50).flat_map(|seed| pulls(BANNER, seed, 400)) {
        let gain = pull.gain;
        assert!(gain.skin.rarity() == Rarity::Three || gain.is_new() || gain.owned_in_set == 6, "{gain:?}");
    }
}

#[test]
fn ten_pulls_are_ten_singles() {
    let catalog = catalog();
    for seed in 0..50 {
        let (mut together, mut apart) = (rich(seed), rich(seed));
        for _ in 0..10 {
            let singles: Vec<Pull> = (0..10).flat_map(|_| apart.pull(BANNER, &catalog, 1).unwrap()).collect();
            assert_eq!(together.pull(BANNER, &catalog, 10).unwrap(), singles);
            assert_eq!(together, apart);
        }
    }
}

#[test]
fn every_gem_and_shard_is_accounted_for_and_a_refusal_changes_nothing() {
    let catalog = catalog();
    let skins: Vec<_> = catalog.skins().collect();
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut account = Account::new(seed);
        let (mut gems, mut shards, mut copies) = (0i64, 0i64, 0);
        for _ in 0..500 {
            let before = account.clone();
            let skin = skins[random.random_range(0..skins.len())];
            let outcome = match random.random_range(0..4) {
                0 => {
                    let earned = random.random_range(0..1_500);
                    gems += i64::from(earned);
                    account.wallet.earn(Gems(earned));
                    Ok(())
                }
                1 => account.craft(skin).map(|_| {
                    shards -= [40, 200, 800][skin.rarity() as usize];
                    copies += 1;
                }),
                choice => account.pull(BANNER, &catalog, if choice == 2 { 1 } else { 10 }).map(|pulls| {
                    gems -= 160 * pulls.len() as i64;
                    copies += pulls.len() as u32;
                    let duplicates = pulls.iter().filter(|pull| !pull.gain.is_new());
                    shards +=
                        duplicates.map(|pull| [1, 4, 20][pull.gain.skin.rarity() as usize]).sum::<i64>();
                }),
            };
            assert!(outcome.is_ok() || account == before);
            assert_eq!((gems, shards), (account.wallet.gems().0.into(), account.wallet.shards().0.into()));
            assert_eq!(copies, account.collection.iter().map(|(_, copies)| copies).sum::<u32>());
        }
    }
}

#[test]
fn nothing_overflows() {
    let mut account = rich(1);
    account.wallet = Wallet::new(Gems(u32::MAX), Shards(u32::MAX));
    account.wallet.earn(Gems(5));
    account.collection = catalog().skins().map(|skin| (skin, u32::MAX)).collect();
    (account.pulls, account.pity.since_five_star, account.pity.since_four_star) =
        (u64::MAX, u32::MAX, u32::MAX);
    assert!(matches!(account.pull(BANNER, &catalog(), u32::MAX), Err(Refusal::NeedGems(_))));
    account.pull(BANNER, &catalog(), 10).unwrap();
    assert_eq!(account.wallet, Wallet::new(Gems(u32::MAX - 1_600), Shards(u32::MAX)));
}

#[test]
fn the_first_third_and_sixth_duplicates_earn_finishes() {
    let skin = catalog().find("c/knight").unwrap();
    let mut account = Account::new(0);
    let finishes = [(); 8].map(|()| account.grant(skin).new_finish);
    let [inlaid, gilded, aura] = [Finish::Inlaid, Finish::Gilded, Finish::Aura].map(Some);
    assert_eq!(finishes, [None, inlaid, None, gilded, None, None, aura, None]);
    assert_eq!(account.craft(skin), Err(Refusal::FullyFinished));
    assert_eq!(
        account.craft(catalog().skin("c", Piece::Rook).unwrap()),
        Err(Refusal::NeedShards(Shards(200 - 7 * 4)))
    );
}

/// If this fails, an update would change the next pull of every saved game.
#[test]
fn a_seed_gives_the_same_pulls_in_every_release() {
    let skins: Vec<String> = pulls(BANNER, 2024, 12).iter().map(|pull| pull.gain.skin.to_string()).collect();
    assert_eq!(
        skins.join(" "),
        "a/rook a/pawn b/king b/bishop a/king a/pawn a/pawn a/pawn a/king d/bishop b/king a/queen"
    );
}

#[test]
fn a_catalog_needs_each_rarity_and_distinct_ids() {
    assert_eq!(Catalog::new([("a", Rarity::Three)]), Err(CatalogError::NoSet(Rarity::Four)));
    assert_eq!(
        Catalog::new([("a", Rarity::Three), ("a", Rarity::Five)]),
        Err(CatalogError::RepeatedSet("a"))
    );
}

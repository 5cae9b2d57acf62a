//! Getting from screen to screen: packs, and the rule that keeps the screens apart.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use assets::packs::Pack;

use super::newcomer;
use crate::driver::Driver;
use crate::input::{Input, Viewport};

fn at_home() -> Driver {
    newcomer(Viewport { size: [390.0, 844.0].into(), insets: [0.0; 4] })
}

#[test]
fn puzzles_wait_for_their_pack_and_open_when_it_comes() {
    let mut game = at_home();
    game.send(Input::PackFailed(Pack::Puzzles));
    game.tap("train");
    game.tap("puzzles");
    assert!(game.says("platform-puzzles-failed"));
    game.tap("cancel");
    game.send(Input::PackArrived(Pack::Puzzles));
    assert_eq!(game.probe().screen, "train");

    game.send(Input::PackFailed(Pack::Puzzles));
    game.tap("puzzles");
    let retry = game.probe().widgets.into_iter().find(|widget| widget.id == "retry").unwrap();
    game.tap_at([retry.x + 9, retry.y + 9]);
    assert!(game.says("platform-puzzles-coming"));
    game.send(Input::PackArrived(Pack::Puzzles));
    assert_eq!(game.probe().screen, "puzzle");
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn no_module_imports_itself_by_way_of_others_and_no_screen_imports_another() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in sources(&root).into_iter().filter(|path| !path.ends_with("route_tests.rs")) {
        let (text, place) =
            (fs::read_to_string(&path).unwrap(), path.strip_prefix(&root).unwrap().with_extension(""));
        let module = place.iter().next().unwrap().to_string_lossy().into_owned();
        if module == "screens" {
            let is_top = place.iter().count() == 2 || (place.iter().count() == 3 && place.ends_with("mod"));
            let own = format!("crate::screens::{}::", place.iter().nth(1).unwrap().to_string_lossy());
            assert!(
                !text.replace(&own, "").contains("crate::screens") && !text.contains("super::super"),
                "{place:?}"
            );
            assert!(!is_top || !text.contains("\nuse super::"), "{place:?}");
        }
        let named = text
            .split("crate::")
            .skip(1)
            .map(|rest| rest.chars().take_while(|c| c.is_alphabetic()).collect());
        imports.entry(module.clone()).or_default().extend(named.filter(|other: &String| *other != module));
    }
    assert!(imports["app"].contains("screens"));
    // What imports nothing that is left can be in no cycle.
    while let Some(leaf) =
        imports.keys().find(|&module| imports[module].iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&leaf.clone());
    }
    assert!(imports.is_empty(), "{imports:?}");
}

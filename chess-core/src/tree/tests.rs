use std::time::Duration;

use super::{Brush, MAX_DEPTH, MAX_MOVES, MAX_NESTING, NodeId, Shape, Tree, TreeError};
use crate::notation::san;
use crate::pgn::{GameResult, Reader, write_tree};
use crate::rules::Square;

fn read(text: &str) -> Tree {
    Reader::new(text.as_bytes()).unwrap().next().unwrap().unwrap().tree().unwrap()
}

/// On one line, without the tags and the result.
fn movetext(tree: &Tree) -> String {
    let text = write_tree(&[], tree, GameResult::Unknown);
    text.split_once("\n\n").unwrap().1.replace('\n', " ").trim_end_matches([' ', '*']).to_owned()
}

fn play(tree: &mut Tree, moves: &str) -> Result<NodeId, TreeError> {
    moves.split(' ').try_fold(tree.current(), |_, text| tree.play(san::read(tree.position(), text).unwrap()))
}

#[test]
fn all_that_pgn_can_hold_comes_back_as_it_went_in() {
    let text = "{Start} 1. e4 $1 {Best by test [%eval 0.3] [%csl Rd4] [%cal Ge2e4,Bg1f3] [%clk 1:02:03.5]} \
        ({Or} 1. d4 d5 (1... Nf6 $5 $14 2. c4) (1... -- 2. e4) 2. c4) (1. e4 c5) 1... e5 2. Nf3 -- 3. Nxe5";
    let mut tree = read(text);
    assert_eq!(movetext(&tree), text);
    tree.forward();
    let notes = tree.node(tree.current()).unwrap().notes();
    assert_eq!(
        (notes.comment.as_str(), notes.clock),
        ("Best by test [%eval 0.3]", Some(Duration::from_millis(3_723_500)))
    );
    assert_eq!(notes.shapes[1], Shape { from: Square::E2, to: Square::E4, brush: Brush::Green });
    assert_eq!((notes.shapes.len(), tree.main_line().moves().len()), (3, 3));
}

#[test]
fn marks_and_loose_remarks_are_kept() {
    for (typed, written) in [
        (
            "1. e4!? e5?? 2. Qh5 +- Nc6 ± 3. Qxe5+! ; why\n",
            "1. e4 $5 e5 $4 2. Qh5 $18 Nc6 $16 3. Qxe5+ $1 {why}",
        ),
        ("1. e4 {a}\n{b\nc} (the usual) e5", "1. e4 {a b c the usual} 1... e5"),
        ("1. e4 (1. d4 Ke3 Nf3 (Nc3)) e5", "1. e4 (1. d4 {Ke3 Nf3 Nc3}) 1... e5"),
        ("{of the file}\n[Event \"x\"]\n\n1. e4 {[%clk soon] [%cal Xa1]}", "1. e4 {[%clk soon] [%cal Xa1]}"),
    ] {
        assert_eq!(movetext(&read(typed)), written);
    }
}

#[test]
fn no_comment_can_break_the_file() {
    let mut tree = read("1. e4 e5");
    let long = "word ".repeat(15);
    tree.notes_mut(Tree::ROOT).unwrap().comment =
        format!("a }} b {{ \n[Event \"x\"] {long} %c {long} [White \"y\"]");
    let text = write_tree(&[], &tree, GameResult::Unknown);
    assert!(text.split_once("\n\n").unwrap().1.lines().all(|line| !line.starts_with(['[', '%'])), "{text}");
    assert_eq!(movetext(&read(&text)), movetext(&tree));
}

#[test]
fn variations_are_added_promoted_and_deleted() {
    let mut tree = read("1. e4 e5 2. Nf3");
    play(&mut tree, "e4 c5 Nf3").unwrap();
    tree.back();
    let alapin = play(&mut tree, "c3").unwrap();
    assert_eq!(
        (movetext(&tree).as_str(), tree.nesting(alapin)),
        ("1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3", 2)
    );
    assert_eq!(tree.game().moves().len(), 3);

    let mut reloaded = read(&movetext(&tree));
    reloaded.follow(&tree.path());
    assert_eq!(reloaded.position(), tree.position());
    reloaded.make_main_line(reloaded.current()).unwrap();
    assert_eq!(movetext(&reloaded), "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3)");

    tree.promote(alapin).unwrap();
    assert_eq!(movetext(&tree), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3");
    tree.delete(tree.node(alapin).unwrap().parent().unwrap()).unwrap();
    assert_eq!((movetext(&tree).as_str(), tree.path()), ("1. e4 e5 2. Nf3", vec![0]));
    assert!(!tree.go_to(alapin));
    assert_eq!(
        [tree.delete(alapin), tree.delete(Tree::ROOT), tree.promote(alapin)],
        [Err(TreeError::NoSuchMove); 3]
    );
    assert_eq!(tree.play(tree.main_line().moves()[0]), Err(TreeError::Illegal));
}

#[test]
fn a_shape_drawn_twice_is_gone() {
    let mut notes = super::Notes::default();
    let ring = |brush| Shape { from: Square::D4, to: Square::D4, brush };
    [Brush::Red, Brush::Blue].into_iter().for_each(|brush| notes.toggle(ring(brush)));
    assert_eq!(notes.shapes, [ring(Brush::Blue)]);
    notes.toggle(ring(Brush::Blue));
    assert!(notes.shapes.is_empty());
}

#[test]
fn length_and_size_are_limited_and_the_largest_tree_needs_little_stack() {
    let work = || {
        let mut tree = Tree::default();
        let mut shuffle = |moves, plies: usize| {
            tree.go_to(Tree::ROOT);
            (0..plies / 4).for_each(|_| _ = play(&mut tree, moves).unwrap());
            play(&mut tree, "e4")
        };
        assert_eq!(shuffle("Nf3 Nf6 Ng1 Ng8", MAX_DEPTH), Err(TreeError::TooLong));
        assert_eq!(shuffle("Nc3 Nc6 Nb1 Nb8", MAX_DEPTH), Err(TreeError::TooLong));
        assert_eq!(shuffle("Na3 Na6 Nb1 Nb8", MAX_MOVES - 2 * MAX_DEPTH), Err(TreeError::TooLarge));
        let text = movetext(&tree);
        assert_eq!(read(&text).outline().len(), tree.outline().len());
        let larger = Reader::new(format!("{text} (e5)").as_bytes()).unwrap().next().unwrap().unwrap();
        assert_eq!(larger.tree().err(), Some(TreeError::TooLarge));
        tree.delete(tree.node(Tree::ROOT).unwrap().children()[0]).unwrap();
        assert!(play(&mut tree, "e4").is_ok());
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(work).unwrap().join().unwrap();
}

#[test]
fn nesting_is_limited_to_what_can_be_read_again() {
    let mut tree = Tree::default();
    let mut steps = [("a3", "Nf3"), ("a6", "Nf6"), ("a3", "Ng1"), ("a6", "Ng8")].into_iter().cycle();
    let mut branch = |tree: &mut Tree| {
        let (main, other) = steps.next().unwrap();
        play(tree, main).unwrap();
        tree.back();
        play(tree, other)
    };
    let first = branch(&mut tree).unwrap();
    tree.promote(first).unwrap();
    (0..MAX_NESTING).for_each(|_| _ = branch(&mut tree).unwrap());
    assert_eq!(branch(&mut tree), Err(TreeError::TooNested));
    let text = movetext(&tree);
    assert_eq!(tree.promote(tree.node(Tree::ROOT).unwrap().children()[1]), Err(TreeError::TooNested));
    assert_eq!([movetext(&tree), movetext(&read(&text))], [text.as_str(); 2]);
}

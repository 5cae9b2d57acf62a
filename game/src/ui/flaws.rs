//! Finds text that is cut off or overlaps, for the layout test.

use super::transcript::{Fit, Place, Written};
use super::{Text, Ui};
use crate::scene::Rect;

/// Edges that meet within this many points only touch.
const SLACK: f32 = 1.0;

impl Ui {
    /// Each fault in the text of the last pass, in words.
    pub fn flaws(&self) -> Vec<String> {
        let (all, frames) = (&self.transcript.written, &self.transcript.frames);
        let mut flaws = Vec::new();
        for (index, written) in all.iter().enumerate() {
            let mut flaw = |what: &str| flaws.push(format!("{:?} {what}", written.text));
            match written.fit {
                Fit::CutShort if !written.style.is_verbatim => flaw("is cut short"),
                Fit::BreaksAWord if !written.style.is_verbatim => flaw("breaks inside a word"),
                Fit::Overflows => flaw("runs below its room"),
                _ => {}
            }
            let Place { rect, clip, scrolls, .. } = written.place;
            if !holds(if scrolls { Rect { y: rect.y, h: rect.h, ..clip } } else { clip }, rect) {
                flaw("is partly out of view");
            }
            for other in all[..index].iter().filter(|other| meet(other.place, written.place)) {
                flaw(&format!("overlaps {:?}", other.text));
            }
            if frames.iter().any(|&frame| crosses(written.place, frame)) {
                flaw("crosses the edge of a panel or a button");
            }
        }
        flaws
    }

    /// The game's own strings of the last pass, in view or not.
    pub fn own_words(&self) -> impl Iterator<Item = &str> {
        self.transcript.written.iter().filter(|written| !written.style.is_verbatim).map(Written::text)
    }

    /// The strings of the last pass that had to be set smaller than a caption.
    pub fn tiny_words(&self) -> impl Iterator<Item = &str> {
        self.transcript
            .written
            .iter()
            .filter(|written| written.style.size() < Text::CAPTION.ungrown().size())
            .map(Written::text)
    }
}

impl Written {
    fn text(&self) -> &str {
        &self.text
    }
}

fn seen(place: Place) -> Rect {
    place.rect.intersect(place.clip)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-SLACK);
    inner.is_empty() || (outer.contains(inner.at(0.0, 0.0)) && outer.contains(inner.at(1.0, 1.0)))
}

/// Two rows of one list are compared where they lie, whether or not they are scrolled into view.
fn meet(one: Place, other: Place) -> bool {
    let shared = if one.clip == other.clip {
        one.rect.intersect(other.rect)
    } else {
        seen(one).intersect(seen(other))
    };
    one.plane == other.plane && shared.w.min(shared.h) > SLACK
}

fn crosses(text: Place, frame: Place) -> bool {
    meet(text, frame) && !holds(frame.rect, if text.clip == frame.clip { text.rect } else { seen(text) })
}

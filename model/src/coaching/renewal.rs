//! Assesses again the drills that an older coach made, as each comes up, and drops those that prove to be no fault.

use assets::packs::Pack;
use chess_core::review::Assessment;

use super::Study;
use crate::profile::Drill;
use crate::record::Line;
use crate::{PackState, Shared};

#[derive(Default)]
pub(crate) struct Renewal {
    /// The drill in hand.
    study: Option<(Line, Study)>,
}

impl Renewal {
    pub fn work(&mut self, shared: &mut Shared) {
        if self.study.is_none() && shared.pack(Pack::Network) == PackState::Ready {
            let mut old = shared.profile.training.next_drills(shared.today()).filter(|drill| is_old(drill));
            self.study =
                old.find_map(|drill| Some((drill.line.clone(), Study::new(drill.line.game()?, &[]))));
        }
        let Some((line, study)) = &mut self.study else { return };
        let around = [study.plies().saturating_sub(1), study.plies()];
        study.work(&mut shared.jobs, around);
        let [Some(before), Some(after)] = around.map(|ply| study.assessment(ply)) else { return };
        let is_fault = study.judgement(around[0]).is_some_and(|judged| judged.better.is_some());
        let drills = &mut shared.profile.training.drills;
        drills.retain(|drill| is_fault || drill.line != *line);
        for drill in drills.iter_mut().filter(|drill| drill.line == *line) {
            (drill.before, drill.after) = (before.to_string(), after.to_string());
        }
        self.study = None;
        self.work(shared);
    }
}

fn is_old(drill: &Drill) -> bool {
    drill.after.parse().is_ok_and(|known: Assessment| !known.is_current())
}

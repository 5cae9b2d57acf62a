//! When a drill comes back.

/// The most drills that are asked in one day.
pub const DRILLS_PER_DAY: usize = 8;

/// The days before each stage.
const WAITS: [u32; 4] = [1, 3, 7, 21];

/// A drill's place in its spaced repetition. Days are counted from any fixed date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The stages passed since the last miss. After four, the drill is learned.
    pub stage: u8,
    /// The most stages ever passed. Only going beyond it pays.
    pub best_stage: u8,
    /// The first day on which it may be asked.
    pub due: u32,
}

impl Schedule {
    /// How many stages a drill has.
    pub const STAGES: u8 = WAITS.len() as u8;

    /// For a mistake made `today`.
    pub fn new(today: u32) -> Self {
        Self { stage: 0, best_stage: 0, due: today.saturating_add(WAITS[0]) }
    }

    /// Whether every stage has been passed.
    pub fn is_learned(&self) -> bool {
        self.stage >= Self::STAGES
    }

    /// Whether it should be asked `today`.
    pub fn is_due(&self, today: u32) -> bool {
        !self.is_learned() && self.due <= today
    }

    /// Records a right answer, and says whether it passed a stage for the first time.
    /// Practice before the drill is due changes nothing.
    pub fn pass(&mut self, today: u32) -> bool {
        if !self.is_due(today) {
            return false;
        }
        self.stage += 1;
        self.due = today.saturating_add(WAITS.get(usize::from(self.stage)).copied().unwrap_or(0));
        let is_first = self.stage > self.best_stage;
        self.best_stage = self.best_stage.max(self.stage);
        is_first
    }

    /// Brings the drill back tomorrow if it was last asked on a day that is still to come, which only a wrong
    /// clock explains. One day ahead is left alone, since travelling west does that.
    pub fn follow_clock(&mut self, today: u32) {
        let Some(wait) = WAITS.get(usize::from(self.stage)) else { return };
        let tomorrow = today.saturating_add(1);
        if self.due.saturating_sub(*wait) > tomorrow {
            self.due = tomorrow;
        }
    }

    /// Records a wrong answer, which starts the drill over.
    pub fn miss(&mut self, today: u32) {
        *self = Self { best_stage: self.best_stage, ..Self::new(today) };
    }
}

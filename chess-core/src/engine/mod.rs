//! The chess engine: an alpha-beta search over a small neural network.
//!
//! A search limited by nodes or depth uses only integers, so it gives the same answer everywhere.
//!
//! ```
//! use chess_core::engine::{Engine, Search};
//!
//! let position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse().unwrap();
//! let analysis = Engine::default().run(Search::position(&position).nodes(5_000));
//! assert_eq!(analysis.best().unwrap().to_string(), "a1a8");
//! assert_eq!(analysis.score.mate(), Some(1));
//! ```

mod analysis;
mod bench;
mod correction;
pub mod endings;
mod eval;
mod exchange;
mod history;
pub mod network;
mod picker;
mod request;
mod score;
mod search;
mod table;
mod time;

pub use analysis::{Analysis, Line};
pub use bench::{bench, bench_on};
pub use eval::evaluate;
pub use exchange::exchange;
pub use request::Search;
pub use score::Score;
pub use search::Glance;
pub use time::TimeBudget;

/// A searcher with a memory. Later searches profit from earlier ones until it is cleared.
pub struct Engine {
    table: table::Table,
    history: history::History,
    correction: correction::Correction,
    network: network::Network,
    progress: search::Progress,
}

impl Default for Engine {
    /// An engine with a 1 MB hash table, which is ample up to about 200,000 nodes a search.
    fn default() -> Engine {
        Engine::with_hash(1024)
    }
}

impl Engine {
    /// An engine whose hash table takes this many kilobytes.
    pub fn with_hash(kilobytes: usize) -> Engine {
        Engine {
            table: table::Table::new(kilobytes),
            history: history::History::default(),
            correction: correction::Correction::default(),
            network: network::Network::new(network::VectorPath::default()),
            progress: search::Progress::default(),
        }
    }

    /// Forgets earlier searches, so that the next gives what a new engine would.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = history::History::default();
        self.correction = correction::Correction::default();
        self.progress = search::Progress::default();
    }

    /// Searches until a limit is reached. However tight that is, there is a move if any is allowed.
    pub fn run(&mut self, search: Search<'_>) -> Analysis {
        self.table.age();
        self.progress = search::Progress::new(search::Question::of(&search));
        search::Searcher::new(self, search).deepen()
    }

    /// A first look at each legal move in order, and last at passing. It is the same whatever earlier glances saw.
    pub fn glance(&mut self, search: Search<'_>) -> Vec<Glance> {
        const NODES: u64 = 20_000;
        self.table.clear();
        self.progress = search::Progress::new(search::Question::of(&search));
        search::Searcher::new(self, search.nodes(NODES)).glance()
    }

    /// Goes on from where the last search stopped, if that had the same position, past, excluded moves and
    /// number of lines. Otherwise it is [`Engine::run`]. Limits on nodes and time count from this call.
    ///
    /// Calls of 10,000 nodes or more waste little. For millions in all, give the engine 16 MB or so.
    ///
    /// ```
    /// use chess_core::engine::{Engine, Search};
    ///
    /// let (mut engine, start) = (Engine::default(), Default::default());
    /// let mut slice = || engine.resume(Search::position(&start).lines(3).nodes(10_000));
    /// let (first, _, _, fourth) = (slice(), slice(), slice(), slice());
    /// assert!(fourth.depth > first.depth && fourth.lines().count() == 3);
    /// ```
    pub fn resume(&mut self, search: Search<'_>) -> Analysis {
        if self.progress.question == search::Question::of(&search) {
            search::Searcher::new(self, search).deepen()
        } else {
            self.run(search)
        }
    }
}

//! The one table of skin sets.

/// Six pieces and a board that belong together.
#[derive(Debug)]
#[non_exhaustive]
pub struct Set {
    /// Names the set in saves, so it never changes.
    pub id: &'static str,
    /// The name that players see.
    pub name: &'static str,
    /// 3, 4 or 5; 0 for the starter set, which is never pulled.
    pub stars: u8,
}

/// Every set, the starter first and then by rarity.
pub static SETS: &[Set] = &[
    Set { id: "boxwood", name: "Boxwood", stars: 0 },
    Set { id: "porcelain", name: "Porcelain", stars: 3 },
    Set { id: "clay", name: "Clay", stars: 3 },
    Set { id: "candy", name: "Candy", stars: 3 },
    Set { id: "slate", name: "Slate", stars: 3 },
    Set { id: "paper", name: "Paper", stars: 3 },
    Set { id: "jade", name: "Jade", stars: 4 },
    Set { id: "clockwork", name: "Clockwork", stars: 4 },
    Set { id: "glacier", name: "Glacier", stars: 4 },
    Set { id: "neon", name: "Neon", stars: 4 },
    Set { id: "magma", name: "Magma", stars: 5 },
    Set { id: "nebula", name: "Nebula", stars: 5 },
    Set { id: "sun-king", name: "Sun King", stars: 5 },
];

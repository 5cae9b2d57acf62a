//! The one table of skin sets. Colours are sRGB, written 0xRRGGBB.

mod table;

pub use table::SETS;

use crate::messages::Message;

/// The set with this id, or else the starter set.
pub fn named(id: &str) -> &'static Set {
    SETS.iter().find(|set| set.id == id).unwrap_or(&SETS[0])
}

/// Six pieces and a board that belong together.
#[derive(Debug)]
pub struct Set {
    /// Names the set in saves, so it never changes.
    pub id: &'static str,
    /// The name that players see.
    pub name: Message,
    /// 3, 4 or 5; 0 for the starter set, which is never pulled.
    pub stars: u8,
    /// How it is got.
    pub source: Source,
    /// One line that sells the set.
    pub tagline: Message,
    /// The family that its pieces are sculpted in.
    pub shape: Shape,
    /// What its pieces wear on top of that shape.
    pub ornament: Option<Ornament>,
    /// The GLSL that paints its pieces and its board.
    pub(crate) material: &'static str,
    /// The colour of its sparks, trails and aura.
    pub accent: u32,
    /// The colour of its gems and of the inlaid ring, which must stand out from both sides.
    pub jewel: u32,
    /// What a capture by one of its pieces throws up.
    pub burst: Burst,
    /// The colours of White's pieces.
    pub light: Side,
    /// The colours of Black's pieces.
    pub dark: Side,
    /// The colours of its board.
    pub board: Board,
    /// Pawn, knight, bishop, rook, queen and king.
    pub skins: [Skin; 6],
}

/// How a set is got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Everyone has it.
    Starter,
    /// It is pulled or crafted.
    Banner,
    /// A piece for every second chapter test.
    Journey,
    /// A piece for each rating milestone.
    Rating,
}

/// One piece of a set, as the collection presents it.
#[derive(Debug)]
pub struct Skin {
    /// The name that players see.
    pub name: Message,
    /// One line of character.
    pub flavour: Message,
}

/// The colours of one side's pieces.
#[derive(Debug)]
pub struct Side {
    /// Most of the piece.
    pub body: u32,
    /// Collars, manes and finials, and the lines of a flat symbol.
    pub trim: u32,
    /// The material's own pattern: grain, veins, stripes or inner light.
    pub pattern: u32,
}

/// The colours of a board. Its dark squares are light enough for a dark body or rim to show on them.
#[derive(Debug)]
pub struct Board {
    /// The light squares.
    pub light: u32,
    /// The dark squares.
    pub dark: u32,
    /// The frame, dark enough for pale coordinates.
    pub frame: u32,
    /// The thin line between the squares and the frame.
    pub inlay: u32,
}

/// A family of six piece shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// The tournament pattern.
    Staunton,
    /// Chubby, with eyes.
    Toy,
    /// Spheres, cylinders and slabs.
    Bauhaus,
    /// Cut in flat planes.
    Faceted,
    /// Slender and gothic.
    Spire,
    /// A profile, cut from a thick sheet.
    Cameo,
    /// Built of cubes.
    Pixel,
    /// Ribbed lanterns under curved eaves.
    Pagoda,
}

/// Extra sculpture that marks a set out from its shape family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ornament {
    /// Horns, and spikes of rock around the foot.
    Horns,
    /// Tilted rings with moons.
    Orbits,
    /// A rayed halo and jewels.
    Halo,
    /// Cogs and a winding key.
    Cogs,
    /// Breakers and pearls around the foot.
    Waves,
    /// Leaves around the foot.
    Wreath,
}

/// The effect of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Burst {
    /// The captured piece only topples.
    None,
    /// Drifting leaves.
    Leaves,
    /// Spinning cogs.
    Cogs,
    /// Splinters of ice.
    Shards,
    /// Electric streaks.
    Sparks,
    /// Rising embers.
    Embers,
    /// A swirl of stars.
    Stars,
    /// Rays of sunlight.
    Rays,
    /// Falling glass.
    Panes,
    /// Square dots.
    Pixels,
    /// Rising petals.
    Petals,
    /// Rising bubbles.
    Bubbles,
    /// Dust from the road.
    Dust,
    /// Falling leaves of gold.
    Laurels,
}

#[cfg(test)]
mod tests;

//! The 3D part of a scene: what stands on the table, and where it is seen from.
//!
//! One unit is one square. +Y is up and the playing surface is at y = 0. A board's +X runs from the a-file
//! to the last file, and its +Z from the last rank toward rank 1.

use assets::cast;
use assets::sculpt::{Mood, PropKind};
use assets::sets::Set;
use chess_core::rules::{Color, Role};
use glam::{Mat4, Vec2, Vec3};

use super::{Rect, Rgba};

/// A board with its pieces, or a single piece on show. Each stage has a depth buffer to itself.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Nothing is drawn outside this rectangle.
    pub clip: Rect,
    pub camera: Camera,
    pub boards: Vec<BoardModel>,
    pub decals: Vec<Decal>,
    pub pieces: Vec<PieceModel>,
    pub props: Vec<Prop>,
    pub puppets: Vec<Puppet>,
    /// Seconds on the clock that moves living surfaces and auras.
    pub time: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From the table to the clip space of the whole window.
    pub view_projection: Mat4,
    pub eye: Vec3,
}

/// A thick bevelled board. Its frame is [`BoardModel::FRAME`] wide and level with the squares.
#[derive(Clone, Copy, Debug)]
pub struct BoardModel {
    pub set: &'static Set,
    pub files: u8,
    pub ranks: u8,
    /// The middle of the playing surface.
    pub centre: Vec3,
    pub scale: f32,
}

impl BoardModel {
    pub const FRAME: f32 = 0.36;
    pub const THICKNESS: f32 = 0.34;
}

/// A shape painted on the surface at y = 0, under the pieces and their shadows.
#[derive(Clone, Copy, Debug)]
pub struct Decal {
    pub shape: DecalShape,
    /// X and Z.
    pub centre: Vec2,
    /// The width of the shape.
    pub size: f32,
    pub color: Rgba,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecalShape {
    Fill,
    /// A rounded square's edge.
    Outline,
    Dot,
    Ring,
    /// Four filled corners, which stay visible around a piece.
    Corners,
    /// Diagonal stripes, so that danger is not told by colour alone.
    Hatch,
    /// A soft round light.
    Glow,
    /// A round-ended stroke from the centre to a point, `size` wide.
    Line(Vec2),
    /// A [`DecalShape::Line`] with an arrowhead.
    Arrow(Vec2),
}

impl Decal {
    /// An arrow is drawn again faintly over the pieces, so that neither hides the other.
    pub fn ghost(&self) -> Option<Decal> {
        matches!(self.shape, DecalShape::Arrow(_)).then(|| Decal { color: self.color.alpha(0.5), ..*self })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PieceModel {
    pub set: &'static Set,
    pub role: Role,
    pub side: Color,
    /// 0 is plain; 1 adds an inlaid ring, 2 a gilded base as well, and 3 an aura on top.
    pub finish: u8,
    /// Places the middle of the base. Untransformed, a knight looks along +X and any other face along +Z.
    pub transform: Mat4,
    pub opacity: f32,
    /// Light added over the material; its alpha is the strength.
    pub glow: Rgba,
    /// Drawn as a dim shape with no material, as a skin that is not yet owned.
    pub silhouette: bool,
    /// Casts a shadow on y = 0.
    pub grounded: bool,
}

/// A character, placed like a piece.
#[derive(Clone, Copy, Debug)]
pub struct Puppet {
    pub look: &'static cast::Look,
    pub mood: Mood,
    pub transform: Mat4,
}

/// Scenery, placed like a piece.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub kind: PropKind,
    pub transform: Mat4,
    /// The colour of its lit or jewelled part.
    pub accent: Rgba,
}

impl Stage {
    /// An empty table.
    pub fn new(clip: Rect, camera: Camera) -> Stage {
        Stage {
            clip,
            camera,
            boards: Vec::new(),
            decals: Vec::new(),
            pieces: Vec::new(),
            props: Vec::new(),
            puppets: Vec::new(),
            time: 0.0,
        }
    }

    /// Whether anything on it changes with [`Stage::time`].
    pub fn is_alive(&self) -> bool {
        self.pieces.iter().any(|piece| !piece.silhouette && (piece.set.stars == 5 || piece.finish >= 3))
    }
}

impl PieceModel {
    /// A plain piece standing at the origin.
    pub fn new(set: &'static Set, role: Role, side: Color) -> PieceModel {
        let transform = Mat4::IDENTITY;
        PieceModel {
            set,
            role,
            side,
            finish: 0,
            transform,
            opacity: 1.0,
            glow: Rgba::CLEAR,
            silhouette: false,
            grounded: true,
        }
    }
}

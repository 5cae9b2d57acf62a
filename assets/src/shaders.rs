//! GLSL sources for the 3D stage, in version 100 so that they run on WebGL 1.

use crate::sets::Set;

/// How many props or rectangles one draw call can place. Their uniforms fit the least that WebGL 1 promises.
pub const SLOTS: usize = 28;

/// The two halves of a shader program.
#[derive(Debug)]
pub struct Source {
    /// The vertex shader.
    pub vertex: String,
    /// The fragment shader.
    pub fragment: String,
}

macro_rules! stage {
    ($file:literal) => {
        include_str!(concat!("../shaders/stage/", $file))
    };
}

fn source(defines: &str, vertex: &str, fragment: &[&str]) -> Source {
    let header = format!("#version 100\nprecision highp float;\n{defines}\n");
    Source { vertex: header.clone() + vertex, fragment: header + &fragment.concat() }
}

fn solid(defines: &str, material: &str, main: &str) -> Source {
    source(defines, stage!("solid.vert"), &[stage!("light.glsl"), material, main])
}

fn quads(main: &str) -> Source {
    source(&format!("#define SLOTS {SLOTS}"), stage!("quad.vert"), &[main])
}

/// One piece, in a set's material.
pub fn piece(set: &Set) -> Source {
    solid("#define SLOTS 1", set.material, stage!("piece.frag"))
}

/// A character, or its face.
pub fn character() -> Source {
    solid("#define SLOTS 1", include_str!("../shaders/materials/character.glsl"), stage!("piece.frag"))
}

/// One piece with no material.
pub fn silhouette() -> Source {
    solid("#define SLOTS 1", "", stage!("silhouette.frag"))
}

/// A set's board.
pub fn board(set: &Set) -> Source {
    solid("#define SLOTS 1\n#define BOARD", set.material, stage!("board.frag"))
}

/// A paved floor.
pub fn paving() -> Source {
    solid("#define SLOTS 1\n#define PAVING", "", stage!("paving.frag"))
}

/// A batch of props of one kind.
pub fn props() -> Source {
    solid(&format!("#define SLOTS {SLOTS}"), "", stage!("prop.frag"))
}

/// A batch of shadows.
pub fn shadows() -> Source {
    quads(stage!("shadow.frag"))
}

/// A batch of decals and glows.
pub fn marks() -> Source {
    quads(stage!("mark.frag"))
}

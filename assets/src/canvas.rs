//! The GLSL that draws everything flat: panels, text, icons and sparks.

/// The vertex shader.
pub const VERTEX: &str = include_str!("../shaders/canvas.vert");
/// The fragment shader.
pub const FRAGMENT: &str = include_str!("../shaders/canvas.frag");

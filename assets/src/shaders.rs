//! GLSL sources.

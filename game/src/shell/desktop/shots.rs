//! Pictures of the poses, from the real renderer.

use std::path::PathBuf;

use macroquad::miniquad::{gl, window};
use macroquad::texture::Image;
use macroquad::window::next_frame;

use super::fail;
use crate::poses::{self, Pose};
use crate::shell::host::Surface;
use crate::shell::macroquad_window::with_context;
use crate::shell::render::Renderer;

/// The poses whose names contain one of `only`, or all of them if it is empty.
pub fn chosen_poses(only: &[String]) -> Vec<Pose> {
    let (chosen, others): (Vec<_>, Vec<_>) = poses::all()
        .into_iter()
        .partition(|pose| only.is_empty() || only.iter().any(|text| pose.name.contains(text)));
    if chosen.is_empty() {
        let names: Vec<_> = others.iter().map(|pose| pose.name).collect();
        fail(&format!("no pose matches; there are: {}", names.join(" ")));
    }
    chosen
}

/// Shows what has been drawn, and comes back for another frame.
pub async fn present() {
    window::schedule_update();
    next_frame().await;
}

pub async fn take(folder: PathBuf, only: Vec<String>, density: f32) {
    let poses = chosen_poses(&only);
    if let Err(error) = std::fs::create_dir_all(&folder) {
        fail(&format!("cannot make {}: {error}", folder.display()));
    }
    let mut renderer = with_context(|context| Renderer::new(context));
    for pose in poses {
        let surface = Surface::of_window(density);
        let mut app = (pose.stage)(surface.viewport());
        let scene = app.frame(0.0, app.world.now());
        with_context(|context| renderer.draw(context, scene, surface.pixels));

        let orientation = if surface.pixels.0 < surface.pixels.1 { "portrait" } else { "landscape" };
        let save = |image: &Image, suffix: &str| {
            let path = folder.join(format!("{}-{orientation}{suffix}.png", pose.name));
            image.export_png(&path.to_string_lossy());
            println!("{}", path.display());
        };
        let mut image = read_screen(surface.pixels);
        save(&image, "");
        if pose.name.starts_with("sheet") {
            image.get_image_data_mut().iter_mut().for_each(drain_colour);
            save(&image, "-grey");
        }
        present().await;
    }
}

/// The window is multisampled. macroquad's own grab cannot read that, and Mesa reads only one sample of each
/// pixel, which looks jagged. So the picture is first copied to a plain buffer.
#[expect(unsafe_code, reason = "plain OpenGL calls")]
pub fn read_screen((width, height): (u32, u32)) -> Image {
    let mut bytes = vec![0_u8; (width * height * 4) as usize];
    let (w, h, mut frame, mut colour) = (width as i32, height as i32, 0, 0);
    // SAFETY: the context is current, and `bytes` has room for every pixel.
    unsafe {
        gl::glGenRenderbuffers(1, &raw mut colour);
        gl::glBindRenderbuffer(gl::GL_RENDERBUFFER, colour);
        gl::glRenderbufferStorage(gl::GL_RENDERBUFFER, gl::GL_RGBA8, w, h);
        gl::glGenFramebuffers(1, &raw mut frame);
        gl::glBindFramebuffer(gl::GL_DRAW_FRAMEBUFFER, frame);
        gl::glFramebufferRenderbuffer(
            gl::GL_DRAW_FRAMEBUFFER,
            gl::GL_COLOR_ATTACHMENT0,
            gl::GL_RENDERBUFFER,
            colour,
        );
        gl::glScissor(0, 0, w, h);
        gl::glBlitFramebuffer(0, 0, w, h, 0, 0, w, h, gl::GL_COLOR_BUFFER_BIT, gl::GL_NEAREST);
        gl::glBindFramebuffer(gl::GL_READ_FRAMEBUFFER, frame);
        gl::glReadPixels(0, 0, w, h, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, bytes.as_mut_ptr().cast());
        // Deleting it binds the window again.
        gl::glDeleteFramebuffers(1, &raw const frame);
        gl::glDeleteRenderbuffers(1, &raw const colour);
    }
    bytes.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    Image { bytes, width: width as u16, height: height as u16 }
}

fn drain_colour([red, green, blue, _]: &mut [u8; 4]) {
    let luma = 0.2126 * f32::from(*red) + 0.7152 * f32::from(*green) + 0.0722 * f32::from(*blue);
    [*red, *green, *blue] = [luma.round() as u8; 3];
}

//! Holds every pose to the rules that a layout can be measured against.

use glam::vec2;

use super::gallery::poses;
use crate::input::{Input, Viewport};
use crate::ui::Widget;

const SIZES: [(f32, f32); 7] = [
    (390.0, 844.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (768.0, 1024.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

#[test]
fn every_control_is_on_screen_large_enough_and_clear_of_the_others() {
    let mut faults = Vec::new();
    for pose in poses() {
        let viewport = |(w, h)| Viewport { size: vec2(w, h), insets: [0.0; 4] };
        let mut app = (pose.stage)(viewport(SIZES[0]));
        for size in SIZES {
            app.input(Input::Resize(viewport(size)));
            app.frame(0.0, app.cx.now());
            let controls: Vec<&Widget> =
                app.ui.widgets().iter().filter(|widget| widget.is_control()).collect();
            for (index, widget) in controls.iter().enumerate() {
                let mut fault =
                    |what: &str| faults.push(format!("{} at {size:?}: {} {what}", pose.name, widget.id));
                if widget.rect.w.min(widget.rect.h) < 43.5 {
                    fault(&format!("is only {:.0} by {:.0}", widget.rect.w, widget.rect.h));
                }
                if widget.visible.w > 0.0 && widget.visible.w < widget.rect.w - 0.5 {
                    fault("is cut off at the side");
                }
                for other in &controls[..index] {
                    let shared = widget.visible.intersect(other.visible);
                    if other.id == widget.id || shared.w.min(shared.h) > 1.0 {
                        fault(&format!("collides with {}", other.id));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

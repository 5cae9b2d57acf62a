//! The plain shapes that widgets are drawn with.

use glam::Vec2;

use super::widget::Response;
use super::{Ui, theme};
use crate::scene::{Blend, Figure, Item, Mask, Rect, Rgba, RoundedBox, Shape, Stage};

impl Ui {
    /// Whether any of `rect` is in view, so that a long list can skip its other rows.
    pub fn shows(&self, rect: Rect) -> bool {
        !rect.intersect(self.clip).is_empty()
    }

    pub fn shape(&mut self, mut shape: Shape) {
        match &mut shape {
            _ if self.is_measuring => return,
            Shape::Box(rounded)
                if !self.shows(
                    rounded.rect.inset(-rounded.blur - rounded.rect.w * rounded.angle.sin().abs()),
                ) =>
            {
                return;
            }
            Shape::Box(RoundedBox { top, bottom, .. }) => {
                (top.a, bottom.a) = (top.a * self.opacity, bottom.a * self.opacity)
            }
            Shape::Glow { color, .. } | Shape::Mask { color, .. } => color.a *= self.opacity,
            Shape::Quad { colors, .. } => *colors = colors.map(|color| color.alpha(self.opacity)),
        }
        match &mut shape {
            _ if !self.has_safe_colours => {}
            Shape::Box(RoundedBox { top, bottom, .. }) => (*top, *bottom) = (top.safe(), bottom.safe()),
            Shape::Glow { color, .. } | Shape::Mask { color, .. } => *color = color.safe(),
            Shape::Quad { colors, .. } => *colors = colors.map(Rgba::safe),
        }
        self.scene.items.push(Item::Shape(shape));
    }

    pub fn stage(&mut self, mut stage: Stage) {
        stage.clip = stage.clip.intersect(self.clip);
        if !stage.clip.is_empty() {
            if stage.is_alive() {
                stage.time = self.ambient();
            }
            if self.has_safe_colours {
                stage.decals.iter_mut().for_each(|decal| decal.color = decal.color.safe());
            }
            stage.pieces.iter_mut().for_each(|piece| piece.opacity *= self.opacity);
            self.scene.items.push(Item::Stage(Box::new(stage)));
        }
    }

    pub fn clipped<T>(&mut self, rect: Rect, inside: impl FnOnce(&mut Ui) -> T) -> T {
        if self.is_measuring {
            return inside(self);
        }
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        self.scene.items.push(Item::Clip(self.clip));
        let result = inside(self);
        self.clip = outer;
        self.scene.items.push(Item::Clip(outer));
        result
    }

    pub fn faded<T>(&mut self, opacity: f32, inside: impl FnOnce(&mut Ui) -> T) -> T {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        let result = inside(self);
        self.opacity = outer;
        result
    }

    /// The table at night, over whatever is there.
    pub fn backdrop(&mut self, opacity: f32) {
        let window = self.window();
        if self.scene.items.is_empty() {
            self.scene.background = theme::BACKDROP_EDGE;
        } else {
            self.fill(window.inset(-2.0), 0.0, theme::BACKDROP_EDGE.alpha(opacity));
        }
        let rect = Rect::around(window.at(0.5, 0.45), window.w * 1.7, window.h * 1.7);
        self.shape(Shape::Glow {
            angle: 0.0,
            rect,
            color: theme::BACKDROP_CENTRE.alpha(opacity),
            spread: 1.0,
            blend: Blend::Over,
        });
    }

    /// Puts an earlier picture in place of this pass's, while it fades out.
    pub fn replace_picture(&mut self, items: &[Item]) {
        self.scene.items = items.to_vec();
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Rgba) {
        self.gradient(rect, radius, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Rgba, bottom: Rgba) {
        self.shape(Shape::Box(RoundedBox { bottom, ..RoundedBox::new(rect, radius, top) }));
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, color: Rgba) {
        self.shape(Shape::Box(RoundedBox { stroke, ..RoundedBox::new(rect, radius, color) }));
    }

    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Rgba) {
        self.shape(Shape::Box(RoundedBox {
            blur,
            ..RoundedBox::new(rect.shifted(0.0, blur * 0.35), radius, color)
        }));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Rgba) {
        self.fill(Rect::around(centre, radius * 2.0, radius * 2.0), radius, color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, stroke: f32, color: Rgba) {
        self.outline(Rect::around(centre, radius * 2.0, radius * 2.0), radius, stroke, color);
    }

    /// A stroke with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Rgba) {
        let rect = Rect::around(from.midpoint(to), from.distance(to) + width, width);
        self.shape(Shape::Box(RoundedBox {
            angle: (to - from).to_angle(),
            ..RoundedBox::new(rect, width / 2.0, color)
        }));
    }

    /// A filled quadrilateral; repeat a corner for a triangle.
    pub fn polygon(&mut self, corners: [Vec2; 4], color: Rgba) {
        self.shape(Shape::Quad { corners, colors: [color; 4], blend: Blend::Over });
    }

    /// Adds a soft round light.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Rgba) {
        self.shape(Shape::Glow {
            angle: 0.0,
            rect: Rect::around(centre, radius * 2.0, radius * 2.0),
            color,
            spread: 0.0,
            blend: Blend::Add,
        });
    }

    pub fn icon(&mut self, centre: Vec2, size: f32, figure: Figure, color: Rgba) {
        self.moving_icon(centre, size, figure, color, (1.0, 0.0));
    }

    /// An icon that is stretched and turned. Animate these, never its size, which is rasterised anew each time.
    pub fn moving_icon(
        &mut self,
        centre: Vec2,
        size: f32,
        figure: Figure,
        color: Rgba,
        (zoom, angle): (f32, f32),
    ) {
        if self.shows(Rect::around(centre, size * zoom, size * zoom)) {
            self.shape(Shape::Mask {
                mask: Mask::Figure(figure),
                origin: centre,
                size: size.round(),
                zoom,
                angle,
                color,
            });
        }
    }

    pub fn panel(&mut self, rect: Rect) {
        self.note_frame(rect);
        self.shadow(rect, theme::RADIUS, 10.0, Rgba::BLACK.alpha(0.3));
        self.gradient(rect, theme::RADIUS, theme::PANEL.mix(theme::RAISED, 0.3), theme::PANEL);
        self.outline(rect, theme::RADIUS, 1.0, theme::HAIRLINE);
    }

    /// Washes a panel with a colour from the top, to mark a rarity or a choice.
    pub fn tint(&mut self, rect: Rect, color: Rgba) {
        self.gradient(rect, theme::RADIUS, color.alpha(0.2), color.alpha(0.03));
        self.outline(rect, theme::RADIUS, 1.0, color.alpha(0.55));
    }

    pub fn divider(&mut self, rect: Rect) {
        self.fill(Rect::around(rect.centre(), rect.w, 1.0), 0.0, theme::HAIRLINE);
    }

    pub fn press_feedback(&mut self, rect: Rect, radius: f32, response: Response) {
        if response.held {
            self.fill(rect, radius, Rgba::BLACK.alpha(0.18));
        } else if response.hovered {
            self.fill(rect, radius, Rgba::WHITE.alpha(0.07));
        }
    }
}

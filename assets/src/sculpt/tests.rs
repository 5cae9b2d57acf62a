use std::collections::HashSet;

use crate::sets::{SETS, Shape};
use chess_core::rules::Role;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::PropKind;
use super::contour::contour;
use super::mesh::{Paint, Vertex};
use super::tools::{Clay, crystal};
use super::{Detail, Figure, Mesh, Shadow, board, families, height, lean, prop};

const SHAPES: [Shape; 8] = [
    Shape::Cameo,
    Shape::Pixel,
    Shape::Pagoda,
    Shape::Staunton,
    Shape::Toy,
    Shape::Bauhaus,
    Shape::Faceted,
    Shape::Spire,
];

fn figures() -> HashSet<Figure> {
    SETS.iter().flat_map(|set| Role::ALL.map(|role| Figure::of(set, role))).collect()
}

/// It comes out right only for a mesh that is closed and wound outward.
fn volume(mesh: &Mesh) -> f32 {
    mesh.corners().map(|[a, b, c]| a.position.dot(b.position.cross(c.position)) / 6.0).sum()
}

fn assert_drawable(mesh: &Mesh, name: &str) {
    assert!(mesh.vertices.len() < usize::from(u16::MAX), "{name} needs more than 16-bit indices");
    assert!(
        mesh.triangles.as_flattened().iter().all(|&index| (index as usize) < mesh.vertices.len()),
        "{name}"
    );
    for vertex in &mesh.vertices {
        assert!(vertex.position.is_finite() && vertex.normal.is_normalized(), "{name}: {vertex:?}");
        assert!((0.0..=1.0).contains(&vertex.openness), "{name}: {vertex:?}");
    }
}

#[test]
fn every_tool_makes_a_solid_of_the_right_volume() {
    let detail = Detail::Close;
    let ball = 4.0 / 3.0 * std::f32::consts::PI * 0.2_f32.powi(3);
    let clay = Clay::default().press(&[[0.0, 0.5, 0.0, 0.2]], 1.0, 0.01);
    let ell =
        [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0]].map(|[x, y]| [x, y, 0.02]);
    let solids = [
        (detail.ball(0.2), ball),
        (detail.lathe(&[[0.0, 0.0, 0.0], [0.2, 0.0, 1.0], [0.2, 0.4, 1.0], [0.0, 0.4, 0.0]]), ball),
        (detail.cast(&clay), ball),
        (detail.ball(0.2).at(1.0, 0.0, 0.0).mirrored(Vec3::X), 2.0 * ball),
        (detail.ball(0.2).slit(0.0, 0.02), ball - 0.02 * 0.0628),
        (detail.tube(&[[0.0, 0.0, 0.0, 0.1], [9.0, 0.0, 0.0, 0.1]]), 0.283),
        (detail.slab(&ell, 0.5, 0.01), 1.5),
        (crystal(4, &[[1.0, 0.0, 0.0], [0.0, 3.0, 0.0]]), 2.0),
        (board(vec2(3.0, 4.0), 0.34).raised(0.34), 48.0 * 0.34),
    ];
    for (index, (mesh, expected)) in solids.iter().enumerate() {
        assert!((volume(mesh) / expected - 1.0).abs() < 0.02, "solid {index}: {}", volume(mesh));
    }
}

#[test]
fn squashed_clay_is_cast_without_holes() {
    let clay = Clay::default().press(
        &[[0.0, 0.4, 0.0, 0.2], [0.2, 0.6, 0.02, 0.2], [0.0, 0.8, 0.0, 0.1]],
        0.4,
        0.01,
    );
    let mesh = Detail::Close.cast(&clay);
    let place = |vertex: Vertex| (vertex.position * 1e5).round().as_ivec3();
    let edges =
        mesh.corners().map(|corners| corners.map(place)).flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]);
    let edges: HashSet<_> = edges.collect();
    assert!(edges.len() > 1000 && edges.iter().all(|&(from, to)| edges.contains(&(to, from))));
}

#[test]
fn every_figure_can_be_drawn_and_stays_on_its_square() {
    for (figure, detail) in
        figures().into_iter().flat_map(|figure| [(figure, Detail::Board), (figure, Detail::Close)])
    {
        let (mesh, name) = (figure.model(detail).mesh, format!("{figure:?} {detail:?}"));
        assert_drawable(&mesh, &name);
        assert!(mesh.vertices.iter().all(|vertex| vertex.position.xz().length() < 0.5), "{name}");
        let (low, high) = mesh.bounds();
        assert!(low.y.abs() < 1e-3 && high.y < height(figure.role) + 0.2, "{name}: {low} to {high}");
    }
}

#[test]
fn every_family_keeps_to_the_height_of_each_role() {
    for (shape, role) in SHAPES.into_iter().flat_map(|shape| Role::ALL.map(|role| (shape, role))) {
        let top = families::piece(shape, role, Detail::Board).bounds().1.y;
        assert!((top - height(role)).abs() < 0.05, "{shape:?} {role} is {top}");
    }
}

#[test]
fn knights_look_along_x_and_have_depth() {
    for shape in SHAPES {
        let mesh = families::piece(shape, Role::Knight, Detail::Board);
        let head =
            mesh.vertices.iter().filter(|vertex| vertex.position.y > 0.55 && vertex.paint == Paint::Body);
        let reach = head.fold(Vec3::ZERO, |most, vertex| most.max(vertex.position));
        assert!(reach.x > 0.35 && reach.z > 0.09, "{shape:?}: {reach}");
    }
}

#[test]
fn the_costliest_full_board_fits_the_triangle_budget() {
    let cost = |figure: Figure| figure.model(Detail::Board).mesh.triangles.len();
    let dearest = |role| figures().into_iter().filter(|figure| figure.role == role).map(cost).max().unwrap();
    let pieces: usize =
        Role::ALL.into_iter().zip([16, 4, 4, 4, 2, 2]).map(|(role, count)| count * dearest(role)).sum();
    let shadows_auras_and_decals = 2 * (3 * 32 + 128);
    let total = pieces + board(Vec2::splat(4.36), 0.34).triangles.len() + shadows_auras_and_decals;
    let bodies = crate::cast::LOOKS.iter().map(|look| super::character(look.id, Detail::Board));
    let face = super::face(super::Mood::Thinking, Detail::Board);
    let character = bodies.map(|body| body.triangles.len()).max().unwrap() + face.triangles.len();
    println!("the costliest board has {total} triangles, and the costliest character {character}");
    // The opponent and the coach can both be in view.
    assert!(total <= 140_000 && total + 2 * character <= 150_000);
}

#[test]
fn creases_are_darker_than_open_surfaces() {
    let mut mesh = Figure::of(&SETS[0], Role::Rook).model(Detail::Board).mesh;
    mesh.vertices.retain(|vertex| vertex.paint != Paint::Contour);
    let openness_near = |point: Vec3| {
        let gap = |index: &usize| (mesh.vertices[*index].position.distance(point) * 1e4) as u32;
        mesh.vertices[(0..mesh.vertices.len()).min_by_key(gap).unwrap()].openness
    };
    assert!(openness_near(vec3(0.0, 0.75, 0.15)) < 0.6, "at the foot of a battlement");
    assert!(openness_near(vec3(0.16, 0.45, 0.0)) > 0.9, "on the wall");
}

#[test]
fn a_contour_is_a_lighter_copy_turned_inside_out() {
    let ball = Detail::Close.ball(0.2);
    let shell = contour(&ball);
    assert!(
        (volume(&shell) / volume(&ball) + 1.0).abs() < 0.05
            && shell.triangles.len() < ball.triangles.len() / 2
    );
    assert!(shell.vertices.iter().all(|vertex| vertex.normal.dot(vertex.position) > 0.19));
}

#[test]
fn every_character_has_an_outline_of_its_own() {
    let outline = |look: &crate::cast::Look| {
        assert_drawable(&super::character(look.id, Detail::Board), look.id);
        let mesh = super::character(look.id, Detail::Close);
        assert_drawable(&mesh, look.id);
        let inside = |[a, b, c]: [Vertex; 3]| {
            let weights = (0..=8)
                .flat_map(|u| (0..=8 - u).map(move |v| vec3(u as f32, v as f32, (8 - u - v) as f32) / 8.0));
            weights.map(move |w| {
                ((a.position * w.x + b.position * w.y + c.position * w.z).xy() * 25.0).round().as_ivec2()
            })
        };
        mesh.corners().flat_map(inside).collect::<HashSet<_>>()
    };
    let outlines: Vec<_> = crate::cast::LOOKS.iter().map(|look| (look.id, outline(look))).collect();
    for (index, (id, own)) in outlines.iter().enumerate() {
        for (other_id, other) in &outlines[..index] {
            // The head alone covers about 140 cells.
            assert!(own.symmetric_difference(other).count() >= 35, "{id} and {other_id}");
        }
    }
}

#[test]
fn shadows_grow_with_height_and_stay_inside_their_pictures() {
    let extent = |role| Figure::of(&SETS[0], role).model(Detail::Board).shadow.extent();
    assert!(extent(Role::King).y > extent(Role::Pawn).y + 5.0);
    let room = vec3(Shadow::FOOT.x, Shadow::WIDTH as f32 - Shadow::FOOT.x, Shadow::FOOT.y) - 1.0;
    for figure in figures() {
        assert!(figure.model(Detail::Board).shadow.extent().cmplt(room).all(), "{figure:?}");
    }
}

#[test]
fn every_prop_can_be_drawn() {
    use PropKind::{Flag, GateClosed, GateOpen, Key, Lantern, Obstacle, Paving, Pedestal, Wall};
    for kind in [Pedestal, Obstacle, Key, GateClosed, GateOpen, Wall, Flag, Paving, Lantern] {
        assert_drawable(&prop(kind).mesh, &format!("{kind:?}"));
    }
}

#[test]
fn a_piece_leans_only_from_a_high_eye_and_never_sinks_into_the_board() {
    let (foot, top) = (vec3(2.0, 0.0, 1.0), vec3(2.0, 1.0, 1.0));
    let eye = |degrees: f32| foot + Vec2::from_angle(degrees.to_radians()).extend(0.0).zyx() * 30.0;
    assert!(lean(eye(20.0), Vec3::X, foot).transform_point3(top).abs_diff_eq(top, 1e-5));
    for degrees in [50.0, 65.0, 85.0] {
        let leaning = lean(eye(degrees), Vec3::X, foot);
        assert!(leaning.transform_vector3(Vec3::Y).z < -0.1);
        assert!(leaning.transform_point3(foot - Vec3::Z * 0.42).y >= 0.0, "{degrees}");
    }
}

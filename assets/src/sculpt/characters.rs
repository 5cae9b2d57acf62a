//! The cast: pieces with round heads, each known by its hat. The body is skin, the trim is cloth, and gems are its second colour.

use glam::Vec3;

use super::Detail;
use super::mesh::Paint::{Body, Gem, Gold, Ink, Trim, White};
use super::mesh::{Mesh, Paint};
use super::tools::{Bead, Knot, shard};

/// The height of the middle of the head.
pub const HEAD: f32 = 0.68;
pub const HEAD_RADIUS: f32 = 0.27;

fn ball(detail: Detail, radius: f32, [x, y, z]: [f32; 3], paint: Paint) -> Mesh {
    detail.ball(radius).at(x, y, z).paint(paint)
}

fn turned(detail: Detail, profile: &[Knot], paint: Paint) -> Mesh {
    detail.lathe(profile).paint(paint)
}

fn tube(detail: Detail, beads: &[Bead], paint: Paint) -> Mesh {
    detail.tube(beads).paint(paint)
}

fn drum(detail: Detail, radius: f32, bottom: f32, top: f32, paint: Paint) -> Mesh {
    detail.drum(radius, bottom, top).paint(paint)
}

fn ring(detail: Detail, radius: f32, wire: f32, y: f32, paint: Paint) -> Mesh {
    detail.ring(radius, wire).raised(y).paint(paint)
}

fn both(part: Mesh) -> Mesh {
    part.mirrored(Vec3::X)
}

fn cap(detail: Detail, paint: Paint) -> Mesh {
    turned(detail, &[[0.0, 0.84, 0.0], [0.245, 0.84, 0.01], [0.22, 1.0, 1.0], [0.0, 1.0, 0.0]], paint)
}

fn cross(detail: Detail, y: f32) -> Mesh {
    (detail.block([0.06, 0.24, 0.06], 0.012) + detail.block([0.19, 0.06, 0.06], 0.012).raised(0.11))
        .raised(y)
        .paint(Gold)
}

fn lens(detail: Detail) -> Mesh {
    detail
        .ring(0.08, 0.011)
        .turned(Vec3::X, 90.0)
        .turned(Vec3::Y, 15.0)
        .at(0.105, HEAD + 0.03, 0.275)
        .paint(Gold)
}

fn moustache(detail: Detail, paint: Paint) -> Mesh {
    both(tube(
        detail,
        &[[0.005, 0.63, 0.275, 0.015], [0.08, 0.57, 0.29, 0.05], [0.2, 0.65, 0.24, 0.005]],
        paint,
    ))
}

fn muzzle(detail: Detail) -> Mesh {
    detail.ball(0.125).scaled(1.2, 0.8, 1.3).at(0.0, 0.55, 0.23)
}

/// `count` spikes in a fan over the head, the longest in the middle.
fn fan(count: usize, degrees: f32, length: f32, spike: impl Fn(f32) -> Mesh) -> Mesh {
    let placed = |index: usize| {
        let along = index as f32 / (count - 1) as f32 - 0.5;
        spike(length * (1.0 - 0.9 * along.abs())).raised(0.22).turned(Vec3::Z, degrees * along).raised(HEAD)
    };
    (0..count).map(placed).sum()
}

pub fn body(detail: Detail, id: &str) -> Mesh {
    let coat = turned(
        detail,
        &[
            [0.0, 0.0, 0.0],
            [0.33, 0.0, 0.02],
            [0.33, 0.07, 0.03],
            [0.27, 0.1, 0.02],
            [0.24, 0.34, 1.0],
            [0.1, 0.46, 0.0],
        ],
        Trim,
    );
    let arm =
        tube(detail, &[[0.15, 0.36, 0.02, 0.055], [0.36, 0.24, 0.1, 0.06], [0.24, 0.14, 0.28, 0.05]], Trim)
            + ball(detail, 0.062, [0.22, 0.13, 0.31], Body);
    coat + both(arm)
        + ring(detail, 0.15, 0.04, 0.43, Gem)
        + ball(detail, HEAD_RADIUS, [0.0, HEAD, 0.0], Body)
        + hat(detail, id)
}

fn hat(detail: Detail, id: &str) -> Mesh {
    match id {
        "pip" => {
            let blade = detail.ball(0.11).scaled(1.0, 0.28, 0.45).at(0.12, 0.0, 0.0).paint(Gem);
            cap(detail, Trim)
                + drum(detail, 0.014, 0.98, 1.12, Gold)
                + both(blade).turned(Vec3::Z, 10.0).raised(1.13)
                + ball(detail, 0.03, [0.0, 1.13, 0.0], Gold)
        }
        "biscuit" => {
            let ear = tube(
                detail,
                &[[0.14, 0.9, 0.0, 0.04], [0.42, 0.95, 0.0, 0.12], [0.4, 0.5, 0.04, 0.07]],
                Trim,
            );
            both(ear)
                + muzzle(detail)
                + ball(detail, 0.045, [0.0, 0.6, 0.385], Ink)
                + ball(detail, 0.04, [0.02, 0.455, 0.33], Gem)
        }
        "momo" => {
            let point = tube(detail, &[[0.13, 0.88, 0.0, 0.085], [0.28, 1.2, 0.0, 0.012]], Gem)
                + ball(detail, 0.05, [0.29, 1.22, 0.0], White);
            point.around(Vec3::Y, 6) + ring(detail, 0.19, 0.03, 0.89, Gold)
        }
        "nori" => {
            let droop = [
                [0.0, 0.88, 0.0, 0.22],
                [0.02, 1.32, 0.0, 0.13],
                [0.42, 1.2, 0.0, 0.05],
                [0.44, 0.9, 0.0, 0.02],
            ];
            tube(detail, &droop, Trim)
                + ring(detail, 0.215, 0.045, 0.87, White)
                + ball(detail, 0.075, [0.44, 0.85, 0.0], White)
        }
        "ziggy" => {
            let crest = fan(5, 95.0, 0.42, |length| {
                tube(detail, &[[0.0, 0.0, 0.0, 0.07], [0.0, length, 0.0, 0.004]], Gem)
            });
            crest + both(drum(detail, 0.095, 0.25, 0.34, Ink).turned(Vec3::Z, 90.0).raised(HEAD))
        }
        "barnaby" => {
            let puffs = ball(detail, 0.135, [0.17, 1.15, 0.0], White).around(Vec3::Y, 5)
                + ball(detail, 0.15, [0.0, 1.21, 0.0], White);
            let spoon = tube(detail, &[[0.3, 0.1, 0.3, 0.016], [0.43, 0.56, 0.25, 0.016]], Gold)
                + detail.ball(0.07).scaled(0.85, 1.25, 0.3).at(0.45, 0.63, 0.245).paint(Gold);
            drum(detail, 0.2, 0.86, 1.1, White) + puffs + spoon + moustache(detail, Trim)
        }
        "juno" => {
            let boat = [[0.3, 0.86, 0.02], [0.46, 1.04, 0.02], [0.19, 1.0, 0.02], [0.0, 1.27, 0.02]];
            detail.even_slab(&boat, 0.3, 0.016).paint(White) + ball(detail, 0.045, [0.0, 1.0, 0.15], Gem)
        }
        "willow" => {
            let brim = [
                [0.0, 0.87, 0.0],
                [0.3, 0.87, 0.1],
                [0.5, 0.82, 0.01],
                [0.2, 0.94, 0.05],
                [0.18, 1.1, 1.0],
                [0.0, 1.12, 0.0],
            ];
            let flower = ball(detail, 0.045, [0.055, 0.0, 0.0], Gem).around(Vec3::Z, 5)
                + ball(detail, 0.035, [0.0, 0.0, 0.025], Gold);
            turned(detail, &brim, Trim).turned(Vec3::X, -6.0).at(0.0, 0.0, 0.07) + flower.at(0.19, 1.02, 0.12)
        }
        "otto" => {
            let funnel = turned(
                detail,
                &[[0.07, 0.96, 0.0], [0.07, 1.1, 0.03], [0.14, 1.19, 0.01], [0.0, 1.19, 0.0]],
                Ink,
            );
            let steam = ball(detail, 0.06, [0.1, 1.27, 0.0], White)
                + ball(detail, 0.085, [0.24, 1.29, 0.0], White)
                + ball(detail, 0.06, [0.37, 1.25, 0.0], White);
            drum(detail, 0.235, 0.85, 0.98, Trim)
                + drum(detail, 0.17, 0.85, 0.875, Ink).at(0.0, 0.0, 0.17)
                + funnel
                + steam
                + moustache(detail, Ink)
        }
        "flint" => {
            let shield = detail
                .even_slab(&[[0.0, 0.05, 0.03], [0.16, 0.18, 1.0], [0.16, 0.46, 0.03]], 0.05, 0.015)
                .paint(Gem);
            drum(detail, 0.29, 0.85, 1.0, Trim)
                + detail.battlements(5, [0.2, 0.3], 0.17, 0.014).raised(0.98).paint(Trim)
                + shield.at(-0.33, 0.0, 0.36)
        }
        "saffron" => {
            let onion = turned(
                detail,
                &[[0.0, 0.84, 0.0], [0.2, 0.84, 0.02], [0.42, 0.98, 1.0], [0.05, 1.2, 1.0], [0.0, 1.36, 0.0]],
                Trim,
            );
            onion
                + tube(
                    detail,
                    &[[0.0, 0.96, 0.3, 0.015], [-0.16, 1.2, 0.24, 0.085], [-0.42, 1.3, 0.1, 0.004]],
                    White,
                )
                + ball(detail, 0.05, [0.0, 0.95, 0.3], Gem)
        }
        "tock" => {
            let bell = turned(
                detail,
                &[[0.0, 0.0, 0.0], [0.14, 0.0, 0.01], [0.13, 0.14, 1.0], [0.0, 0.14, 0.0]],
                Gold,
            )
            .raised(0.29)
            .turned(Vec3::Z, -42.0)
            .raised(HEAD);
            let bow = detail.ring(0.065, 0.02).turned(Vec3::X, 90.0).at(0.075, 1.22, 0.0).paint(Gem);
            both(bell + bow + ball(detail, 0.018, [0.055, 0.58, 0.38], Ink))
                + drum(detail, 0.02, 0.9, 1.22, Gem)
                + muzzle(detail)
        }
        "marlow" => {
            let stovepipe = turned(detail, &[[0.17, 0.88, 0.0], [0.2, 1.34, 0.015], [0.0, 1.34, 0.0]], Ink);
            drum(detail, 0.33, 0.86, 0.89, Ink)
                + stovepipe
                + drum(detail, 0.185, 0.89, 0.97, Gem)
                + lens(detail)
                + moustache(detail, White)
        }
        "volt" => {
            let bolt = [
                [-0.12, 0.9, 0.015],
                [0.36, 1.24, 0.015],
                [0.12, 1.22, 0.015],
                [0.28, 1.44, 0.015],
                [-0.34, 1.08, 0.015],
                [-0.08, 1.1, 0.015],
            ];
            cap(detail, Trim) + detail.slab(&bolt, 0.08, 0.012).paint(Gem) + both(lens(detail))
        }
        "mei" => {
            let pin = tube(detail, &[[0.12, 0.92, 0.0, 0.012], [0.48, 1.22, 0.0, 0.012]], Gold)
                + ball(detail, 0.032, [0.48, 1.22, 0.0], Gem);
            cap(detail, Ink) + both(ball(detail, 0.125, [0.23, 0.99, 0.0], Ink) + pin)
        }
        "isolde" => {
            let cape = shard([0.14, 0.4, -0.1], [0.5, 0.72, -0.14], 0.09).paint(White);
            fan(3, 46.0, 0.56, |length| shard([0.0, -0.08, 0.0], [0.0, length, 0.0], 0.085).paint(Gem))
                + ring(detail, 0.2, 0.03, 0.87, White)
                + both(cape)
        }
        "cinder" => {
            let horn = tube(
                detail,
                &[[0.17, 0.84, 0.0, 0.07], [0.5, 0.85, 0.0, 0.06], [0.4, 1.24, 0.0, 0.004]],
                Gold,
            );
            let flame = tube(
                detail,
                &[
                    [0.0, 0.9, 0.0, 0.06],
                    [-0.08, 1.04, 0.0, 0.15],
                    [0.12, 1.12, 0.0, 0.04],
                    [0.02, 1.3, 0.0, 0.003],
                ],
                Gem,
            );
            both(horn + ball(detail, 0.018, [0.055, 0.58, 0.38], Gem)) + flame + muzzle(detail)
        }
        "vega" => {
            let star =
                shard([0.0, -0.02, 0.0], [0.0, 0.17, 0.0], 0.05).around(Vec3::Z, 5).raised(1.2).paint(Gem);
            let orbit = detail.ring(0.46, 0.02).paint(Gold) + ball(detail, 0.06, [0.46, 0.0, 0.0], Gem);
            cap(detail, Trim) + star + orbit.turned(Vec3::Z, 14.0).turned(Vec3::X, -10.0).raised(0.9)
        }
        "orla" => {
            let roof = turned(detail, &[[0.0, 1.16, 0.0], [0.2, 1.16, 0.01], [0.0, 1.33, 0.0]], Trim);
            let beam = tube(detail, &[[0.1, 1.07, 0.0, 0.02], [0.44, 1.07, 0.0, 0.085]], Gem);
            drum(detail, 0.24, 0.86, 0.92, Trim)
                + drum(detail, 0.19, 0.92, 0.98, White)
                + drum(detail, 0.12, 0.98, 1.16, Gem)
                + roof
                + both(beam)
        }
        "aurelius" => {
            let rays = fan(9, 230.0, 0.36, |_| {
                tube(detail, &[[0.0, 0.0, -0.14, 0.06], [0.0, 0.3, -0.14, 0.004]], Gold)
            });
            let beard = tube(
                detail,
                &[[0.0, 0.52, 0.16, 0.13], [0.0, 0.36, 0.3, 0.12], [0.0, 0.2, 0.3, 0.01]],
                White,
            );
            rays + cap(detail, Trim)
                + ring(detail, 0.225, 0.035, 0.86, Gold)
                + cross(detail, 1.14)
                + beard
                + moustache(detail, White)
        }
        "coach" => {
            let board = detail.block([0.56, 0.035, 0.56], 0.01).turned(Vec3::Y, 45.0).raised(1.0).paint(Ink);
            let tassel = tube(detail, &[[0.37, 1.02, 0.03, 0.008], [0.39, 0.8, 0.05, 0.03]], Gold);
            let beak = tube(detail, &[[0.0, 0.64, 0.25, 0.05], [0.0, 0.55, 0.34, 0.005]], Gold);
            drum(detail, 0.2, 0.87, 1.0, Ink) + board + tassel + beak + both(lens(detail))
        }
        "echo" => both(
            tube(detail, &[[0.1, 0.9, 0.0, 0.014], [0.12, 1.15, 0.0, 0.012], [0.26, 1.2, 0.0, 0.012]], Trim)
                + ball(detail, 0.06, [0.28, 1.2, 0.0], Gem),
        ),
        _ => {
            detail
                .fluted(&[[0.0, 0.9, 0.0], [0.2, 0.9, 0.01], [0.17, 1.08, 0.02], [0.0, 1.08, 0.0]], 10, 0.15)
                .paint(Trim)
                + tube(detail, &[[0.0, 1.05, 0.0, 0.035], [0.2, 1.28, 0.0, 0.006]], Gem)
        }
    }
}

//! Dashed outlines of disks, where they should come to rest.

use std::cmp::Reverse;
use std::f64::consts::{PI, TAU};

use cairo::Context;
use pavilion_core::hanoi::{Disk, Peg, Tower};

use super::art;
use super::flight::Spot;
use super::geometry::Geometry;
use crate::paint::shapes::elliptic_arc;
use crate::paint::{Drawn, PaintContext, isolated};

/// Those of the `outlines` that belong on `peg`, and whose disks are not in their places yet.
/// It paints either those `on_top` of the stack, or those that the stack is to hide in part.
pub fn paint(
    cr: &Context,
    context: &PaintContext,
    geometry: &Geometry,
    tower: &Tower,
    (peg, on_top): (Peg, bool),
    outlines: &[(Peg, Disk)],
) -> Drawn {
    let exists = |disk: &Disk| (1..=tower.disks()).contains(&disk.0);
    let mut disks: Vec<Disk> =
        outlines.iter().filter(|it| it.0 == peg).map(|it| it.1).filter(exists).collect();
    disks.sort_by_key(|&disk| Reverse(disk));
    let below = tower.stack(peg).filter(|disk| Some(disk) > disks.first()).count();
    for (level, &disk) in (below..).zip(&disks) {
        let there = tower.stack(peg).nth(level);
        if there == Some(disk) || there.is_none() != on_top {
            continue;
        }
        let ((x, y), radius) =
            (geometry.locate(Spot::resting(peg, level as u8)), geometry.radius(disk));
        let (radii, top) = ((radius, radius * geometry.tilt), y - geometry.thickness);
        isolated(cr, || {
            cr.new_sub_path();
            elliptic_arc(cr, (x, y), radii, (0.0, PI));
            elliptic_arc(cr, (x, top), radii, (PI, TAU));
            cr.close_path();
            context
                .palette
                .card
                .mixed(art::disk_colour(disk, tower.disks()), 0.4)
                .faded(0.5)
                .apply(cr);
            cr.fill_preserve()?;
            cr.new_sub_path();
            elliptic_arc(cr, (x, top), radii, (0.0, PI));
            let width = (0.009 * geometry.spacing).max(1.2);
            cr.set_dash(&[2.5 * width, 2.5 * width], 0.0);
            context.palette.ink.faded(0.75).stroke(cr, width)
        })?;
        if !on_top {
            continue;
        }
        let front = (x - 0.62 * radius, y + 0.75 * radii.1 - 0.5 * geometry.thickness);
        let size = (0.55 * geometry.thickness).min(0.12 * geometry.spacing);
        context.text(&disk.to_string(), size).bold(true).centred(cr, front, context.palette.ink)?;
    }
    Ok(())
}

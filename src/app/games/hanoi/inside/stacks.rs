//! The card that shows the stacks as numbers, in columns and in rows.

use pavilion_core::hanoi::{Disk, Peg, Tower, Variant};
use tr::tr;

use super::card::{Card, LINE_SPACING};
use crate::games::hanoi::art::disk_colour;
use crate::paint::shapes::{polyline, rounded};
use crate::paint::{Drawn, Rect};

/// The height below which a column is shortened, and a row wrapped, rather than squeezed.
const SMALLEST_CELL: f64 = 13.0;

/// `A: 3 2 1`, from the bottom up.
pub fn rows(variant: Variant, tower: &Tower) -> Vec<String> {
    let row = |&peg| tower.stack(peg).fold(format!("{peg}:"), |row, disk| format!("{row} {disk}"));
    variant.pegs().iter().map(row).collect()
}

pub fn title() -> String {
    tr!("Stacks (▸ marks the top)")
}

pub fn paint(card: &Card, variant: Variant, tower: &Tower) -> Drawn {
    let (columns, rest) = if card.body.width > 0.9 * card.body.height {
        card.body.split_across(0.42)
    } else {
        card.body.split_down(0.65)
    };
    paint_columns(card, columns, variant, tower)?;
    paint_rows(card, rest.inset(0.08 * rest.shorter_side()), variant, tower)
}

fn paint_columns(card: &Card, area: Rect, variant: Variant, tower: &Tower) -> Drawn {
    let (cr, context, disks) = (card.cr, card.context, tower.disks());
    let width = area.width / variant.pegs().len() as f64;
    let most = (area.height / (SMALLEST_CELL.max(area.height / 17.0))) as usize;
    let levels = usize::from(disks).min(most.saturating_sub(1).max(3));
    let height = (area.height / (levels as f64 + 1.2)).min(0.8 * width);
    let floor = area.centre().1 + (levels as f64 - 1.2) * height / 2.0;
    for &peg in variant.pegs() {
        let x = area.x + (peg.index() as f64 + 0.5) * width;
        let mut cells: Vec<Option<Disk>> = tower.stack(peg).map(Some).collect();
        if cells.len() > levels {
            // The bottom disk and the top few are kept, and dots stand for those between.
            cells.splice(1..cells.len() + 2 - levels, [None]);
        }
        for (level, disk) in cells.into_iter().enumerate() {
            let centre = (x, floor - (level as f64 + 0.5) * height);
            let Some(disk) = disk else {
                context.text("⋮", 0.8 * height).centred(cr, centre, context.palette.ink)?;
                continue;
            };
            let colour = disk_colour(disk, disks);
            if tower.top(peg) == Some(disk) {
                let (tip, reach) = (x - 0.34 * width, (0.15 * width).min(0.4 * height));
                polyline(
                    cr,
                    [
                        (tip - reach, centre.1 - reach),
                        (tip, centre.1),
                        (tip - reach, centre.1 + reach),
                    ],
                );
                context.palette.ink.fill(cr)?;
            }
            rounded(cr, Rect::around(centre, 0.64 * width, 0.9 * height), 0.2 * height);
            colour.fill(cr)?;
            context.text(&disk.to_string(), 0.7 * height).bold(true).centred(
                cr,
                centre,
                colour.contrasting(),
            )?;
        }
        let base = floor + 0.08 * height;
        polyline(cr, [(x - 0.42 * width, base), (x + 0.42 * width, base)]);
        context.palette.ink.stroke(cr, (0.05 * height).max(1.0))?;
        let letter = (x, floor + 0.65 * height);
        context.text(&peg.to_string(), 0.75 * height).bold(true).centred(
            cr,
            letter,
            context.palette.ink,
        )?;
    }
    Ok(())
}

fn paint_rows(card: &Card, area: Rect, variant: Variant, tower: &Tower) -> Drawn {
    let (cr, context) = (card.cr, card.context);
    // Sized for the fullest row there can be, so that the size holds from step to step.
    let fullest = &rows(variant, &Tower::full(tower.disks(), Peg::A))[0];
    let (ems, others) = (0.58 * fullest.len() as f64, variant.pegs().len() as f64 - 1.0);
    let size_for = |lines: f64| {
        (lines * area.width / ems).min(area.height / (LINE_SPACING * (lines + others)))
    };
    let largest = (1..24).map(|lines| size_for(lines.into())).fold(1.0, f64::max);
    let size = size_for(1.0).max(largest.min(SMALLEST_CELL)).floor();
    // Wide spaces, so that 1 and 2 never read as 12.
    let rows: Vec<_> =
        rows(variant, tower).iter().map(|row| row.replace(' ', "\u{2002}")).collect();
    let texts: Vec<_> =
        rows.iter().map(|row| context.text(row, size).wrapped(area.width)).collect();
    let heights: Vec<_> = texts.iter().map(|text| text.extent(cr).1).collect();
    let mut top = area.centre().1 - heights.iter().sum::<f64>() / 2.0;
    for (text, height) in texts.into_iter().zip(heights) {
        text.aligned(cr, (area.x, top + height / 2.0), 0.0, context.palette.ink)?;
        top += height;
    }
    Ok(())
}

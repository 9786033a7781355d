//! Very large counts and very long times, written and read.

use pavilion_core::text::normalise;
use tr::tr;

/// `1,234,567`.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => {
            tr!("digit groups" => "{thousands},{rest}", thousands = grouped(number / 1000), rest = format!("{:03}", number % 1000))
        }
    }
}

/// Reads a whole number, grouped or not.
pub fn typed(text: &str) -> Option<u128> {
    normalise(text).replace([',', ' ', '_'], "").parse().ok()
}

/// A length of time, in the largest unit of which there are at least two.
pub fn duration(seconds: f64) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.25 * DAY;
    let of = |unit: f64| (seconds / unit).round() as u128;
    if seconds < 2.0 * MINUTE {
        tr!("{n} second" | "{n} seconds" % seconds.ceil() as u64)
    } else if seconds < 2.0 * HOUR {
        tr!("{n} minute" | "{n} minutes" % of(MINUTE))
    } else if seconds < 2.0 * DAY {
        tr!("{n} hour" | "{n} hours" % of(HOUR))
    } else if seconds < 2.0 * YEAR {
        tr!("{n} day" | "{n} days" % of(DAY))
    } else {
        tr!("{count} year" | "{count} years" % of(YEAR).min(1_000_000), count = grouped(of(YEAR)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_shown_can_be_typed_back() {
        assert_eq!(grouped(u64::MAX.into()), "18,446,744,073,709,551,615");
        assert_eq!(typed("18,446,744,073,709,551,615"), Some(u64::MAX.into()));
        assert_eq!(typed("１，００５"), Some(1005));
        assert_eq!([typed("1.5"), typed("-1"), typed("")], [None; 3]);
    }

    #[test]
    fn sixty_four_disks_at_a_move_a_second_outlast_the_sun() {
        assert_eq!(duration(u64::MAX as f64), "584,542,046,091 years");
        assert_eq!([duration(0.2), duration(150.0)], ["1 second", "3 minutes"]);
    }
}

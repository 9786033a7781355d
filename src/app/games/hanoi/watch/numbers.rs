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

/// `⁶⁴`.
pub fn raised(number: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

/// As [`grouped`] up to 20 digits, and `3.43 × 10³⁰` beyond.
pub fn brief(number: u128) -> String {
    if number < 10u128.pow(20) { grouped(number) } else { scientific(number) }
}

/// `number` must have three digits or more.
fn scientific(number: u128) -> String {
    let power = number.ilog10();
    let digits = number / 10u128.pow(power - 2);
    tr!(
        "{whole}.{fraction} × 10{power}",
        whole = digits / 100,
        fraction = format!("{:02}", digits % 100),
        power = raised(power)
    )
}

/// Rounded as people say it. `words` lists powers of ten with their names, smallest first.
fn years(years: u128, words: &str) -> String {
    let unit = |entry: &str| {
        let (power, word) = entry.trim().split_once(' ')?;
        Some((years as f64 / 10_f64.powi(power.parse().ok()?), word.to_owned()))
    };
    match words.split(',').filter_map(unit).rfind(|&(count, _)| count >= 1.0) {
        None => tr!("{count} year" | "{count} years" % years, count = grouped(years)),
        Some((10_000.0.., _)) => tr!("about {count} years", count = scientific(years)),
        Some((count, unit)) => {
            let count = if count < 10.0 { (10.0 * count).round() / 10.0 } else { count.round() };
            let count = count.to_string().replace('.', &tr!("decimal point" => "."));
            tr!("about {count} {unit} years", count, unit)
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
        years(
            of(YEAR),
            &tr!("powers of ten, with their names" => "6 million, 9 billion, 12 trillion"),
        )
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
    fn only_numbers_beyond_twenty_digits_are_shortened() {
        assert_eq!([brief(0), brief(u64::MAX.into())], [grouped(0), grouped(u64::MAX.into())]);
        assert_eq!(brief(3u128.pow(64)), "3.43 × 10³⁰");
    }

    #[test]
    fn sixty_four_disks_at_a_move_a_second_outlast_the_sun() {
        assert_eq!(duration(u64::MAX as f64), "about 585 billion years");
        assert_eq!(duration(0.33 * 3e30), "about 3.13 × 10²² years");
        assert_eq!(
            [years(1_950_000, "6 million"), years(5000, "6 million")],
            ["about 2 million years", "5,000 years"]
        );
        assert_eq!(years(192_898_875_210, "4 万, 8 亿, 12 万亿"), "about 1929 亿 years");
        assert_eq!([duration(0.2), duration(150.0)], ["1 second", "3 minutes"]);
    }
}

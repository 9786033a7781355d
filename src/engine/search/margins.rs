//! The numbers that make the search selective, and the text files that hold them.

use std::fmt;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use pavilion_core::gomoku::Rule;
use pavilion_core::text::excerpt;

/// Each name comes with a step, large enough to make a small difference to strength.
macro_rules! margins {
    ($($name:ident: $step:literal),* $(,)?) => {
        /// Depths are in plies, and shortfalls in natural logarithms.
        #[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
        #[repr(C)]
        pub struct Margins {
            $(pub(super) $name: f32),*
        }

        impl Margins {
            const NAMES: &[&str] = &[$(stringify!($name)),*];
            pub(crate) const STEPS: &[f32] = &[$($step),*];
        }
    };
}

margins! {
    unseen_reduction: 0.4,
    block_extension: 0.2,
    danger_depth: 1.2,
    razor_base: 30.0,
    razor_slope: 18.0,
    razor_curve: 2.0,
    singular_depth: 1.2,
    singular_slope: 3.0,
    singular_extension: 0.3,
    futility_base: 20.0,
    futility_slope: 12.0,
    futility_curve: 1.5,
    futility_improving: 0.3,
    futility_in_danger: 120.0,
    count_base: 1.3,
    count_slope: 0.5,
    count_curve: 0.04,
    count_improving: 0.2,
    shortfall_base: 0.6,
    shortfall_slope: 0.4,
    defence_extension: 0.2,
    counter_extension: 0.2,
    last_resort_extension: 0.15,
    late_reduction: 0.15,
    shortfall_reduction: 0.2,
    shortfall_depth_reduction: 0.03,
    principal_reduction: 0.5,
    cut_reduction: 0.4,
    all_reduction: 0.4,
    three_reduction: 0.8,
    plain_four_reduction: 0.6,
    four_reduction: 0.6,
    least_depth: 0.25,
    favourite_lead: 0.3,
    history_appeal: 0.025,
    aspiration: 8.0,
    threat_answer_share: 0.1,
}

#[derive(Debug, thiserror::Error)]
#[error("{0} is not a margin's name and value")]
pub struct BadMargin(String);

impl Margins {
    pub fn built_in(rule: Rule) -> Self {
        static MARGINS: LazyLock<[Margins; 2]> = LazyLock::new(|| {
            [include_str!("margins.txt"), include_str!("renju-margins.txt")]
                .map(|text| Margins::zeroed().with(text).expect("the files are well formed"))
        });
        MARGINS[usize::from(rule == Rule::Renju)]
    }

    pub(crate) fn values_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Reads lines of a name and a value. A margin that the text leaves out stays as it is.
    pub fn with(mut self, text: &str) -> Result<Self, BadMargin> {
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let read = line.split_once(' ').and_then(|(name, value)| {
                let value = value.trim().parse().ok().filter(|value: &f32| value.is_finite());
                Self::NAMES.iter().position(|&known| known == name).zip(value)
            });
            let (place, value) = read.ok_or_else(|| BadMargin(excerpt(line)))?;
            self.values_mut()[place] = value;
        }
        Ok(self)
    }
}

impl fmt::Display for Margins {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "# Written by `engine-lab tune-margins`. See docs/internals/engine.md.")?;
        let values: &[f32] = bytemuck::cast_slice(std::slice::from_ref(self));
        let mut lines = Self::NAMES.iter().zip(values);
        lines.try_for_each(|(name, value)| writeln!(out, "{name:26}{value:9.3}"))
    }
}

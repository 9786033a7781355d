//! Pavilion's music and sound effects, synthesised as they play, and its voice.
//!
//! ```no_run
//! use pavilion_sound::{Effect, Speaker};
//!
//! let speaker = Speaker::new();
//! speaker.set_music(true);
//! speaker.play(Effect::Stone);
//! ```

mod device;
mod effect;
mod mix;
mod music;
mod signal;
mod speaker;
mod tone;
mod voice;
mod worker;

pub use effect::Effect;
pub use speaker::Speaker;
pub use voice::{Silence, Voice};

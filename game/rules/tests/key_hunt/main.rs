//! Key Hunt's rounds, runs and bouncing forms.

mod forms;
mod rounds;
mod runs;
mod searching;

use rules::key_hunt::Pace;

/// The numbers in `data/scenes/key_hunt.rgs`.
const PACE: Pace = Pace { cell_size: 3.2, walk_speed: 8.0, longest_walk: 45.0 };

fn seeds(count: u64) -> impl Iterator<Item = u64> {
    (0..count).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

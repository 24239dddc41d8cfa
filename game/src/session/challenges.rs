//! Opening the challenge links that the game was started with.

use super::{Failure, Session};
use crate::modes::{campaign::Campaign, ModeName, Start};
use crate::world::prelude::*;
use rules::race::{Challenge, Rivals};

impl Session {
    /// Their ghosts join those of the same challenge that the profile has. If any is refused,
    /// nothing is kept.
    pub(super) fn open_challenges(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        challenges: &[Challenge],
    ) -> Result<(), Failure> {
        let check = |challenge| Campaign::check_challenge(&self.data.content, challenge);
        challenges.iter().try_for_each(check).map_err(|error| Failure::Other(error.to_string()))?;
        for challenge in challenges {
            if let Some(left_out) = Rivals::note(&mut self.profile, challenge.clone()) {
                self.tell(format!("Eight friends can race at once, so {left_out} makes room."));
            }
        }
        let race = challenges.first().map(|challenge| challenge.track.id());
        self.enter(scene, ui, ModeName::Backrooms, Start { race, ..self.start() });
        Ok(())
    }
}

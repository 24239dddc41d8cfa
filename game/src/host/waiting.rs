//! Holds the game still, behind a sign, while an export loads what play has come to.
//!
//! The hold falls between the session's update and the scripts, so play goes on exactly as it would
//! have with everything loaded.

use super::Host;
use crate::data::Fetch;
use crate::session::{Failure, Session};
use crate::world::prelude::*;

/// A browser shows a frame only once the loading that was started in it is over.
const FRAMES_OF_SIGN: u32 = 2;

#[derive(Default)]
pub(super) enum Waiting {
    #[default]
    No,
    /// For this many more frames.
    ShowingSign(u32),
    Loading(Fetch),
}

impl Waiting {
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::No)
    }

    pub fn note_frame(&mut self) {
        if let Self::ShowingSign(left) = self {
            *left = left.saturating_sub(1);
        }
    }

    /// Call this after each update of the session, and in its place during a wait.
    pub fn advance(
        &mut self,
        session: &mut Session,
        scene: Handle<Scene>,
        host: &mut Host,
    ) -> Result<(), Failure> {
        let (scene, ui) = (&mut host.scenes[scene], host.uis.first_mut());
        if matches!(self, Self::Loading(fetch) if fetch.is_over()) {
            session.take_in(scene, ui)?;
            *self = Self::No;
        }
        match (&*self, session.need()) {
            (Self::No, Some(_)) => {
                session.screens.loading_sign.hold(ui);
                *self = Self::ShowingSign(host.window.map_or(0, |_| FRAMES_OF_SIGN));
            }
            (Self::ShowingSign(0), Some(need)) => {
                *self = Self::Loading(session.data.fetch(need, host.resources));
            }
            (Self::ShowingSign(_), None) => *self = Self::No,
            _ => {}
        }
        scene.enabled.set_value_silent(!self.is_on());
        Ok(())
    }
}

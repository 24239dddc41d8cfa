//! Challenges: each level and descent is noted for a link, and a link's is raced against ghosts.

mod attempt;
mod badges;
mod page;
mod qr_code;

use super::{checkpoint, Campaign, Command};
use crate::base::HostCommand;
use crate::modes::{Context, Request};
use crate::screens::{Binder, Buttons, Screen};
use crate::world::content::{id_of, Content};
use crate::world::play::Play;
use crate::world::prelude::*;
use attempt::Attempt;
use maths::learning::Course;
use page::{Page, Shown};
use rules::progress::{Checkpoint, Saves};
use rules::race::{maze_sum, Challenge, LinkError, Rivals, Row, Runner, Track, Whose};
use serde_json::{json, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RaceCommand {
    /// Brings up the page, with the run that can be sent.
    Open,
    Close,
    Copy,
    Rename,
    /// Races the page's track from its start, in a new run.
    Again,
    /// Shows the QR code over the whole window, or no longer.
    Zoom,
}

pub(super) struct Racing {
    page: Page,
    badges: badges::Badges,
    /// `None` in a run that no link can hold.
    attempt: Option<Attempt>,
    /// The run as its last level was finished, and as that or a death has left it.
    finished: Option<Challenge>,
    latest: Option<Challenge>,
    shown: Option<Shown>,
    /// Where the page leads back to.
    behind: Screen,
}

impl Racing {
    pub fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        let (badges, page) = (badges::Badges::bind(binder, buttons), Page::bind(binder, buttons));
        let (attempt, finished, latest, shown) = Default::default();
        Self { page, badges, attempt, finished, latest, shown, behind: Screen::Playing }
    }

    /// Call this as another run is opened.
    pub fn forget(&mut self) {
        (self.attempt, self.finished, self.latest, self.shown) = Default::default();
    }

    /// What the button on a screen would send.
    fn offered(&self, screen: Screen) -> Option<&Challenge> {
        match screen {
            // A descent that is being raced has no winner yet.
            Screen::Paused if self.attempt.as_ref().is_some_and(|it| it.rivals.is_some()) => None,
            Screen::Paused => self.finished.as_ref(),
            Screen::GameOver | Screen::Escaped => self.latest.as_ref(),
            _ => None,
        }
    }

    /// What Enter does on the page.
    pub fn main_command(&self) -> RaceCommand {
        match &self.shown {
            Some(Shown { is_zoomed: true, .. }) => RaceCommand::Zoom,
            Some(Shown { own: Some(_), .. }) => RaceCommand::Copy,
            _ => RaceCommand::Close,
        }
    }

    /// What Esc does on the page. Before a race, that leaves it.
    pub fn back_command(&self) -> Command {
        match self.main_command() {
            RaceCommand::Zoom => Command::Race(RaceCommand::Zoom),
            RaceCommand::Copy => Command::Race(RaceCommand::Close),
            _ => Command::Ask(Request::Title),
        }
    }
}

/// Those of the items and the perks.
fn ids(content: &Content) -> Vec<String> {
    let items = content.items.iter().map(|item| &item.prefab);
    items.chain(content.perks.iter().map(|perk| &perk.prefab)).map(id_of).collect()
}

impl Campaign {
    /// Whether this data has the challenge's levels and items. A level that an export has yet to
    /// load is checked as it is built.
    pub(crate) fn check_challenge(content: &Content, it: &Challenge) -> Result<(), LinkError> {
        let suits = |(place, level): (usize, u32)| {
            let plan = it.legs.get(place).zip(content.plan(it.track.seed(), level).ok());
            content.level(level).is_ok()
                && plan.is_none_or(|(leg, plan)| leg.suits(maze_sum(&plan)))
        };
        let has_items = match &it.track {
            Track::Level(setup) => setup.outfit(Checkpoint::default(), &ids(content)).is_some(),
            Track::Daily { .. } => true,
        };
        let is_ours = has_items && it.track.levels().into_iter().enumerate().all(suits);
        is_ours.then_some(()).ok_or(LinkError::OtherData)
    }

    /// Goes on with the race on this track that is under way, or begins one, behind the table.
    pub(super) fn enter_race(&mut self, ctx: &mut Context, id: u32) {
        let saves = Saves::load(ctx.profile);
        let Some(track) = Rivals::load(ctx.profile, id).track().cloned() else {
            return self.list_runs(ctx);
        };
        match saves.0.iter().find(|run| run.race == Some(id) && !run.escaped) {
            Some(run) => self.open_saved(ctx, run.id),
            None => self.begin_race(ctx, &track),
        }
        if self.screen == Screen::Playing {
            self.open_page(ctx, &track, None);
        }
    }

    fn begin_race(&mut self, ctx: &mut Context, track: &Track) {
        let (race, challenge) =
            (Some(track.id()), Some((Challenge::new(track.clone()).code(), 0.0)));
        let play = &mut *ctx.play;
        play.begin_run(track.seed(), track.levels()[0], true);
        // As in a class's run, the player's own choice of topics is left alone.
        (play.course, play.class) = (Course::new(track.selection(), None), true);
        let fresh = Checkpoint { race, challenge, ..checkpoint::first(play) };
        let run = match *track {
            Track::Level(ref setup) => setup.outfit(fresh, &ids(&play.content)),
            Track::Daily { date, skipped } => {
                let practice = skipped > 0 || Self::has_tried(ctx, date);
                Some(Checkpoint { daily: Some(date), practice, class: false, ..fresh })
            }
        };
        match run {
            Some(run) => self.open_run(ctx, run),
            None => self.list_runs(ctx),
        }
    }

    /// A race of one level ends with it.
    pub(super) fn is_racing_a_level(&self) -> bool {
        self.checkpoint.race.is_some() && self.checkpoint.daily.is_none()
    }

    /// Call this as a level is begun, tried again or continued, or a finished run is opened.
    pub(super) fn begin_attempt(&mut self, ctx: &mut Context) {
        let play = &*ctx.play;
        let has_own_questions =
            play.homework.is_some() || self.review.is_some() || play.course.pack.is_some();
        if has_own_questions || !ctx.data.is_campaign() {
            (self.racing.attempt, self.checkpoint.challenge) = (None, None);
            return;
        }
        checkpoint::keep_learning(&mut self.checkpoint, play);
        let rivals = self.checkpoint.race.map(|id| Rivals::load(ctx.profile, id));
        let attempt = Attempt::new(&mut self.checkpoint, rivals);
        if self.racing.finished.is_none() && !attempt.so_far.legs.is_empty() {
            self.racing.finished = Some(attempt.so_far.clone());
            self.racing.latest = Some(attempt.so_far.clone());
        }
        self.racing.attempt = Some(attempt);
    }

    /// Call this once the player has chosen other questions. A race keeps its own.
    pub(super) fn follow_course(&mut self, ctx: &mut Context) {
        let Some(attempt) = &mut self.racing.attempt else { return };
        let selection = attempt.so_far.track.selection();
        let course = &mut ctx.play.course;
        if self.checkpoint.race.is_some() {
            *course = Course::new(selection, None);
            ctx.play.toast("A race asks everyone the same", Tone::Plain);
        } else if course.pack.is_some() {
            (self.racing.attempt, self.checkpoint.challenge) = (None, None);
        } else if course.selection != selection {
            checkpoint::keep_learning(&mut self.checkpoint, ctx.play);
            attempt.so_far.track = Track::of(&self.checkpoint);
            attempt.keep(&mut self.checkpoint);
        }
    }

    /// Call this as a level is finished, or the player has died on it.
    pub(super) fn end_attempt(&mut self, ctx: &mut Context, is_finished: bool) {
        let own = Runner::load(ctx.profile);
        let racing = &mut self.racing;
        racing.latest = racing.attempt.as_ref().map(|it| it.challenge(ctx.play, own, is_finished));
        if is_finished {
            racing.finished.clone_from(&racing.latest);
        }
        let Some((attempt, run)) = racing.attempt.as_mut().zip(racing.latest.clone()) else {
            return;
        };
        if is_finished {
            attempt.so_far = run.clone();
            attempt.keep(&mut self.checkpoint);
        }
        let is_whole = run.entry.result.cleared as usize == run.track.levels().len();
        // Of a campaign's many levels, only those that are sent to a friend are kept.
        let is_kept = attempt.rivals.is_some() || is_whole && self.checkpoint.daily.is_some();
        // Half of a descent that goes on would be its own rival.
        if is_kept && (is_whole || !is_finished) {
            keep_own(ctx, run);
        }
    }

    /// Call this once the run is over, with its report up. A race's results go over that.
    pub(super) fn show_race_results(&mut self, ctx: &mut Context) {
        if self.checkpoint.race.is_some() {
            self.obey_race(ctx, RaceCommand::Open);
        }
    }

    /// With no run of the player's `own`, it is the page before a race.
    fn open_page(&mut self, ctx: &mut Context, track: &Track, own: Option<Challenge>) {
        // Those of a race are as they were at its start, so that a best that is beaten still shows.
        let raced = self.racing.attempt.as_ref().and_then(|attempt| attempt.rivals.clone());
        let is_race = raced.is_some();
        let rivals = raced.unwrap_or_else(|| Rivals::load(ctx.profile, track.id()));
        let mut rows = rivals.table(Runner::load(ctx.profile), own.as_ref().map(|own| own.entry));
        rows.retain(|row| is_race || row.whose != Whose::Best);
        let link = own.as_ref().map(|own| own.link(ctx.play.address.as_deref()));
        let track = track.clone();
        self.racing.page.set_link(ctx.ui, link.as_deref());
        self.racing.shown = Some(Shown { track, own, link, rows, is_race, is_zoomed: false });
        if self.screen != Screen::Race {
            self.racing.behind = self.screen;
            self.show(ctx, Screen::Race);
        }
    }

    pub(super) fn obey_race(&mut self, ctx: &mut Context, command: RaceCommand) -> Option<()> {
        let racing = &mut self.racing;
        match command {
            RaceCommand::Open | RaceCommand::Rename => {
                let is_up = self.screen == Screen::Race;
                let mut own =
                    racing.offered(if is_up { racing.behind } else { self.screen })?.clone();
                let runner = Runner::load(ctx.profile).unwrap_or(own.entry.runner);
                own.entry.runner = match command {
                    RaceCommand::Rename => runner.renamed(&mut ctx.play.luck),
                    _ => runner,
                };
                keep_own(ctx, own.clone());
                self.open_page(ctx, &own.track.clone(), Some(own));
            }
            RaceCommand::Close => self.show(ctx, self.racing.behind),
            RaceCommand::Copy => {
                let link = racing.shown.as_ref()?.link.clone()?;
                ctx.host_commands.push(HostCommand::CopyChallenge(link));
            }
            RaceCommand::Zoom => racing.shown.as_mut()?.is_zoomed ^= true,
            RaceCommand::Again => {
                let shown = racing.shown.as_ref().filter(|_| self.screen == Screen::Race);
                let raced = racing.attempt.as_ref().map(|attempt| &attempt.so_far.track);
                let track = shown.map(|shown| &shown.track).or(raced)?.clone();
                self.save(ctx);
                self.keep_records(ctx);
                self.begin_race(ctx, &track);
            }
        }
        Some(())
    }

    /// Call this in every update.
    pub(super) fn follow_race(&mut self, ctx: &mut Context, dt: f32) {
        let racing = &mut self.racing;
        if let Some(attempt) = &mut racing.attempt {
            attempt.follow(ctx, if self.screen == Screen::Playing { dt } else { 0.0 });
        }
        let lead = racing.attempt.as_ref().and_then(|attempt| attempt.lead(ctx.play));
        let lead = lead.filter(|_| self.screen == Screen::Playing);
        racing.badges.show_lead(ctx, lead);
        let offer = racing.offered(self.screen).map(|it| (it, self.checkpoint.race.is_some()));
        racing.badges.show_button(ctx.ui, offer);
        if let Some(shown) = racing.shown.as_ref().filter(|_| self.screen == Screen::Race) {
            racing.page.show(ctx.ui, shown, &ctx.play.content, ctx.space);
        }
    }

    /// Call this as a level leads to the next. Only a campaign's first says where its link is.
    pub(super) fn hint_at_challenge(&self, play: &mut Play) {
        let level = self.checkpoint.first_level;
        let is_first = self.checkpoint.daily.is_none() && play.run.level == level + 1;
        if is_first && self.racing.finished.is_some() {
            play.toast(format!("Pause to challenge a friend to level {level}"), Tone::Plain);
        }
    }

    /// The link of the level or descent, as its last finish or death has left it.
    pub fn challenge_link(&self, play: &Play) -> Option<String> {
        Some(self.racing.latest.as_ref()?.link(play.address.as_deref()))
    }

    /// The table that a race's page last showed.
    pub fn race_table(&self) -> &[Row] {
        self.racing.shown.as_ref().map_or(&[], |shown| &shown.rows)
    }

    pub(super) fn race_status(&self) -> Value {
        let shown = self.racing.shown.as_ref().filter(|_| self.screen == Screen::Race);
        let ghosts = self.racing.attempt.iter().flat_map(|attempt| &attempt.ghosts);
        let ghosts =
            ghosts.map(|it| json!({ "name": it.name, "position": it.at.map(|at| [at.x, at.z]) }));
        json!({ "challenge": shown.and_then(|it| it.link.as_ref()), "ghosts": Vec::from_iter(ghosts) })
    }
}

/// Its name is the player's from now on.
fn keep_own(ctx: &mut Context, own: Challenge) {
    own.entry.runner.save(ctx.profile);
    Rivals::note(ctx.profile, own);
}

//! The try at a level that is being played: its route as it is noted, and the ghosts beside it.

use crate::modes::Context;
use crate::world::ghost::Ghost;
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::progress::Checkpoint;
use rules::race::*;

pub(super) struct Attempt {
    /// With the legs of the levels that have been finished.
    pub so_far: Challenge,
    /// Present in a race.
    pub rivals: Option<Rivals>,
    /// One for each of the rivals' ghosts.
    pub ghosts: Vec<Racer>,
    /// The tally's seconds as the track was begun.
    began: f64,
    /// The level's, among the track's.
    place: usize,
    leg: Leg,
    /// The root of the level that the leg is of.
    root: Handle<Node>,
    /// How many of the learner's answers have been seen, and their score.
    answers: usize,
    score: u32,
}

pub(super) struct Racer {
    pub name: String,
    /// Neither is present if it has no route on this level.
    node: Option<Handle<Node>>,
    pub at: Option<Point>,
}

/// The player, against the ghost that stands best.
pub(super) struct Lead<'a> {
    pub own: Standing,
    pub ghost: &'a Racer,
    pub theirs: Standing,
    /// The player's place, from 1, and how many are racing.
    pub place: (usize, usize),
    /// The best score that any ghost ends on.
    pub target: u32,
}

impl Attempt {
    /// It goes on with the challenge that `run` has kept, if that has this level.
    pub fn new(run: &mut Checkpoint, rivals: Option<Rivals>) -> Self {
        let kept = run.challenge.as_ref().and_then(|(code, began)| {
            let kept = Challenge::from_code(code).ok()?;
            kept.track.levels().contains(&run.level).then_some((kept, *began))
        });
        let began = if run.daily.is_some() { 0.0 } else { run.tally.seconds };
        let (so_far, began) = kept.unwrap_or_else(|| (Challenge::new(Track::of(run)), began));
        let place = so_far.track.levels().iter().position(|&level| level == run.level);
        let answers = run.learner.answers().len();
        let score = so_far.track.result(&run.learner, 0, 0.0).score;
        let (ghosts, leg, root) = Default::default();
        let place = place.unwrap_or_default();
        let attempt = Self { so_far, rivals, ghosts, began, place, leg, root, answers, score };
        attempt.keep(run);
        attempt
    }

    pub fn keep(&self, run: &mut Checkpoint) {
        run.challenge = Some((self.so_far.code(), self.began));
    }

    /// `played` is the seconds for which the world is about to run.
    pub fn follow(&mut self, ctx: &mut Context, played: f32) {
        let play = &mut *ctx.play;
        if play.needs_building {
            return;
        } else if std::mem::replace(&mut self.root, play.world.root) != play.world.root {
            self.leg = Leg::new(&play.world.plan);
            self.spawn_ghosts(ctx.scene, play);
        }
        let (seconds, learner) = (play.world.race_seconds, &play.run.learner);
        self.leg.note_place(seconds, play.world.player.feet);
        for answer in learner.answers().get(self.answers..).unwrap_or_default() {
            let score = self.so_far.track.result(learner, 0, 0.0).score;
            let score = if answer.right { score } else { self.score };
            let points = score.saturating_sub(std::mem::replace(&mut self.score, score));
            self.leg.note_answer(seconds, answer.right.then_some(points));
        }
        self.answers = learner.answers().len();
        // Like the entities, the ghosts wait for the player's first move.
        play.world.race_seconds += played * f32::from(play.has_control);
        for ghost in &mut self.ghosts {
            let node = ghost.node.and_then(|node| ctx.scene.graph.try_get_node(node).ok());
            ghost.at = node.map(|node| on_floor(node.global_position()));
        }
    }

    fn spawn_ghosts(&mut self, scene: &mut Scene, play: &mut Play) {
        let maze = maze_sum(&play.world.plan);
        self.ghosts.clear();
        for (whose, ghost) in self.rivals.iter().flat_map(Rivals::ghosts) {
            let is_own = whose == Whose::Best;
            let name = if is_own { "Your best".into() } else { ghost.entry.runner.to_string() };
            let mut leg = ghost.legs.get(self.place);
            if leg.take_if(|leg| !leg.suits(maze)).is_some() {
                play.toast(
                    format!("{name} played another maze here, from other game data"),
                    Tone::Bad,
                );
            }
            let node = leg.and_then(|leg| Ghost::spawn(scene, play, leg, &name, is_own));
            self.ghosts.push(Racer { name, node, at: None });
        }
    }

    /// `None` but in a race.
    pub fn lead(&self, play: &Play) -> Option<Lead<'_>> {
        let own = Standing { score: self.score, is_through: false };
        let runs = || self.rivals.iter().flat_map(Rivals::ghosts).map(|(_, run)| run);
        let standing = |run: &Challenge| run.standing(self.place, play.world.race_seconds);
        let rank = |run: &Challenge| (std::cmp::Reverse(standing(run)), run.entry.result.rank());
        let (best, ghost) = runs().zip(&self.ghosts).min_by_key(|(run, _)| rank(run))?;
        let place = (runs().filter(|run| standing(run) > own).count() + 1, self.ghosts.len() + 1);
        let target = runs().map(|run| run.entry.result.score).max()?;
        Some(Lead { own, ghost, theirs: standing(best), place, target })
    }

    /// The run as it stands. A player who has no name of their `own` yet gets one from how they
    /// have played, so that a bot's link is the same each time.
    pub fn challenge(&self, play: &Play, own: Option<Runner>, is_finished: bool) -> Challenge {
        let mut run = self.so_far.clone();
        run.legs.resize(self.place, Leg::default());
        run.legs.push(self.leg.clone());
        let (cleared, seconds) =
            (self.place as u32 + u32::from(is_finished), play.run.tally.seconds - self.began);
        let result = run.track.result(&play.run.learner, cleared, seconds as f32);
        let table = self.rivals.iter().flat_map(|rivals| rivals.table(own, None));
        run.others = table.filter(|row| row.whose == Whose::Friend).map(|row| row.entry).collect();
        run.entry = Entry { runner: run.entry.runner, peaceful: play.settings.peaceful, result };
        let earlier = Some(run.entry.runner).filter(|&it| it != Runner::default());
        run.entry.runner = own.or(earlier).unwrap_or_else(|| Runner::drawn_from(&run.code()));
        run
    }
}

//! A puzzle of any kind, on a board and a row of switches.

use crate::world::kit::{Switch, Targets};
use crate::world::prelude::*;
use rules::challenges::Move;

/// Seconds for which the switches rest: after a move, and after one that brings new numbers.
const REST: f32 = rules::display::flashes::GAP;
const LONG_REST: f32 = 1.2;

choice! {
    /// What a puzzle asks.
    #[type_uuid(id = "a94e5d17-6c30-4f8b-82e9-0b7d3f61c5a2")]
    pub enum PuzzleKind {
        /// Throw those of six that add up to the load.
        #[default]
        Breakers,
        /// Choose the one of four that continues a sequence.
        Sequence,
        /// Open those of four that drain a pool to its mark.
        Drain,
        /// Choose the one of four that balances an equation.
        Scales,
        /// Press five from the least to the greatest.
        Order,
        /// Press every multiple among six.
        Sieve,
    }
}

impl From<PuzzleKind> for rules::challenges::PuzzleKind {
    fn from(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Breakers => Self::Breakers,
            PuzzleKind::Sequence => Self::Sequence,
            PuzzleKind::Drain => Self::Drain,
            PuzzleKind::Scales => Self::Scales,
            PuzzleKind::Order => Self::Order,
            PuzzleKind::Sieve => Self::Sieve,
        }
    }
}

script! {
    /// A cause: the player solves a puzzle on these switches. With maths off its room is left out.
    #[type_uuid(id = "2c68b0e5-d97f-41a3-b64c-95e1a7f03d48")]
    pub struct Puzzle {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// What it asks.
        pub kind: Tunable<PuzzleKind>,
        /// The Sign that says what to do, on up to four lines of 28 characters.
        pub board: Part,
        /// The Sign that says why a move was wrong, on one line of 44 characters.
        pub remark: Part,
        /// Each has a Switch script, and a Sign below it for its number.
        pub switches: Tunable<Vec<Handle<Node>>>,
        unsaved { has_begun: bool, state: Option<Box<State>> }
    }
}

#[derive(Clone, Debug)]
struct State {
    puzzle: rules::challenges::Puzzle,
    /// Seconds until the switches work again.
    rest: Option<f32>,
    /// Seconds spent at the switches since the last move.
    thought: f32,
}

impl Puzzle {
    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.state = self.begin(tick);
        }
        let Some(mut state) = self.state.take() else { return };
        match state.rest {
            Some(left) if left > 0.0 => state.rest = Some(left - tick.dt),
            Some(_) => {
                state.rest = None;
                self.ask(tick, &state.puzzle);
            }
            None if state.puzzle.is_solved() => {}
            None => {
                let in_reach = tick.play.world.in_reach;
                if in_reach.is_some_and(|(lock, _)| self.switches.contains(&lock.node)) {
                    state.thought += tick.dt;
                }
                if let Some(switch) = tick.thrown(&self.switches) {
                    self.press(tick, &mut state, switch);
                }
            }
        }
        self.state = Some(state);
    }

    fn begin(&self, tick: &mut Tick) -> Option<Box<State>> {
        let index = tick.play.world.parts.puzzles.puzzles;
        tick.play.world.parts.puzzles.puzzles += 1;
        let puzzle = rules::challenges::Puzzle::new((*self.kind).into(), tick.play.lesson(), index);
        let Some(puzzle) = puzzle else {
            tick.write(*self.board, "Out of order");
            return None;
        };
        tick.play.world.maths.offered += 1;
        Some(Box::new(State { puzzle, rest: Some(0.0), thought: 0.0 }))
    }

    /// Shows the round as it stands, and waits for a move.
    fn ask(&self, tick: &mut Tick, puzzle: &rules::challenges::Puzzle) {
        tick.write(*self.board, &puzzle.board());
        if puzzle.is_solved() {
            tick.end_task();
            return tick.signal(&self.targets, true);
        }
        let (best, mut others) = (puzzle.next_move(), Vec::new());
        // A switch that stays on would do nothing.
        let toggles = puzzle.toggles();
        for (index, (&node, switch)) in self.switches.iter().zip(puzzle.switches()).enumerate() {
            let words = tick
                .scene
                .graph
                .try_get_script_of::<Switch>(node)
                .ok()
                .filter(|_| toggles || !switch.on);
            let prompt = words.map(|it| format!("{} {}", *it.label, switch.label));
            others.extend((prompt.is_some() && !switch.on && best != Some(index)).then_some(node));
            tick.write(node, &switch.label);
            tick.drive(node, prompt, switch.on);
        }
        tick.set_task(best.and_then(|index| self.switches.get(index).copied()), others);
    }

    fn press(&self, tick: &mut Tick, state: &mut State, pressed: usize) {
        let (puzzle, play) = (&mut state.puzzle, &mut *tick.play);
        let before = (puzzle.board(), puzzle.switches().to_vec());
        let outcome =
            puzzle.press(pressed, std::mem::take(&mut state.thought), &mut play.run.learner);
        play.note(&outcome);
        let is_same = |(old, new): (&rules::challenges::Switch, &rules::challenges::Switch)| {
            old.label == new.label
        };
        let is_dealt =
            puzzle.board() != before.0 || !before.1.iter().zip(puzzle.switches()).all(is_same);
        let remark = match &outcome {
            Move::Wrong(why) => format!("✗ {why}"),
            outcome if outcome.is_right() => "✓ Right".into(),
            _ => String::new(),
        };
        if !remark.is_empty() {
            play.run.vitals.protect(*play.content.player.answer_protection);
        }
        if is_dealt && !outcome.is_right() {
            play.toast("Two mistakes: it starts again with new numbers", Tone::Bad);
        }
        tick.write(*self.remark, &remark);
        // The round that has ended stays up for a moment, with the switch that won it.
        let shown = if is_dealt { &before.1[..] } else { puzzle.switches() };
        for (index, (&node, switch)) in self.switches.iter().zip(shown).enumerate() {
            tick.drive(
                node,
                None,
                switch.on != (is_dealt && outcome.is_right() && index == pressed),
            );
        }
        tick.set_task(None, Vec::new());
        state.rest = Some(if is_dealt { LONG_REST } else { REST });
    }
}

updated!(Puzzle);

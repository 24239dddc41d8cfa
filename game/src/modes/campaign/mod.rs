//! The campaign: fifty levels, locked by maths.

mod caught;
mod chart;
mod checkpoint;
mod hit_effects;
mod hud;
mod keeping;
mod lesson;
mod level_end;
mod level_fade;
mod map;
mod overlays;
mod question;
mod race;
mod report;
mod review;
mod rewards_hud;
mod runs;

use super::{Chart, Context, Mode, Request, Saved, Start};

use crate::data::Loaded;
use crate::input::Surroundings;
use crate::input::{Control, Intents, TouchLayout};
use crate::world::level::Maze;

use crate::base::HostCommand;
use crate::screens::{Binder, Buttons, Screen, TouchControls};
use crate::world::prelude::*;
use question::Closing;
use race::RaceCommand;
use rules::progress::{Checkpoint, Saves};
use std::any::Any;

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    NewRun,
    /// The level again, as it was at its start.
    Retry,
    Show(Screen),
    Ask(Request),
    Cancel,
    Hint,
    TurnPage(i32),
    CloseCard,
    SaveReport,
    /// For the run on a row of the list: go on with it, ask whether to delete it, delete it.
    Open(usize),
    Doubt(usize),
    Delete(usize),
    /// Copies the daily descent's result.
    Share,
    Race(RaceCommand),
}

pub struct Campaign {
    pub hud: hud::Hud,
    pub hit_effects: hit_effects::HitEffects,
    pub question: question::Dialog,
    rewards_hud: rewards_hud::RewardsHud,
    map: map::Map,
    level_fade: level_fade::LevelFade,
    touch_controls: TouchControls,
    card: lesson::Card,
    overlays: overlays::Overlays,
    buttons: Buttons<Command>,
    screen: Screen,
    /// Where the list of mistakes leads back to.
    behind_card: Screen,
    /// The instance of the scene that has the `Maze` script.
    root: Handle<Node>,
    start: Start,
    checkpoint: Checkpoint,
    /// The checkpoint as this window last saved or loaded it.
    saved: Option<Checkpoint>,
    /// Seconds for which a plate or a move has gone unsaved.
    unsaved_for: f32,
    runs: runs::Runs,
    review: Option<review::Review>,
    racing: race::Racing,
}

impl Campaign {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut buttons = Buttons::default();
        // The HUD stays under the maths dialog, to show what a wrong answer costs.
        binder.open("hud", &[Screen::Playing, Screen::Question]);
        let hud = hud::Hud::bind(binder);
        let named = [
            (Control::Fire, "TouchFire"),
            (Control::Jump, "TouchJump"),
            (Control::Use, "TouchUse"),
            (Control::Sprint, "TouchRun"),
            (Control::Creep, "TouchCreep"),
            (Control::Drop, "TouchDrop"),
            (Control::Map, "TouchMap"),
            (Control::Back, "TouchPause"),
        ];
        let named = named.map(|(control, name)| (control, binder.any(name)));
        Self {
            touch_controls: TouchControls::bind(
                binder,
                named.into_iter().chain(hud.slots()).collect(),
            ),
            hud,
            hit_effects: hit_effects::HitEffects::bind(binder),
            rewards_hud: rewards_hud::RewardsHud::bind(binder),
            unsaved_for: 0.0,
            map: map::Map::bind(binder),
            level_fade: level_fade::LevelFade::bind(binder),
            question: question::Dialog::bind(binder, &mut buttons),
            card: lesson::Card::bind(binder, &mut buttons),
            overlays: overlays::Overlays::bind(binder, &mut buttons),
            runs: runs::Runs::bind(binder, &mut buttons),
            racing: race::Racing::bind(binder, &mut buttons),
            saved: None,
            review: None,
            buttons,
            screen: Screen::Playing,
            behind_card: Screen::Paused,
            root: Handle::NONE,
            start: Start::default(),
            checkpoint: Checkpoint::default(),
        }
    }

    fn set_up(&mut self, ctx: &mut Context, start: Start) {
        self.review = None;
        self.racing.forget();
        (self.start, self.root) = (start, ctx.data.scene.instantiate(ctx.scene));
        // The exhibits in the scene only mark places. Each level makes its own.
        let maze = ctx.scene.graph.find_map(self.root, &mut |node| node.try_get_script::<Maze>());
        let exhibits = maze.map(|(_, maze)| *maze.exhibits);
        if let Some(exhibits) = exhibits.filter(|&node| node.is_some() && node != self.root) {
            ctx.scene.graph.remove_node(exhibits);
        }
    }

    fn show(&mut self, ctx: &mut Context, screen: Screen) {
        let sounds = &ctx.data.content.sounds;
        match screen {
            _ if matches!(self.screen, Screen::Mistakes | Screen::Race) => {}
            Screen::GameOver => ctx.play.sound(&sounds.game_over, None, 1.0),
            Screen::Escaped => ctx.play.sound(&sounds.escape, None, 1.0),
            Screen::Mistakes | Screen::Lesson => {
                self.card.open(ctx.play);
                self.card.update(ctx.ui, screen == Screen::Mistakes, ctx.space);
            }
            _ => {}
        }
        self.behind_card = std::mem::replace(&mut self.screen, screen);
        let (result, next_review) = (self.daily_result(ctx.play), self.next_review(ctx));
        self.overlays.write(ctx.ui, ctx.play, &self.checkpoint, result, next_review);
        self.save_moves(ctx, f32::MAX);
    }

    /// Back to play, if the player has lived through the last answer.
    fn resume(&mut self, ctx: &mut Context) {
        let dead = ctx.play.run.vitals.is_dead();
        if dead {
            self.end_attempt(ctx, false);
        }
        self.show(ctx, if dead { Screen::GameOver } else { Screen::Playing });
    }

    fn obey(&mut self, ctx: &mut Context, command: Command) -> Option<Request> {
        match command {
            Command::NewRun if ctx.play.homework.is_some() => {
                return self.obey(ctx, Command::Retry)
            }
            Command::NewRun if self.checkpoint.race.is_some() => {
                self.obey_race(ctx, RaceCommand::Again)?
            }
            Command::Race(command) => self.obey_race(ctx, command)?,
            Command::NewRun => {
                self.keep_records(ctx);
                self.start.daily = None;
                self.begin_run(ctx, 1, ctx.play.run.maths);
            }
            Command::Share => {
                let (daily, result) = self.daily().zip(self.daily_result(ctx.play))?;
                let text =
                    daily.share(result, self.checkpoint.first_level, self.checkpoint.practice);
                ctx.host_commands.push(HostCommand::CopyResult(text, daily.date));
            }
            Command::Retry => {
                self.level_fade.forget();
                checkpoint::keep_learning(&mut self.checkpoint, ctx.play);
                let deaths = ctx.play.run.deaths + 1;
                checkpoint::restore(&self.checkpoint, ctx.play);
                ctx.play.run.deaths = deaths;
                self.begin_level(ctx);
            }
            Command::Show(screen) => self.show(ctx, screen),
            Command::Ask(request) => return Some(request),
            Command::Cancel => self.question.cancel(),
            Command::Hint => {
                let question = ctx.play.question(self.question.asking()?).clone();
                ctx.play.run.learner.take_hint(&question);
                self.save(ctx);
            }
            Command::TurnPage(by) if self.screen == Screen::Start => {
                (self.runs.page, self.runs.doomed) = (self.runs.page + by, None)
            }
            Command::Open(row) => self.open_saved(ctx, self.runs.on_row(row)?.id),
            Command::Doubt(row) => self.runs.doomed = Some(row),
            Command::Delete(row) => {
                Saves::delete(ctx.profile, self.runs.on_row(row)?.id);
                self.list_runs(ctx);
            }
            Command::TurnPage(by) => self.card.turn(by),
            Command::CloseCard if self.screen == Screen::Lesson => self.resume(ctx),
            Command::CloseCard => self.show(ctx, self.behind_card),
            Command::SaveReport => ctx
                .host_commands
                .push(HostCommand::SaveReport(maths::learning::report::csv(&ctx.play.run.learner))),
        }
        None
    }

    /// What the keys mean on the screen that is up.
    fn command_for(&self, intents: &Intents, interrupted: bool) -> Option<Command> {
        use Screen::*;
        let pressed = intents.presses.iter().find_map(|press| self.buttons.pressed(press));
        match self.screen {
            Playing if intents.back || interrupted => Some(Command::Show(Paused)),
            Paused if intents.back || intents.confirm => Some(Command::Show(Playing)),
            Question if intents.back => Some(Command::Cancel),
            Lesson | Mistakes if intents.back || intents.confirm => Some(Command::CloseCard),
            Mistakes if intents.page != 0 => Some(Command::TurnPage(intents.page)),
            Start | GameOver | Escaped if intents.back => Some(Command::Ask(Request::Title)),
            GameOver if intents.confirm => Some(Command::Retry),
            Escaped if intents.confirm && self.review.is_some() => {
                Some(Command::Ask(Request::Title))
            }
            Escaped if intents.confirm && self.checkpoint.race.is_some() => {
                Some(Command::Race(RaceCommand::Open))
            }
            Race if intents.confirm => Some(Command::Race(self.racing.main_command())),
            Race if intents.back => Some(self.racing.back_command()),
            Escaped if intents.confirm && self.daily().is_some() => Some(Command::Share),
            Escaped if intents.confirm => Some(Command::NewRun),
            _ => pressed,
        }
    }

    fn advance(
        &mut self,
        ctx: &mut Context,
        intents: &Intents,
        around: Surroundings,
        dt: f32,
    ) -> Option<Request> {
        if let (Some(text), Some(lock)) = (&intents.answer, self.question.asking()) {
            let verdict = ctx.play.answer(lock, text, self.question.thought_for(lock));
            self.question.judge(ctx.ui, text, verdict);
            self.save(ctx);
        }
        match (self.screen, self.question.update(around, dt)) {
            (Screen::Question, Closing::Closed) => self.resume(ctx),
            (Screen::Question, Closing::Missed) => self.show(ctx, Screen::Lesson),
            (Screen::Playing, _) if ctx.play.run.vitals.is_dead() => {
                self.save(ctx);
                self.resume(ctx);
            }
            _ => return self.obey(ctx, self.command_for(intents, around.interrupted)?),
        }
        None
    }
}

impl Mode for Campaign {
    fn enter(&mut self, ctx: &mut Context, start: Start) {
        self.set_up(ctx, start);
        self.runs.page = 0;
        if let Some(track) = start.race {
            return self.enter_race(ctx, track);
        }
        match (ctx.play.homework.clone(), start.saved) {
            (Some((homework, pupil)), _) => self.begin_homework(ctx, &homework, &pupil),
            _ if start.review => self.begin_review(ctx),
            (_, Some(Saved::Run(id))) => self.open_saved(ctx, id),
            (_, Some(Saved::AnyRun)) => self.list_runs(ctx),
            (_, None) => self.begin_run(ctx, start.level.unwrap_or(1), start.maths),
        }
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.save(ctx);
        self.keep_records(ctx);
        self.level_fade.forget();
        ctx.scene.graph.remove_node(self.root);
    }

    /// The items in hand go along, so that a weapon can be tuned while it is held.
    fn hand_over(&mut self, ctx: &mut Context) -> Option<Box<dyn Any>> {
        self.save(ctx);
        // A review has no run to hand over, and begins again with what is still due.
        if self.review.is_some() {
            return None;
        }
        let mut now = self.checkpoint.clone();
        checkpoint::take(&mut now, ctx.play);
        checkpoint::keep_learning(&mut now, ctx.play);
        Some(Box::new(now))
    }

    fn take_over(&mut self, ctx: &mut Context, start: Start, _: u64, run: Option<Box<dyn Any>>) {
        self.set_up(ctx, start);
        match run.and_then(|run| run.downcast().ok()) {
            Some(run) => self.open_run(ctx, *run),
            None => self.begin_review(ctx),
        }
    }

    fn keep(&mut self, ctx: &mut Context) {
        ctx.play.set_homework_course();
        if self.checkpoint.daily.is_some() {
            ctx.play.course = Default::default();
            ctx.play.toast("The daily descent asks everyone the same", Tone::Plain);
        } else if self.review.is_some() {
            self.follow_review(ctx, 0.0);
            ctx.play.toast("A review asks what is due", Tone::Plain);
        } else {
            self.follow_course(ctx);
        }
        self.save(ctx);
    }

    fn screen(&self) -> Screen {
        self.screen
    }

    fn update(
        &mut self,
        ctx: &mut Context,
        intents: &Intents,
        around: Surroundings,
        dt: f32,
    ) -> Option<Request> {
        let request = self.advance(ctx, intents, around, dt);
        self.follow_review(ctx, dt);
        let playing = self.screen == Screen::Playing;
        if playing && self.level_fade.update(ctx.ui, dt) {
            (ctx.play.run.level, ctx.play.run.deaths) =
                (self.next_level(ctx.play).unwrap_or(ctx.play.run.level), 0);
            self.begin_level(ctx);
            self.hint_at_challenge(ctx.play);
        }
        self.follow_race(ctx, dt);
        self.save_moves(ctx, dt);
        if ctx.play.stage.is_unseen() && playing {
            return request;
        }
        self.hud.daily = self.daily();
        let (ui, play) = (&mut *ctx.ui, &mut *ctx.play);
        self.hud.update(ui, play, around, ctx.space, playing.then_some(dt));
        self.rewards_hud.update(ui, play, around, ctx.space, playing.then_some(dt));
        self.hit_effects.update(ui, play, ctx.space, dt);
        self.map.update(ui, play, playing.then_some(intents.map));
        self.touch_controls.update(ui, around.fingers.filter(|_| playing));
        match self.screen {
            Screen::Question => self.question.show(ui, play, ctx.space),
            Screen::Start => self.runs.show(ui, &play.content),
            Screen::Lesson => self.card.update(ui, false, ctx.space),
            Screen::Mistakes => self.card.update(ui, true, ctx.space),
            Screen::GameOver | Screen::Escaped => self.overlays.draw_bars(ui, play),
            _ => {}
        }
        request
    }

    fn interpret(&mut self, ui: &UserInterface, intents: &mut Intents, around: Surroundings) {
        self.question.interpret(ui, intents, around.gamepad);
    }

    fn has_ring(&self, gamepad: bool) -> bool {
        let has_cursor = self.screen == Screen::Question && self.question.is_pointed();
        self.screen().has_ring(gamepad) && !has_cursor
    }

    fn hear(&mut self, ui: &UserInterface, message: &UiMessage) {
        self.question.hear(ui, message);
    }

    fn handle_event(&mut self, ctx: &mut Context, event: &Event) -> bool {
        match event {
            Event::Ask(lock) if !ctx.play.run.vitals.is_dead() => {
                self.show(ctx, Screen::Question);
                self.question.open(ctx.ui, *lock);
            }
            Event::LevelDone => self.finish_level(ctx),
            Event::Toast(text, tone) => self.hud.toast(text, *tone),
            _ => return self.hit_effects.handle(ctx.ui, event, ctx.play),
        }
        true
    }

    fn pressed(&mut self, ui: &UserInterface) {
        if self.screen == Screen::Question {
            self.question.key_pressed(ui);
        }
    }

    fn touch_layout(&self, ui: &UserInterface) -> TouchLayout {
        self.touch_controls.layout(ui)
    }

    fn status(&self, _: &crate::world::play::Play) -> serde_json::Value {
        self.race_status()
    }

    fn chart(&self, data: &Loaded, seed: u64, level: u32) -> Result<Chart, String> {
        Self::chart_as(data, seed, level, false)
    }

    fn last_level(&self, data: &Loaded) -> u32 {
        data.content.last_level()
    }
}

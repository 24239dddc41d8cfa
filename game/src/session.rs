//! The game once its data has loaded: which screen is up, and what leads to the next.

use crate::data::{Fault, Loaded, CAMPAIGN};
use crate::drawing::{new_scene, Stage};
use crate::input::{Fingers, Intents};
use crate::launch::{fresh_seed, Launch};
use crate::level::Maze;
use crate::play::Play;
use crate::prelude::*;
use crate::screens::{Circumstances, Command, Outcome, Screen, Screens};
use crate::sound::Mixer;
use fyrox::gui::{button::ButtonMessage, message::UiMessage, UserInterface};
use fyrox::resource::model::ModelResourceExtension;

/// Seconds for which an ending ignores keys, which may still be meant for the fight or the dialog.
const ENDING_GRACE: f32 = 1.0;

pub struct Session {
    pub play: Play,
    pub screens: Screens,
    pub data: Loaded,
    screen: Screen,
    /// Seconds that the screen has been up.
    shown_for: f32,
    /// Whether a press began on this screen. A release left over from play presses no button.
    armed: bool,
    seed: Option<u64>,
    mixer: Mixer,
}

/// What the devices say, besides the intents.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// Present while the touch controls are in use.
    pub fingers: Option<&'a Fingers>,
    /// The window is in the background, or has just had the pointer taken away.
    pub interrupted: bool,
    /// The pointer is wanted, and has not been granted.
    pub needs_click: bool,
    /// The display's pixels for one point.
    pub density: f32,
}

impl Session {
    pub fn new(
        data: Loaded,
        launch: &Launch,
        stage: Stage,
        ui: &mut UserInterface,
    ) -> Result<(Self, Scene), Vec<Fault>> {
        let screens = Screens::new(ui, &data)?;
        let mut scene = new_scene();
        let root = data.scene.instantiate(&mut scene);
        // The exhibits in the scene only mark places. Each level makes its own.
        let maze = scene.graph.find_map(root, &mut |node| node.try_get_script::<Maze>());
        if let Some(exhibits) =
            maze.map(|(_, maze)| *maze.exhibits).filter(|&e| e.is_some() && e != root)
        {
            scene.graph.remove_node(exhibits);
        }
        let mut session = Self {
            play: Play::new(data.content.clone(), stage),
            mixer: Mixer::new(&mut scene.graph, &data.content.sounds),
            screens,
            data,
            screen: Screen::Title,
            shown_for: 0.0,
            armed: false,
            seed: launch.seed,
        };
        session.screens.title.set_maths(ui, launch.maths);
        // A designer who tries a scene of their own does not want the title first.
        let trial = session.data.path_of(session.data.scene.as_ref()) != Some(CAMPAIGN.as_ref());
        match launch.level.or(trial.then_some(1)) {
            Some(level) => session.begin_run(ui, level, launch.maths),
            None => session.show(ui, Screen::Title),
        }
        Ok((session, scene))
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    fn begin_run(&mut self, ui: &UserInterface, level: u32, maths: bool) {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        self.play.begin_run(seed, level, maths);
        self.screens.hud.clear_toasts();
        self.show(ui, Screen::Playing);
    }

    fn show(&mut self, ui: &UserInterface, screen: Screen) {
        (self.screen, self.shown_for, self.armed) = (screen, 0.0, false);
        self.play.frozen = screen != Screen::Playing;
        self.screens.show(ui, screen);
        let sounds = &self.data.content.sounds;
        match screen {
            Screen::Tutorial => self.screens.tutorial.open(ui),
            Screen::GameOver => self.play.sound(&sounds.game_over, None, 1.0),
            Screen::Escaped => self.play.sound(&sounds.escape, None, 1.0),
            _ => {}
        }
        self.screens.summaries.write(ui, &self.play);
    }

    /// A key, button or finger has gone down.
    pub fn pressed(&mut self, ui: &UserInterface) {
        let ending = matches!(self.screen, Screen::GameOver | Screen::Escaped);
        self.armed = !ending || self.shown_for > ENDING_GRACE;
        if self.screen == Screen::Question {
            self.screens.question.key_pressed(ui);
        }
    }

    pub fn handle_message(&mut self, ui: &UserInterface, message: &UiMessage) {
        self.screens.title.handle(ui, message);
        let clicked = matches!(message.data(), Some(ButtonMessage::Click));
        let command = match self.screens.command_of(message.destination()) {
            Some(command) if clicked => command,
            _ if self.screens.question.is_submission(message) => Command::Submit,
            _ => return,
        };
        if self.armed {
            self.play.sound(&self.data.content.sounds.click, None, 0.7);
            self.obey(ui, command);
        }
    }

    fn obey(&mut self, ui: &UserInterface, command: Command) {
        let question = &mut self.screens.question;
        match command {
            Command::NewRun => self.begin_run(ui, 1, self.screens.title.maths(ui)),
            Command::Show(screen) => self.show(ui, screen),
            Command::TurnPage(by) => self.screens.tutorial.turn(ui, by),
            Command::Submit => question.submit(ui, &mut self.play, &question.text(ui)),
            Command::Cancel => question.cancel(),
            Command::Type(key) => question.tap(ui, Some(key)),
            Command::Erase => question.tap(ui, None),
        }
    }

    /// What the keys mean on the screen that is up.
    fn command_for(&self, intents: &Intents, interrupted: bool) -> Option<Command> {
        use Screen::*;
        match self.screen {
            Playing if intents.back || interrupted => Some(Command::Show(Paused)),
            Paused if intents.back || intents.confirm => Some(Command::Show(Playing)),
            Question if intents.back => Some(Command::Cancel),
            Tutorial | GameOver | Escaped if intents.back && self.armed => {
                Some(Command::Show(Title))
            }
            Tutorial if intents.page != 0 => Some(Command::TurnPage(intents.page)),
            Title | GameOver | Escaped if intents.confirm && self.armed => Some(Command::NewRun),
            _ => None,
        }
    }

    /// Runs before the scripts, in every update.
    pub fn update(
        &mut self,
        scene: &mut Scene,
        ui: &UserInterface,
        intents: Intents,
        around: Surroundings,
        dt: f32,
    ) {
        self.shown_for += dt;
        let (before, touch) = (self.screen, around.fingers.is_some());
        for event in std::mem::take(&mut self.play.events) {
            self.handle_event(scene, ui, &event);
        }
        if let Some(answer) = &intents.answer {
            self.screens.question.set_text(ui, answer);
            self.screens.question.submit(ui, &mut self.play, answer);
        }
        if self.screen == before {
            self.advance(ui, &intents, around, dt);
        }

        let play = &mut self.play;
        play.intents = if self.screen == before { intents } else { Intents::default() };
        scene.graph.physics.enabled.set_value_silent(!play.frozen);
        if !play.frozen {
            play.run.tally.seconds += f64::from(dt);
            play.world.noises = std::mem::take(&mut play.world.new_noises);
        }
        let brightness = play.world.light.brightness(play.world.player.feet.at);
        self.mixer.hum(
            &mut scene.graph,
            &play.content.sounds,
            brightness * f32::from(self.screen.shows_world()),
        );

        self.screens.fit(ui, around.density);
        let (space, screens) = (self.screens.space(ui), &mut self.screens);
        let circumstances =
            Circumstances { touch, needs_click: around.needs_click, width: space.x };
        screens.title.update(ui, touch);
        screens.hud.update(ui, play, circumstances, if play.frozen { 0.0 } else { dt });
        screens.alarms.update(ui, play, space, dt);
        screens.thumbs.update(ui, around.fingers.filter(|_| !play.frozen));
    }

    fn advance(&mut self, ui: &UserInterface, intents: &Intents, around: Surroundings, dt: f32) {
        let dead = self.play.run.vitals.is_dead();
        let closed =
            self.screens.question.update(ui, around.fingers.is_some(), dt) == Outcome::Closed;
        match self.screen {
            Screen::Question if closed => {
                self.show(ui, if dead { Screen::GameOver } else { Screen::Playing })
            }
            Screen::Playing if dead => self.show(ui, Screen::GameOver),
            _ => {
                if let Some(command) = self.command_for(intents, around.interrupted) {
                    self.obey(ui, command);
                }
            }
        }
    }

    fn handle_event(&mut self, scene: &mut Scene, ui: &UserInterface, event: &Event) {
        match event {
            Event::Ask(lock) if !self.play.run.vitals.is_dead() => {
                self.show(ui, Screen::Question);
                self.screens.question.open(ui, &mut self.play, *lock);
            }
            Event::LevelDone if self.play.run.level >= self.play.content.last_level() => {
                self.show(ui, Screen::Escaped);
            }
            Event::LevelDone => {
                self.play.run.level += 1;
                self.play.needs_building = true;
                self.screens.hud.clear_toasts();
            }
            Event::Toast(text, tone) => self.screens.hud.toast(text, *tone),
            _ if self.screens.alarms.handle(ui, event, &mut self.play) => {
                let world = &mut self.play.world;
                let sounds = &self.play.content.sounds;
                self.mixer.handle(
                    &mut scene.graph,
                    event,
                    sounds,
                    world.player.eye,
                    &mut world.effects,
                );
            }
            _ => {}
        }
    }
}

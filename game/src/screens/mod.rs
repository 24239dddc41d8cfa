//! The screens. Their layouts are in `data/ui/`; this code binds the game's state to them.

mod alarms;
mod hud;
mod layout;
mod menus;
mod question;
mod thumbs;
mod tutorial;

pub use hud::Circumstances;
pub use question::Outcome;

use crate::data::{Fault, Loaded};
use crate::prelude::*;
use fyrox::core::algebra::Matrix3;
use fyrox::gui::{widget::WidgetMessage, UserInterface};
use layout::{Binder, Show, Widget};
use strum_macros::IntoStaticStr;

/// Which screen is up. Whether the world moves and the pointer is captured follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Title,
    Tutorial,
    Playing,
    Question,
    Paused,
    GameOver,
    Escaped,
}

impl Screen {
    pub fn shows_world(self) -> bool {
        !matches!(self, Self::Title | Self::Tutorial)
    }
}

/// What a button on a screen asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewRun,
    Show(Screen),
    TurnPage(i32),
    Submit,
    Cancel,
    /// A key of the answer keypad.
    Type(char),
    Erase,
}

pub struct Screens {
    pub hud: hud::Hud,
    pub alarms: alarms::Alarms,
    pub thumbs: thumbs::Thumbs,
    pub question: question::Dialog,
    pub title: menus::Title,
    pub tutorial: tutorial::Tutorial,
    pub summaries: menus::Summaries,
    roots: Vec<(Screen, Widget)>,
    buttons: Vec<(Widget, Command)>,
    scale: f32,
}

/// The smallest spaces, sideways and upright, that every layout is made to fit.
const SMALLEST: [Vector2<f32>; 2] = [Vector2::new(640.0, 360.0), Vector2::new(420.0, 640.0)];
/// The space that layouts get in a large window.
const ROOMY: Vector2<f32> = Vector2::new(850.0, 480.0);

impl Screens {
    pub fn new(ui: &mut UserInterface, data: &Loaded) -> Result<Self, Vec<Fault>> {
        let mut binder = Binder::new(ui, data);
        binder.open(Screen::Playing, "hud");
        let hud = hud::Hud::bind(&mut binder);
        let alarms = alarms::Alarms::bind(&mut binder);
        let thumbs = thumbs::Thumbs::bind(&mut binder, hud.slots());
        let question = question::Dialog::bind(&mut binder);
        let summaries = menus::Summaries::bind(&mut binder);
        let title = menus::Title::bind(&mut binder);
        let tutorial = tutorial::Tutorial::bind(&mut binder, &data.content);
        let (roots, buttons) = binder.finish(hud.level_name())?;
        Ok(Self {
            hud,
            alarms,
            thumbs,
            question,
            title,
            tutorial,
            summaries,
            roots,
            buttons,
            scale: 0.0,
        })
    }

    pub fn show(&self, ui: &UserInterface, screen: Screen) {
        for &(own, root) in &self.roots {
            // The HUD stays under the maths dialog, to show what a wrong answer costs.
            ui.show(root, own == screen || (own, screen) == (Screen::Playing, Screen::Question));
        }
        // Or Enter would press a button that was clicked when this screen was last up.
        ui.send(ui.root(), WidgetMessage::Focus);
    }

    pub fn command_of(&self, button: Widget) -> Option<Command> {
        self.buttons.iter().find(|(own, _)| *own == button).map(|&(_, command)| command)
    }

    /// Scales the UI to the window. `density` is the display's pixels for one point.
    pub fn fit(&mut self, ui: &UserInterface, density: f32) {
        let window = ui.screen_size().sup(&Vector2::new(1.0, 1.0));
        let filling = |space: Vector2<f32>| window.component_div(&space).min();
        let largest = filling(SMALLEST[0]).max(filling(SMALLEST[1]));
        let scale = filling(ROOMY).max(density * 1.1).min(largest);
        // Each scale costs a glyph atlas, so a window being dragged gets few of them.
        let scale = ((scale * 16.0).floor() / 16.0).max(0.25);
        if scale != self.scale {
            self.scale = scale;
            // Not the UI's own root: below a scale of 1, that would clip what is in it.
            for &(_, root) in &self.roots {
                ui.send(root, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
            }
        }
    }

    /// The window's size in the units that the layouts use.
    pub fn space(&self, ui: &UserInterface) -> Vector2<f32> {
        ui.screen_size() / self.scale.max(0.25)
    }
}

//! The bars, the level, the slots, the prompt and the toasts.

use crate::input::Control;
use crate::input::Surroundings;
use crate::screens::{font_size, Binder, Device, Phrase, Show, Widget};
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::player::inventory::SLOTS;
use rules::player::reach::Kind;

const TOASTS: usize = 3;
const TOAST_SECONDS: f32 = 3.2;
/// The width of a toast's letters, as a share of their size.
const GLYPH: f32 = 0.62;
/// What is kept clear of toasts at each side: sideways, for the buttons, and upright.
const TOAST_MARGINS: [f32; 2] = [124.0, 20.0];
/// How far the buttons to pause and for the map move down for a homework's progress.
const BUTTONS_DROP: f32 = 26.0;
/// How far the toasts move down in an upright window, to pass below those buttons.
const TOASTS_DROP: f32 = 92.0;
/// How far above the window's foot the prompt is, counted from its usual place, below a seal.
const UNDER_SEAL: f32 = 125.0;
/// The height of a line of the prompt.
const PROMPT_LINE: f32 = 20.0;

struct Slot {
    frame: Widget,
    highlight: Widget,
    icon: Widget,
    ammo: Widget,
}

pub struct Hud {
    health_fill: Widget,
    health_text: Phrase,
    stamina_fill: Widget,
    protection: Phrase,
    /// Shown while the player creeps: the word, and the mark on the touch button.
    creeping: [Widget; 2],
    level: Phrase,
    level_name: Phrase,
    banner: Widget,
    item: Phrase,
    empty_hands: Phrase,
    daily_level: Phrase,
    pub(super) daily: Option<rules::progress::Daily>,
    prompts: [Phrase; 6],
    /// In a hiding place, without a question and with one.
    hidden_prompts: [Phrase; 2],
    /// In the order of [`Tone`].
    tones: [Phrase; 3],
    /// A dark plate, which keeps a text readable against bright walls, and the text.
    prompt: (Widget, Widget),
    hold_bar: Widget,
    hold_fill: Widget,
    hint: Widget,
    /// What moves out of the way: the prompt, the toasts, and the buttons to pause and for the map.
    movable: [Widget; 3],
    crosshair: Widget,
    slots: Vec<Slot>,
    toast_lines: Vec<(Widget, Widget)>,
    /// The oldest first, each with the seconds that it has left.
    toasts: Vec<(String, Tone, f32)>,
}

impl Hud {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let level_name = binder.text("LevelName");
        binder.check_names(level_name);
        let slot = |number| {
            let frame = binder.any(&format!("Slot{number}"));
            Slot {
                frame,
                highlight: binder.of_type::<fyrox::gui::border::Border>(frame, "Highlight"),
                icon: binder.of_type::<Image>(frame, "Icon"),
                ammo: binder.of_type::<Text>(frame, "Ammo"),
            }
        };
        let slots = (1..=SLOTS).map(slot).collect();
        let [health_text, protection, level, level_name, item, daily_level, empty_hands] =
            ["HealthValue", "Protection", "Level", "LevelName", "Item", "DailyLevel", "EmptyHands"]
                .map(|name| Phrase::bind(binder, name));
        let prompts =
            ["ClickPrompt", "UsePrompt", "HoldPrompt", "PickUp", "UnlockChest", "UnlockExit"];
        Self {
            slots,
            health_text,
            protection,
            level,
            level_name,
            item,
            daily_level,
            daily: None,
            empty_hands,
            prompts: prompts.map(|name| Phrase::bind(binder, name)),
            hidden_prompts: ["GetOut", "AnswerOrGetOut"].map(|name| Phrase::bind(binder, name)),
            creeping: ["Creeping", "TouchCreeping"].map(|name| binder.any(name)),
            tones: ["PlainToast", "GoodToast", "BadToast"].map(|name| Phrase::bind(binder, name)),
            health_fill: binder.any("HealthFill"),
            stamina_fill: binder.any("StaminaFill"),
            banner: binder.text("Banner"),
            movable: ["Prompts", "Toasts", "TouchTop"].map(|name| binder.any(name)),
            prompt: binder.with_text("Prompt", "Text"),
            hold_bar: binder.any("HoldBar"),
            hold_fill: binder.any("HoldFill"),
            hint: binder.any("Hint"),
            crosshair: binder.any("Crosshair"),
            toast_lines: binder.list("Toast", TOASTS, |binder, number| {
                binder.with_text(&format!("Toast{number}"), "Text")
            }),
            toasts: Vec::new(),
        }
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = (Control, Widget)> + '_ {
        self.slots.iter().enumerate().map(|(index, slot)| (Control::Slot(index), slot.frame))
    }

    pub fn toast(&mut self, text: &str, tone: Tone) {
        self.toasts.retain(|(shown, ..)| shown != text);
        self.toasts.push((text.into(), tone, TOAST_SECONDS));
        self.toasts.drain(..self.toasts.len().saturating_sub(TOASTS));
    }

    pub fn clear_toasts(&mut self) {
        self.toasts.clear();
    }

    pub fn toasts(&self) -> impl Iterator<Item = &str> {
        self.toasts.iter().map(|(text, ..)| text.as_str())
    }

    /// `played` is the seconds of play since the last update, unless the world stands still.
    pub fn update(
        &mut self,
        ui: &UserInterface,
        play: &Play,
        around: Surroundings,
        space: Vector2<f32>,
        played: Option<f32>,
    ) {
        let (frozen, dt) = (played.is_none(), played.unwrap_or(0.0));
        let vitals = &play.run.vitals;
        ui.fill(self.health_fill, vitals.health / vitals.limits.max_health);
        self.health_text
            .show(ui, &[("health", &vitals.health.ceil()), ("most", &vitals.limits.max_health)]);
        ui.fill(self.stamina_fill, vitals.stamina / vitals.limits.stamina);
        ui.show(self.protection.widget, vitals.protection > 0.0);
        self.protection.show(ui, &[("seconds", &vitals.protection.ceil())]);
        self.creeping.iter().for_each(|&it| ui.show(it, play.world.player.is_creeping));
        let (phrase, level, last) = match self.daily.map(|daily| daily.levels) {
            Some(all) => (
                &self.daily_level,
                all.partition_point(|&it| it <= play.run.level) as u32,
                all.len() as u32,
            ),
            None => (&self.level, play.run.level, play.content.last_level()),
        };
        ui.write(self.level.widget, &phrase.fill(&[("level", &level), ("last", &last)]));
        let name = play.content.level(play.run.level).map_or("", |level| &level.name);
        self.level_name.show(ui, &[("name", &name)]);
        ui.show(self.hint, around.fingers.is_none() && !around.gamepad && space.x > space.y);
        ui.show(self.banner, !play.world.banner.is_empty());
        ui.write(self.banner, &play.world.banner);
        ui.show(self.crosshair, !frozen && !play.world.player.is_hidden);
        self.show_slots(ui, play);

        let prompt = if frozen { String::new() } else { self.prompt(play, around) };
        ui.show(self.prompt.0, !prompt.is_empty());
        ui.write(self.prompt.1, &prompt);
        let ([prompts, toasts, buttons], upright) = (self.movable, space.y > space.x);
        let under_seal = f32::from(play.open_seal().is_some()) * (space.y / 2.0 - UNDER_SEAL);
        // It grows upwards, as the touch buttons are just below.
        let raised = PROMPT_LINE * prompt.matches('\n').count() as f32;
        ui.shift(prompts, Vector2::y() * (under_seal.round() - raised));
        ui.shift(toasts, Vector2::y() * TOASTS_DROP * f32::from(upright));
        ui.shift(buttons, Vector2::y() * BUTTONS_DROP * f32::from(play.homework.is_some()));
        let held = play.world.in_reach.map_or(0.0, |(_, held)| held);
        ui.show(self.hold_bar, held > 0.0);
        ui.fill(self.hold_fill, held);

        // They would cover the line of a seal, so they wait for it.
        let waits = frozen || play.open_seal().is_some();
        self.toasts.iter_mut().filter(|_| !waits).for_each(|(.., left)| *left -= dt);
        self.toasts.retain(|&(.., left)| left > 0.0);
        for (index, &(plate, text)) in self.toast_lines.iter().enumerate() {
            let toast = self.toasts.get(index).filter(|_| !waits);
            ui.show(plate, toast.is_some());
            if let Some((news, tone, _)) = toast {
                self.tones[*tone as usize].show_in(ui, text, &[("news", news)]);
                // A text that wraps takes all the width that it is offered.
                let size = ui[text].cast().map_or(0.0, font_size);
                let width = (news.chars().count() + 1) as f32 * size * GLYPH;
                let room = space.x - 2.0 * TOAST_MARGINS[usize::from(upright)];
                ui.set_width(text, width.min(room).ceil());
            }
        }
    }

    fn show_slots(&self, ui: &UserInterface, play: &Play) {
        let inventory = &play.run.inventory;
        for (index, (slot, stack)) in self.slots.iter().zip(inventory.slots()).enumerate() {
            let owned = stack.map(|stack| (&play.content.items[stack.item].script, stack.supply));
            let ammo = owned.map(|(item, supply)| item.describe(supply)).unwrap_or_default();
            ui.show(slot.highlight, index == inventory.active());
            ui.picture(slot.icon, &owned.and_then(|(item, _)| (*item.icon).clone()));
            ui.write(slot.ammo, &ammo);
            if index == inventory.active() {
                let held = owned
                    .map(|(item, _)| self.item.fill(&[("item", &*item.name), ("ammo", &ammo)]));
                ui.write(self.item.widget, &held.unwrap_or_else(|| self.empty_hands.fill(&[])));
            }
        }
    }

    /// Names what the use key would do.
    fn prompt(&self, play: &Play, around: Surroundings) -> String {
        let [click, press, hold, pick_up, chest, exit] = &self.prompts;
        let [key, fire] = [Control::Use, Control::Fire]
            .map(|it| Device::of(around).name(it, &play.settings.keys));
        let hiding = &play.world.hiding;
        if hiding.taken().is_some() {
            let phrase = &self.hidden_prompts[usize::from(hiding.question.is_some())];
            return phrase.fill(&[("key", &key), ("other", &fire)]);
        } else if let Some(place) = hiding.faced() {
            return press.fill(&[("key", &key), ("action", &place.label)]);
        }
        let Some((lock, _)) = play.world.in_reach else {
            return if around.needs_click { click.fill(&[]) } else { String::new() };
        };
        let action = match (play.world.label(lock), lock.usable.kind) {
            (Some(label), _) => label.into(),
            (_, Kind::Pickup) => {
                pick_up.fill(&[("item", &*play.content.items[lock.number as usize].script.name)])
            }
            (_, Kind::Chest) => chest.fill(&[]),
            (_, Kind::Exit) => exit.fill(&[]),
        };
        let is_held = !play.run.maths && lock.usable.kind != Kind::Pickup;
        if is_held { hold } else { press }.fill(&[("key", &key), ("action", &action)])
    }
}

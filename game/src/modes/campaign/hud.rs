//! The bars, the level, the slots, the prompt and the toasts.

use crate::input::Control;
use crate::input::Surroundings;
use crate::screens::{Binder, Device, Phrase, Show, Widget, BAD, GOOD, PLAIN};
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::player::inventory::SLOTS;
use rules::player::reach::Kind;

const TOASTS: usize = 3;
const TOAST_SECONDS: f32 = 3.2;
/// Below this width there is no room for the controls hint beside the slots.
const HINT_NEEDS: f32 = 630.0;

struct Slot {
    frame: Widget,
    highlight: Widget,
    icon: Widget,
    ammo: Widget,
}

/// A line of text on a dark plate, which keeps it readable against bright walls.
struct Banner {
    plate: Widget,
    text: Widget,
}

impl Banner {
    fn bind(binder: &mut Binder, name: &str) -> Self {
        let plate = binder.any(name);
        Self { plate, text: binder.of_type::<Text>(plate, "Text") }
    }

    /// An empty text hides it.
    fn show(&self, ui: &UserInterface, text: &str) {
        ui.show(self.plate, !text.is_empty());
        ui.write(self.text, text);
    }
}

pub struct Hud {
    health_fill: Widget,
    health_text: Phrase,
    stamina_fill: Widget,
    protection: Phrase,
    level: Phrase,
    level_name: Phrase,
    banner: Option<Widget>,
    item: Phrase,
    empty_hands: Phrase,
    daily_level: Phrase,
    pub(super) daily: Option<rules::progress::Daily>,
    prompts: [Phrase; 6],
    /// In the order of [`Tone`].
    tones: [Phrase; 3],
    prompt: Banner,
    hold_bar: Widget,
    hold_fill: Widget,
    hint: Widget,
    crosshair: Widget,
    slots: Vec<Slot>,
    toast_lines: Vec<Banner>,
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
        ["HealthValue", "Protection", "Level", "Item"]
            .into_iter()
            .for_each(|name| _ = binder.text(name));
        let mut phrase = |name, former| Phrase::bind(binder, name, former, PLAIN);
        Self {
            slots,
            health_text: phrase("HealthValue", "{health} / {most}"),
            protection: phrase("Protection", "◆ PROTECTED {seconds}s"),
            level: phrase("Level", "LEVEL {level} / {last}"),
            level_name: phrase("LevelName", "{name}"),
            item: phrase("Item", "{item}  {ammo}"),
            daily_level: phrase("DailyLevel", "DAILY {level} / {last}"),
            daily: None,
            empty_hands: phrase("EmptyHands", "Empty hands"),
            prompts: [
                phrase("ClickPrompt", "Click to look around"),
                phrase("UsePrompt", "[{key}] {action}"),
                phrase("HoldPrompt", "[Hold {key}] {action}"),
                phrase("PickUp", "Pick up {item}"),
                phrase("UnlockChest", "Unlock the chest"),
                phrase("UnlockExit", "Unlock the exit door"),
            ],
            tones: [("PlainToast", PLAIN), ("GoodToast", GOOD), ("BadToast", BAD)]
                .map(|(name, colour)| Phrase::bind(binder, name, "{news}", colour)),
            health_fill: binder.any("HealthFill"),

            stamina_fill: binder.any("StaminaFill"),

            banner: binder.optional("Banner"),

            prompt: Banner::bind(binder, "Prompt"),
            hold_bar: binder.any("HoldBar"),
            hold_fill: binder.any("HoldFill"),
            hint: binder.any("Hint"),
            crosshair: binder.any("Crosshair"),
            toast_lines: binder.list("Toast", TOASTS, |binder, number| {
                Banner::bind(binder, &format!("Toast{number}"))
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
        width: f32,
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
        ui.show(self.hint, around.fingers.is_none() && !around.gamepad && width >= HINT_NEEDS);
        if let Some(banner) = self.banner {
            ui.show(banner, !play.world.banner.is_empty());
            ui.write(banner, &play.world.banner);
        }
        ui.show(self.crosshair, !frozen);
        self.show_slots(ui, play);

        let prompt = if frozen { String::new() } else { self.prompt(play, around) };
        self.prompt.show(ui, &prompt);
        let held = play.world.in_reach.map_or(0.0, |(_, held)| held);
        ui.show(self.hold_bar, held > 0.0);
        ui.fill(self.hold_fill, held);

        // They would cover the line of a seal, so they wait for it.
        let waits = frozen || play.open_seal().is_some();
        self.toasts.iter_mut().filter(|_| !waits).for_each(|(.., left)| *left -= dt);
        self.toasts.retain(|&(.., left)| left > 0.0);
        for (index, line) in self.toast_lines.iter().enumerate() {
            let toast = self.toasts.get(index).filter(|_| !waits);
            ui.show(line.plate, toast.is_some());
            if let Some((news, tone, _)) = toast {
                self.tones[*tone as usize].show_in(ui, line.text, &[("news", news)]);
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
        let key = Device::of(around).name(Control::Use, &play.settings.keys);
        let is_held = !play.run.maths && lock.usable.kind != Kind::Pickup;
        if is_held { hold } else { press }.fill(&[("key", &key), ("action", &action)])
    }
}

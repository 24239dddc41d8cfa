//! The edit panel: its pages, sliders and colour picker.

use super::actions::Action;
use super::places::{tint, tint_of};
use super::View;
use crate::input::Slide;
use crate::screens::{Binder, Buttons, Feel, Show, Widget};
use crate::world::prelude::*;
use rules::emoji_dash::{Character, Dial, Hsv, Journey, Options, Preset, Rgb};

/// Ready-made colours on each page of the picker.
const SWATCHES: usize = 5;
/// Presses of a key that take a colour's slider from end to end.
const COLOUR_STOPS: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Page {
    Layout,
    Sizes,
    Walls,
    Background,
    Player,
}

impl Page {
    pub fn turned(self, by: i32) -> Self {
        let index = (self as i32 + by).rem_euclid(Self::iter().len() as i32);
        Self::iter().nth(index as usize).unwrap_or(self)
    }

    /// The colour that the picker changes on this page.
    pub fn colour(self, options: &mut Options) -> &mut Rgb {
        match self {
            Self::Background => &mut options.background,
            _ => &mut options.wall_colour,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub enum Slider {
    Dial(Dial),
    Hue,
    Saturation,
    Brightness,
}

struct Rail {
    slider: Slider,
    track: Widget,
    knob: Widget,
    value: Widget,
}

pub struct Panel {
    pub page: Page,
    /// Reset to Defaults has been pressed once.
    pub doubts: bool,
    sure: Widget,
    /// Kept as it was set, since black and grey forget their hue.
    picked: Hsv,
    pages: Vec<(Page, Widget)>,
    rails: Vec<Rail>,
    /// The marks on the buttons, each shown while what it stands for is chosen.
    marks: Vec<(Action, Widget)>,
    reasons: [(Dial, Widget); 3],
    picker: Widget,
    sample: Widget,
    code: Widget,
    /// What the tracks of saturation and brightness lead to.
    pure: [Widget; 2],
    held: Widget,
    waiting: Widget,
    adjusted: Widget,
}

impl Panel {
    pub fn bind(binder: &mut Binder, buttons: &mut Buttons<Action>) -> Self {
        let name = |name: &str, part: &str| format!("{name}{part}");
        let mut choices: Vec<_> =
            Page::iter().map(|page| (name(page.into(), "Tab"), Action::Page(page))).collect();
        choices.push(("Fog".into(), Action::Fog));
        choices.extend(Preset::iter().map(|it| (name(it.into(), ""), Action::Preset(it))));
        choices.extend(Character::iter().map(|it| (name(it.into(), ""), Action::Character(it))));
        for page in ["Walls", "Background"] {
            for swatch in (1..=SWATCHES).map(|number| format!("{page}Swatch{number}")) {
                let button = binder.any(&swatch);
                let paint = binder.of_type::<Image>(button, "Paint");
                choices.push((swatch, Action::Paint(tint_of(binder.ui, paint))));
            }
        }
        let mark = |(name, action): (String, Action)| {
            let button = buttons.add_any(binder, &name, Feel::Tap, action);
            (action, binder.of_type::<Image>(button, "Chosen"))
        };
        let marks = choices.into_iter().map(mark).collect();
        buttons.add_any(binder, "Generate", Feel::Tap, Action::Generate);
        buttons.add_any(binder, "Defaults", Feel::Tap, Action::Defaults);
        buttons.add_any(binder, "Done", Feel::Tap, Action::TurnTo(View::Maze));

        let colours = [Slider::Hue, Slider::Saturation, Slider::Brightness];
        let rail = |slider: Slider| {
            let own: &str =
                if let Slider::Dial(dial) = slider { dial.into() } else { slider.into() };

            let [track, knob] = ["Track", "Knob"].map(|part| binder.any(&name(own, part)));
            buttons.add_any(binder, own, Feel::Slider(track), Action::Slide(slider, Slide::By(0)));
            Rail { slider, track, knob, value: binder.text(&name(own, "Value")) }
        };
        let rails = Dial::iter().map(Slider::Dial).chain(colours).map(rail).collect();
        Self {
            page: Page::Layout,
            doubts: false,
            sure: binder.any("SureOfDefaults"),
            picked: Hsv::default(),
            pages: Page::iter()
                .map(|page| (page, binder.any(&name(page.into(), "Page"))))
                .collect(),
            reasons: [Dial::CellSize, Dial::WallThickness, Dial::EmojiSize]
                .map(|dial| (dial, binder.text(&name(dial.into(), "Reason")))),
            picker: binder.any("Picker"),
            sample: binder.any("Sample"),
            code: binder.text("Code"),
            pure: ["SaturationTrack", "BrightnessTrack"].map(|track| binder.any(track)),
            held: binder.text("Held"),
            waiting: binder.any("Waiting"),
            adjusted: binder.any("Adjusted"),
            marks,
            rails,
        }
    }

    fn follow_colour(&mut self, mut options: Options) -> Rgb {
        let colour = *self.page.colour(&mut options);
        if Rgb::from(self.picked) != colour {
            self.picked = colour.into();
        }
        colour
    }

    /// How far along its track a slider is, and what it reads.
    fn reading(&self, journey: &Journey, slider: Slider) -> (f32, String) {
        let percent = |share: f32| (share, format!("{:.0} %", share * 100.0));
        match slider {
            Slider::Dial(dial) => {
                let value = journey.look().granted(dial, journey.options);
                (dial.share(value), value.to_string())
            }
            Slider::Hue => (self.picked.hue, format!("{:.0}", self.picked.hue * 360.0)),
            Slider::Saturation => percent(self.picked.saturation),
            Slider::Brightness => percent(self.picked.value),
        }
    }

    fn set(&mut self, options: &mut Options, slider: Slider, share: f32) {
        self.follow_colour(*options);
        let (picked, share) = (&mut self.picked, share.clamp(0.0, 1.0));
        match slider {
            Slider::Dial(dial) => return options.set(dial, dial.at(share)),
            Slider::Saturation => picked.saturation = share,
            Slider::Brightness => picked.value = share,
            Slider::Hue => {
                // Or on white, grey and black this slider would seem to do nothing.
                let lifted = |level: f32, to: f32| if level < 0.05 { to } else { level };
                let (saturation, value) =
                    (lifted(picked.saturation, 0.6), lifted(picked.value, 0.3));
                *picked = Hsv { hue: share, saturation, value };
            }
        }
        *self.page.colour(options) = self.picked.into();
    }

    pub fn slide(&mut self, journey: &mut Journey, slider: Slider, slide: Slide) {
        let all = match slider {
            Slider::Dial(dial) => (dial.most() - dial.least()) as f32,
            _ => COLOUR_STOPS,
        };
        let share = match slide {
            Slide::To(share) => share,
            Slide::By(stops) => self.reading(journey, slider).0 + stops as f32 / all,
            Slide::At { shares: [share, _], .. } => share,
        };
        self.set(&mut journey.options, slider, share);
    }

    pub fn show(&mut self, ui: &UserInterface, journey: &Journey) {
        let (options, look) = (journey.options, journey.look());
        let colour = self.follow_colour(options);
        self.pages.iter().for_each(|&(page, widget)| ui.show(widget, page == self.page));
        for &(action, mark) in &self.marks {
            let chosen = match action {
                Action::Page(page) => page == self.page,
                Action::Preset(preset) => Preset::of(options) == Some(preset),
                Action::Character(character) => character == options.character,
                Action::Paint(paint) => paint == colour,
                _ => options.fog,
            };
            ui.show(mark, chosen);
        }
        for rail in &self.rails {
            let (share, text) = self.reading(journey, rail.slider);
            ui.shift(rail.knob, Vector2::x() * share * ui[rail.track].actual_local_size().x);
            ui.write(rail.value, &text);
        }

        ui.show(self.picker, matches!(self.page, Page::Walls | Page::Background));
        tint(ui, self.sample, colour);
        ui.write(self.code, &colour.to_string());
        tint(ui, self.pure[0], Hsv { saturation: 1.0, value: 1.0, ..self.picked }.into());
        tint(ui, self.pure[1], Hsv { value: 1.0, ..self.picked }.into());

        for &(dial, reason) in &self.reasons {
            ui.write(reason, &look.why_held(dial, options).unwrap_or_default());
        }
        let held = look.why_held(Dial::CellSize, options);
        ui.show(self.held, held.is_some());
        ui.write(self.held, &held.unwrap_or_default());
        ui.show(self.sure, self.doubts);
        ui.show(self.waiting, journey.layout_waits());
        ui.show(self.adjusted, look.wall_colour != options.wall_colour);
    }
}

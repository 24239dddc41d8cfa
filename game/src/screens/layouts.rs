//! Every layout that has been opened: which are shown, and how large.

use super::show::font_size;
use super::text_size::TextSize;
use super::{Controls, Device, Page, Screen, Show, Widget};
use crate::base::ModeName;
use crate::input::Keys;
use crate::world::prelude::*;
use fyrox::gui::border::{Border, BorderMessage};
use fyrox::gui::Thickness;
use rules::display::wording::Wording;

/// The smallest spaces, sideways and upright, that every layout is made to fit.
const SMALLEST: [Vector2<f32>; 2] = [Vector2::new(640.0, 360.0), Vector2::new(420.0, 640.0)];
/// The space that layouts get in a large window.
const ROOMY: Vector2<f32> = Vector2::new(850.0, 480.0);

/// Up to this many points a unit, every bit of size counts for a finger.
const FINGER_SCALE: f32 = 0.85;

/// The largest scale at which one of the `spaces` fits the window.
pub(crate) fn filling(window: Vector2<f32>, spaces: &[Vector2<f32>]) -> f32 {
    spaces.iter().map(|space| window.component_div(space).min()).fold(0.0, f32::max)
}

/// Each scale costs a glyph atlas, so a window being dragged gets few of them.
pub(crate) fn rounded_scale(scale: f32, density: f32) -> f32 {
    let rounded = |steps: f32| (scale * steps).floor() / steps;
    rounded(16.0).max(rounded(64.0).min(FINGER_SCALE * density)).max(0.25)
}

pub(super) fn outlines(ui: &UserInterface, root: Widget) -> Vec<(Widget, Thickness)> {
    let outline = |(widget, node): (Widget, &UiNode)| {
        Some((widget, **node.query_component::<Border>()?.stroke_thickness))
    };
    ui.traverse_iter(root).filter_map(outline).filter(|(_, it)| *it != Thickness::zero()).collect()
}

pub(super) struct Layout {
    pub root: Widget,
    pub owner: Option<ModeName>,
    /// With none, it is always shown.
    pub screens: Option<&'static [Screen]>,
    pub scaled: bool,
    /// With one, it is shown while that page is up, and no screen's layout is.
    pub page: Option<Page>,
}

#[derive(Default)]
pub struct Layouts {
    pub(super) all: Vec<Layout>,
    pub(crate) controls: Controls,
    pub(super) text_size: TextSize,
    pub(crate) page: Option<Page>,
    pub(crate) device: Device,
    /// Changes the hints, while guns are off.
    pub(crate) wording: Wording,
    /// Texts that name keys or guns, as their layouts have them: "Press {use}".
    pub(super) hints: Vec<(Widget, String)>,
    /// Each widget that has an outline, and its thickness in the layout.
    pub(super) outlines: Vec<(Widget, Thickness)>,
    scale: f32,
    /// Every layout has been given that scale.
    is_scaled: bool,
    /// The scale whose glyphs have been drawn ahead.
    warmed: f32,
}

impl Layouts {
    pub fn show(&self, ui: &UserInterface, owner: Option<ModeName>, screen: Screen) {
        for layout in &self.all {
            let is_up = |screens: &[Screen]| match self.page {
                Some(_) => layout.page == self.page,
                None => layout.owner == owner && screens.contains(&screen),
            };
            ui.show(layout.root, layout.screens.is_none_or(is_up));
        }
    }

    pub fn name_keys(&self, ui: &UserInterface, keys: &Keys) {
        for (widget, text) in &self.hints {
            ui.write(*widget, &self.wording.apply(&self.device.fill_in(text, keys)));
        }
    }

    /// The hints name the controls of the device that is in use.
    pub(crate) fn follow(&mut self, ui: &UserInterface, device: Device, keys: &Keys) {
        if std::mem::replace(&mut self.device, device) != device {
            self.name_keys(ui, keys);
        }
    }

    /// Scales the UI to the window. `density` is the display's pixels for one point, and `size`
    /// the player's choice, which enlarges the layouts as far as they still fit, and then their texts.
    pub fn fit(&mut self, ui: &UserInterface, density: f32, size: f32) {
        let window = ui.screen_size();
        let usual = window.component_div(&ROOMY).min().max(density * 1.1);
        let largest = filling(window, &SMALLEST);
        let scale = rounded_scale((usual.min(largest) * size).min(largest), density);
        self.text_size.growth.set(usual.min(largest) * size / largest);
        self.text_size.update(ui, window.x / scale);
        if !std::mem::replace(&mut self.is_scaled, true) || scale != self.scale {
            self.scale = scale;
            // Not the UI's own root: below a scale of 1, that would clip what is in it.
            for layout in self.all.iter().filter(|layout| layout.scaled) {
                ui.send(layout.root, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
            }
            // A line that is thinner than a pixel can fall between two, and is then not drawn.
            let visible = |side: f32| if side > 0.0 { side.max(1.0 / scale) } else { 0.0 };
            for &(widget, Thickness { left, top, right, bottom }) in &self.outlines {
                let [left, top, right, bottom] = [left, top, right, bottom].map(visible);
                ui.send(
                    widget,
                    BorderMessage::StrokeThickness(Thickness { left, top, right, bottom }.into()),
                );
            }
        }
    }

    /// Has the next [`Layouts::fit`] and [`Layouts::warm_up`] start afresh.
    pub(super) fn forget_scale(&mut self) {
        (self.is_scaled, self.warmed) = (false, 0.0);
    }

    /// Draws into the font's atlases the glyphs that the texts shown during play may come to need.
    /// Each new glyph would otherwise send a whole atlas to the GPU again, in the middle of a fight.
    pub fn warm_up(&mut self, ui: &UserInterface) {
        if std::mem::replace(&mut self.warmed, self.scale) == self.scale {
            return;
        }
        let in_play =
            |layout: &&Layout| layout.screens.is_none_or(|s| s.contains(&Screen::Playing));
        let widgets = self.all.iter().filter(in_play).flat_map(|l| ui.traverse_iter(l.root));
        for text in widgets.filter_map(|(_, widget)| widget.cast::<Text>()) {
            let (font, height) = (text.font(), font_size(text) * self.scale);
            let mut font = font.state();
            let Some(font) = font.data() else { continue };
            for character in (' '..='~').chain("−∞×·—◆↑↖←↙↓↘→↗".chars()) {
                font.glyph(character, height);
            }
        }
    }

    /// Window pixels for one unit of the layouts.
    pub fn scale(&self) -> f32 {
        self.scale.max(0.25)
    }

    /// The window's size in the units that the layouts use.
    pub fn space(&self, ui: &UserInterface) -> Vector2<f32> {
        ui.screen_size() / self.scale()
    }
}

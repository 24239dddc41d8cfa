//! What a designer's trial shows over the world: its keys, and what each entity is about.

use super::paint_area::PaintArea;
use super::{Binder, Phrase, Show, Widget};
use crate::base::painting::{Painting, Stroke};
use crate::world::entities::{Entity, Intention};
use crate::world::play::Play;
use crate::world::prelude::*;
use crate::world::trial::Aids;
use fyrox::core::algebra::Vector4;
use rules::ai::mind::State;

/// Metres above the ground at which a path is drawn, and above the eyes a label.
const LIFT: [f32; 2] = [0.15, 0.75];
/// Metres before the eye at which a line that passes it is cut.
const NEAREST: f32 = 0.3;
/// In the layout's units.
const LINE_WIDTH: f32 = 2.0;
/// A letter's width and a label's height, in ems.
const LETTER: Vector2<f32> = Vector2::new(0.62, 1.5);
const BACKING: Color = Color::from_rgba(0, 0, 0, 200);

pub(crate) struct TrialSigns {
    legend: Widget,
    /// In the order of [`TrialSigns::update`].
    rows: [Phrase; 4],
    /// What a row has while it is off, and on.
    marks: [Phrase; 2],
    /// For one that is at ease, one that has noticed something, and one that hunts.
    labels: [Phrase; 3],
    label_size: f32,
    sheet: Widget,
    paint_area: Widget,
}

impl TrialSigns {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        binder.open_over_all("trial");
        let sheet = binder.text("Minds");
        let text = binder.ui.try_get_of_type::<Text>(sheet).ok();
        let (font, label_size) = text.map(|it| (it.font(), super::font_size(it))).unzip();
        Self {
            legend: binder.any("Legend"),
            rows: ["Flies", "CannotDie", "IsSlow", "ShowsMinds"].map(|it| Phrase::bind(binder, it)),
            marks: ["Off", "On"].map(|name| Phrase::bind(binder, name)),
            labels: ["AtEase", "Wary", "Hunting"].map(|name| Phrase::bind(binder, name)),
            label_size: label_size.unwrap_or_default(),
            paint_area: font.map_or(Handle::NONE, |font| PaintArea::add(binder.ui, sheet, font)),
            sheet,
        }
    }

    pub fn hide(&self, ui: &UserInterface) {
        ui.show(self.legend, false);
        ui.show(self.sheet, false);
    }

    /// With no `graph`, a menu is over the world. `space` is the window in the layout's units.
    pub fn update(
        &self,
        ui: &UserInterface,
        play: &Play,
        graph: Option<&Graph>,
        space: Vector2<f32>,
    ) {
        let Aids { flies, cannot_die, is_slow, shows_minds } = play.aids;
        ui.show(self.legend, true);
        for (row, is_on) in self.rows.iter().zip([flies, cannot_die, is_slow, shows_minds]) {
            let mark = &self.marks[usize::from(is_on)];
            row.show(ui, &[("mark", &mark.fill(&[]))]);
            ui.ink(row.widget, mark.colour);
        }
        let minds = graph.filter(|_| shows_minds).and_then(|graph| self.minds(play, graph, space));
        ui.show(self.sheet, minds.is_some());
        minds.into_iter().for_each(|painting| ui.send(self.paint_area, painting));
    }

    fn minds(&self, play: &Play, graph: &Graph, size: Vector2<f32>) -> Option<Painting> {
        let to_clip = play.stage.to_clip(graph)?;
        let clip = |at: Vector3<f32>| to_clip * at.push(1.0);
        let on_sheet = |clip: Vector4<f32>| {
            (Vector2::new(clip.x, -clip.y) / clip.w).add_scalar(1.0).component_mul(&size) / 2.0
        };
        let (mut strokes, mut labels) = (Vec::new(), Vec::new());
        for foe in &play.world.foes {
            let Ok(entity) = graph.try_get_script_of::<Entity>(foe.body) else { continue };
            let Some(Intention { doing, health, path }) = entity.intention(&play.world.terrain)
            else {
                continue;
            };
            let phrase = &self.labels[match foe.state {
                State::Patrol | State::Hide | State::Return => 0,
                State::Investigate | State::Search | State::Flee => 1,
                State::Chase | State::Attack => 2,
            }];
            let path =
                Vec::from_iter(path.iter().map(|it| clip(at_height(it.at, it.height + LIFT[0]))));
            for ends in path.windows(2).filter_map(|pair| before_the_eye(pair[0], pair[1])) {
                let line = Stroke::Line { ends: ends.map(on_sheet), width: LINE_WIDTH };
                strokes.push((line, phrase.colour));
            }
            let eyes =
                graph.try_get_node(*entity.eyes).map_or(foe.centre, |it| it.global_position());
            let above = clip(eyes + Vector3::y() * LIFT[1]);
            if above.w > NEAREST && above.x.abs() < above.w {
                let health = format!("{:.0}/{:.0}", health[0].ceil(), health[1].ceil());
                let text =
                    phrase.fill(&[("name", &*entity.name), ("state", &doing), ("health", &health)]);
                labels.push((above.w, on_sheet(above), text, phrase.colour));
            }
        }
        // The nearest keeps its place, and the rest of a pack are stacked above it.
        labels.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut taken = Vec::<Rect<f32>>::new();
        for (_, at, text, colour) in labels {
            let extent = Vector2::new(text.chars().count() as f32 + 1.0, 1.0);
            let extent = extent.component_mul(&LETTER) * self.label_size;
            let mut plate =
                Rect { position: at - Vector2::new(extent.x / 2.0, extent.y), size: extent };
            plate.position.y = plate.position.y.max(0.0);
            while taken.iter().any(|other| other.intersects(plate)) {
                plate.position.y -= extent.y + 1.0;
            }
            taken.push(plate);
            let corners = [
                plate.left_top_corner(),
                plate.right_top_corner(),
                plate.right_bottom_corner(),
                plate.left_bottom_corner(),
            ];
            strokes.push((Stroke::Fill { corners: corners.into() }, BACKING));
            strokes.push((
                Stroke::Words { centre: plate.center(), text, size: self.label_size },
                colour,
            ));
        }
        Some(Painting { size, strokes })
    }
}

/// As much of a line as is in front.
fn before_the_eye(from: Vector4<f32>, to: Vector4<f32>) -> Option<[Vector4<f32>; 2]> {
    let cut = |end: Vector4<f32>| match end.w < NEAREST {
        true => from.lerp(&to, (NEAREST - from.w) / (to.w - from.w)),
        false => end,
    };
    (from.w.max(to.w) > NEAREST).then(|| [cut(from), cut(to)])
}

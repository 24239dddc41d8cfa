//! What each tab of the settings lists, and what a press on a row does.

use super::topics::{self, Group};
use crate::base::prelude::*;
use crate::input::settings::{self, Settings, Span};
use crate::input::{Control, REBINDABLE};
use crate::world::play::Play;
use maths::learning::Course;
use maths::number::Currency;
use maths::question::{Topic, MAX_TIER};

/// Each has a button of its name in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Tab {
    Controls,
    Keys,
    Display,
    Sound,
    Comfort,
    Questions,
    Topics,
}

type Field<T> = fn(&mut Settings) -> &mut T;

#[derive(Clone, Copy)]
pub enum Row {
    PerCent(&'static str, Field<i32>, Span),
    Switch(&'static str, Field<bool>),
    FieldOfView,
    RenderScale,
    Key(Control, &'static str),
    ResetKeys,
    Topic(Topic),
    /// Switches all of a group's topics.
    Whole(Group),
    /// Leads to a group's topics.
    Group(Group),
    /// Leads to another page of a group's topics.
    More(Group),
    /// Leads back to the list of groups.
    Groups,
    Currency,
    HardestTier,
    Pack,
    ClassLink,
}

const CAPTIONS: Row = Row::Switch("Captions for sounds", |s| &mut s.captions);

impl Tab {
    pub(super) fn rows(self) -> Vec<Row> {
        use Row::{PerCent, Switch};
        match self {
            Self::Controls => vec![
                PerCent("Sensitivity", |s| &mut s.sensitivity, settings::SENSITIVITY),
                Switch("Invert Y", |s| &mut s.invert_y),
                Row::FieldOfView,
            ],
            Self::Keys => {
                let keys = REBINDABLE.iter().map(|&(control, id, _)| Row::Key(control, id));
                keys.chain([Row::ResetKeys]).collect()
            }
            Self::Display => vec![
                PerCent("Brightness", |s| &mut s.brightness, settings::BRIGHTNESS),
                Switch("Full screen", |s| &mut s.full_screen),
                PerCent("Text size", |s| &mut s.text_size, settings::TEXT_SIZE),
                Row::RenderScale,
            ],
            Self::Sound => vec![
                PerCent("Volume", |s| &mut s.volume, settings::VOLUME),
                PerCent("Music", |s| &mut s.music, settings::VOLUME),
                PerCent("Effects", |s| &mut s.effects, settings::VOLUME),
                CAPTIONS,
            ],
            Self::Comfort => vec![
                Switch("Jumpscares", |s| &mut s.jumpscares),
                Switch("Flashes and flicker", |s| &mut s.flashes),
                Switch("Head bob", |s| &mut s.head_bob),
                CAPTIONS,
                Switch("Peaceful: no entities", |s| &mut s.peaceful),
                Switch("No guns: toys instead", |s| &mut s.no_guns),
                Switch("Classic: new runs", |s| &mut s.classic),
            ],
            Self::Questions => {
                let link = cfg!(target_arch = "wasm32").then_some(Row::ClassLink);
                let rest = [Row::HardestTier, Row::Pack].into_iter().chain(link);
                Topic::categories().map(Row::Topic).chain(rest).collect()
            }
            Self::Topics => Group::all().map(Row::Group).chain([Row::Currency]).collect(),
        }
    }

    pub(super) fn note(self, course: &Course) -> &'static str {
        match self {
            Self::Controls => {
                "Sensitivity is how far <keys>the mouse</keys><touch>a drag</touch><pad>the right \
                 stick</pad> turns the view.<keys> A gamepad works too.</keys>"
            }
            Self::Keys => "<touch>These are for a keyboard. </touch>Press a button, then the new key.",
            Self::Display => "A lower render scale is faster. AUTO holds the frame rate.",
            Self::Sound => "Captions name each sound nearby, and point to it.",
            Self::Comfort => "Never more than three flashes a second. Classic runs have no seals, vaults, rooms or Examiner.",
            Self::Questions if course.pack.is_some() => "The pack replaces the categories above.",
            Self::Questions => {
                "Each run keeps its own. TOPICS has more. Tier 1 is the easiest. A pack is a teacher's file."
            }
            Self::Topics if course.pack.is_some() => "A pack replaces these topics. QUESTIONS can remove it.",
            Self::Topics => "Locks ask what is on. Each run keeps its own topics.",
        }
    }
}

fn on_or_off(on: bool) -> String {
    if on { "✓ ON" } else { "OFF" }.into()
}

impl Row {
    /// Whether it has buttons for less and more.
    pub(super) fn is_number(self) -> bool {
        matches!(
            self,
            Self::PerCent(..)
                | Self::FieldOfView
                | Self::RenderScale
                | Self::HardestTier
                | Self::Currency
        )
    }

    /// Its label and its value. `usual_view` is the prefab's field of view, in degrees.
    pub(super) fn describe(self, play: &mut Play, usual_view: i32) -> (String, String) {
        let (selection, currency) = (play.course.selection.clone(), play.prices());
        let Play { settings, course, .. } = play;
        let count = |group: Group| {
            let topics = group.topics();
            (topics.iter().filter(|&&topic| selection.includes(topic)).count(), topics.len())
        };
        let (label, value) = match self {
            Self::PerCent(label, field, _) => (label, format!("{} %", field(settings))),
            Self::Switch(label, field) => (label, on_or_off(*field(settings))),
            Self::FieldOfView => ("Field of view", format!("{}°", usual_view + settings.widening)),
            Self::RenderScale => {
                ("Render scale", settings.render_scale.map_or("AUTO".into(), |s| format!("{s} %")))
            }
            Self::Key(control, id) => {
                return (id[..1].to_uppercase() + &id[1..], settings.keys.name(control));
            }
            Self::ResetKeys => ("All keys", "RESET".into()),
            Self::Topic(topic) => (topic.name, on_or_off(selection.includes(topic))),
            Self::Whole(group) => {
                let (chosen, all) = count(group);
                (group.name(), if chosen == all { "ALL OFF" } else { "ALL ON" }.into())
            }
            Self::Group(group) => {
                let (chosen, all) = count(group);
                (group.name(), format!("{chosen} of {all} ▶"))
            }
            Self::More(group) if group.is_first_page() => ("Earlier topics", "◀ EARLIER".into()),
            Self::More(_) => ("More topics", "MORE ▶".into()),
            Self::Groups => ("All strands", "◀ BACK".into()),
            Self::Currency => {
                ("Currency", format!("{} {}", currency.sign(), currency.code().to_uppercase()))
            }
            Self::HardestTier => {
                let tier = course.selection.hardest_tier.clamp(1, MAX_TIER);
                ("Hardest tier", format!("{tier} / {MAX_TIER}"))
            }
            Self::Pack => match &course.pack {
                Some(pack) => {
                    return (format!("Pack of {}", pack.entries().len()), "REMOVE".into())
                }
                None => ("Your own questions", "LOAD A PACK".into()),
            },
            Self::ClassLink => ("Share these", "COPY CLASS LINK".into()),
        };
        (label.into(), value)
    }

    /// `steps` is −1 or 1 for a number. The error is a line for the player.
    pub(super) fn change(self, play: &mut Play, steps: i32) -> Result<(), &'static str> {
        let Play { settings, course, .. } = play;
        match self {
            Self::PerCent(_, field, span) => *field(settings) = span.moved(*field(settings), steps),
            Self::Switch(_, field) => *field(settings) ^= true,
            Self::FieldOfView => {
                settings.widening = settings::WIDENING.moved(settings.widening, steps)
            }
            // AUTO comes after the largest.
            Self::RenderScale => {
                let span = settings::RENDER_SCALE;
                let scale = settings.render_scale.unwrap_or(span.most + span.step);
                let automatic = steps > 0 && scale >= span.most;
                settings.render_scale = (!automatic).then(|| span.moved(scale, steps));
            }
            Self::ResetKeys => settings.keys = Default::default(),
            Self::Topic(topic) => topics::switch(play, &[topic])?,
            Self::Whole(group) => topics::switch(play, &group.topics())?,
            Self::Currency => {
                let (all, now) = (Currency::ALL, play.prices());
                let index = all.iter().position(|&it| it == now).unwrap_or(0) as i32 + steps;
                play.settings.currency = all[index.rem_euclid(all.len() as i32) as usize];
                play.currency = None;
            }
            Self::HardestTier => {
                let tier = &mut course.selection.hardest_tier;
                *tier = (*tier).min(MAX_TIER).saturating_add_signed(steps).clamp(1, MAX_TIER);
            }
            Self::Pack => course.pack = None,
            Self::Key(..) | Self::ClassLink | Self::Group(_) | Self::More(_) | Self::Groups => {}
        }
        Ok(())
    }
}

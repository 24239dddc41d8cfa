//! The tutorial. Its first page is in the layout; the rest are filled from the catalogues.

use super::{Binder, Buttons, Command, Layouts, Screen, Show, Widget};
use crate::world::bestiary::Specimen;
use crate::world::content::Content;
use crate::world::prelude::*;
use maths::question::Topic;

const CARDS: usize = 4;
/// Upright, the cards share the window, up to this size each. The rest of the page takes `FRAME`.
const LARGEST: Vector2<f32> = Vector2::new(480.0, 180.0);
const FRAME: Vector2<f32> = Vector2::new(12.0, 120.0);

#[derive(Clone)]
struct Card {
    picture: Option<TextureResource>,
    title: String,
    body: String,
}

/// The widgets that show a card: its frame, picture, title and body.
type Frame = [Widget; 4];

pub struct Tutorial {
    heading: Widget,
    basics: Widget,
    cards: Widget,
    frames: Vec<Frame>,
    /// Every card and its picture, those of the first page too, with their sizes in the layout.
    sized: Vec<[(Widget, Vector2<f32>); 2]>,
    /// The pages after the first, each with its heading.
    pages: Vec<(&'static str, Vec<Card>)>,
    page: usize,
}

impl Tutorial {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("tutorial", &[Screen::Tutorial]);
        buttons.add(binder, "Previous", Command::TurnPage(-1));
        buttons.add(binder, "Next", Command::TurnPage(1));
        buttons.add(binder, "Close", Command::Close);
        let frame = |number| {
            let frame = binder.any(&format!("Card{number}"));
            let [title, body] = ["Title", "Body"].map(|name| binder.of_type::<Text>(frame, name));
            [frame, binder.of_type::<Image>(frame, "Picture"), title, body]
        };
        let frames = (1..=CARDS).map(frame).collect();
        let [basics, cards] = ["Basics", "Cards"].map(|name| binder.any(name));
        let sized =
            [basics, cards].map(|page| binder.children(page)).concat().into_iter().map(|card| {
                let picture = binder.of_type::<Image>(card, "Picture");
                [card, picture].map(|widget| (widget, binder.ui.designed(widget).size))
            });
        Self {
            frames,
            sized: sized.collect(),
            heading: binder.text("Heading"),
            basics,
            cards,
            pages: pages(&binder.data.content),
            page: 0,
        }
    }

    /// For when guns have gone off or on.
    pub(crate) fn refill(&mut self, content: &Content) {
        self.pages = pages(content);
    }

    /// Sideways there is no room to spare, so the pictures give way to larger text.
    pub(crate) fn arrange(&self, ui: &UserInterface, layouts: &Layouts) {
        let (space, growth) = (layouts.space(ui), layouts.text_size.growth.get().max(1.0));
        let upright = (space - FRAME).component_div(&Vector2::new(1.0, CARDS as f32)).inf(&LARGEST);
        for &[(card, card_size), (picture, picture_size)] in &self.sized {
            let sizes = if space.x > space.y {
                [card_size, picture_size / growth.powi(2)]
            } else {
                [upright, picture_size]
            };
            for (widget, size) in [card, picture].into_iter().zip(sizes) {
                ui.set_width(widget, size.x.floor());
                ui.set_height(widget, size.y.floor());
            }
        }
    }

    pub fn open(&mut self, ui: &UserInterface) {
        self.page = 0;
        self.turn(ui, 0);
    }

    pub fn turn(&mut self, ui: &UserInterface, by: i32) {
        let count = self.pages.len() + 1;
        self.page = (self.page as i32 + by).rem_euclid(count as i32) as usize;
        let page = self.page.checked_sub(1).map(|index| &self.pages[index]);
        let heading = page.map_or("HOW TO SURVIVE", |(heading, _)| heading);
        ui.write(self.heading, &format!("{heading}  {} / {count}", self.page + 1));
        ui.show(self.basics, page.is_none());
        ui.show(self.cards, page.is_some());
        for (index, &[frame, picture, title, body]) in self.frames.iter().enumerate() {
            let card = page.and_then(|(_, cards)| cards.get(index));
            ui.show(frame, card.is_some());
            if let Some(card) = card {
                ui.picture(picture, &card.picture);
                ui.write(title, &card.title);
                ui.write(body, &card.body);
            }
        }
    }
}

fn pages(content: &Content) -> Vec<(&'static str, Vec<Card>)> {
    let card = |picture: &Picture, title: &Tunable<String>, body: &Tunable<String>| Card {
        picture: (**picture).clone(),
        title: title.to_uppercase(),
        body: (**body).clone(),
    };
    let items =
        content.items.iter().map(|e| card(&e.script.icon, &e.script.name, &e.script.description));
    // The counter is for the field guide, once it has been earned.
    let unspoilt = |it: Specimen| Card {
        picture: it.portrait,
        title: it.name.to_uppercase(),
        body: it.description,
    };
    let (listed, others): (Vec<_>, Vec<_>) =
        content.bestiary().into_iter().partition(|it| it.is_catalogued);
    let examples = Topic::all().filter_map(Topic::example).map(|question| {
        let steps = question.solution.lines().map(|step| format!("\n » {step}"));
        let body = question.prompt.clone() + &steps.collect::<String>();
        Card { picture: None, title: question.topic.name.to_uppercase(), body }
    });
    let mut met: Vec<Card> = Vec::new();
    for (level, named) in (1..).zip(&content.levels) {
        for it in named.own.rooms.iter().map(|room| &room.script) {
            let card = card(&it.portrait, &it.name, &it.description);
            let card = Card { body: content.reword(&card.body), ..card };
            let is_new = met.iter().all(|other| other.picture != card.picture);
            met.extend((is_new && card.picture.is_some()).then_some(card));
        }
        met.extend(others.iter().filter(|it| it.level == level).cloned().map(unspoilt));
    }
    let chapters: [(_, Vec<Card>); 4] = [
        ("MATHS WINS", met),
        ("ITEMS", items.collect()),
        ("ENTITIES", listed.into_iter().map(unspoilt).collect()),
        ("QUESTIONS", examples.collect()),
    ];
    let paged = |(heading, cards): &(&'static str, Vec<Card>)| {
        // Shared out evenly, so that no card is left alone on a last page.
        let pages = cards.len().div_ceil(CARDS);
        let first = |page: usize| (page * cards.len()).div_ceil(pages);
        (0..pages)
            .map(|page| (*heading, cards[first(page)..first(page + 1)].to_vec()))
            .collect::<Vec<_>>()
    };
    chapters.iter().flat_map(paged).collect()
}

//! The HUD's words and colours are the layouts'.

use crate::editing::Editor;
use crate::rig::{files, launch, Rig};
use backrooms::{data::Files, world::prelude::*};
use fyrox::gui::{brush::Brush, text::Text, UiNode, UserInterface};
use rules::player::reach::Kind;

fn edit_layout(files: &Files, name: &str, change: impl Fn(&mut UiNode)) {
    let path = format!("data/ui/{name}.ui");
    let mut layout = Editor::open(files).file::<UserInterface>(&path).data_ref().clone();
    layout.linear_iter_mut().for_each(change);
    let mut visitor = Visitor::new();
    layout.visit("Ui", &mut visitor).unwrap();
    files.insert(&path, visitor.save_ascii_to_string());
}

#[test]
fn a_designer_s_words_colours_and_style_reach_the_hud() {
    let (files, gold) = (files(), Brush::Solid(Color::opaque(226, 210, 140)));
    let [blue, pink] = [Color::opaque(0, 0, 250), Color::opaque(250, 0, 90)].map(Brush::Solid);
    edit_layout(&files, "hud", |widget| {
        let words = match widget.name() {
            "Level" => "FLOOR {level}",
            "UsePrompt" => "{action}? {key}!",
            "UnlockChest" => "Crack it",
            "PlainToast" => return *widget.foreground = pink.clone().into(),
            _ => return,
        };
        widget.cast::<Text>().unwrap().formatted_text.borrow_mut().set_text(words);
    });
    edit_layout(&files, "style", |widget| {
        if widget.name() == "Swatch" && widget.foreground() == gold {
            *widget.background = blue.clone().into();
        }
    });
    let mut rig = Rig::start(files, launch(3, 1));
    rig.approach(Kind::Chest);
    assert_eq!([rig.text("Level"), rig.text("Prompt")], ["FLOOR 1", "Crack it? E!"]);
    let texts = rig.ui().linear_iter().filter(|it| it.cast::<Text>().is_some());
    let inks: Vec<_> = texts.map(|it| (it.is_globally_visible(), it.foreground())).collect();
    assert!(inks.contains(&(true, pink)) && inks.contains(&(true, blue)));
    assert!(inks.iter().all(|(_, ink)| *ink != gold));
}

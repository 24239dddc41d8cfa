//! The field guide, the tutorial's cards of entities, and what is said after a death.

use crate::fitting::fits;
use crate::rig::{files, launch, Rig};
use crate::saving::{holding, opens_whole};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use backrooms::world::content::id_of;
use backrooms::world::prelude::*;
use fyrox::gui::text::Text;
use rules::profile::{Memory, Profile};
use rules::progress::{Acquaintance, FieldGuide};

const FIXTURE: &str = include_str!("../fixtures/field-guide-1.json");

fn prefab(rig: &mut Rig, name: &str) -> ModelResource {
    rig.session().data.get(&format!("data/prefabs/{name}.rgs")).unwrap()
}

fn report(rig: &mut Rig, event: fn(ModelResource) -> Event, name: &str) {
    let prefab = prefab(rig, name);
    rig.play().events.push(event(prefab));
    rig.wait(0.1);
}

fn open_from_pause(rig: &mut Rig) {
    rig.escape();
    rig.click("Guide");
    assert_eq!(rig.screen(), Screen::Guide);
}

/// Taps the tile of the type that has this name.
fn choose(rig: &mut Rig, name: &str) {
    let tile = rig.play().content.bestiary().iter().position(|it| it.name == name).expect(name);
    rig.click(&format!("Tile{}", tile + 1));
}

#[test]
fn a_card_fills_in_as_its_type_is_met_and_outwitted_and_outlasts_the_run() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, launch(3, 1));
    rig.clear();
    let hound = Some(prefab(&mut rig, "entities/hound"));
    let hound = rig.play().content.specimen(&hound).unwrap();
    open_from_pause(&mut rig);
    choose(&mut rig, "Hound");
    assert!(rig.text("Title") == "? ? ?" && !rig.shows("Portrait") && !rig.shows("Rule"));
    rig.escape();
    assert_eq!(rig.screen(), Screen::Paused);
    rig.escape();

    report(&mut rig, Event::Met, "entities/hound");
    assert!(rig.has_toast("Field guide: Hound added"));
    open_from_pause(&mut rig);
    assert_eq!([rig.text("Title"), rig.text("Standing")], ["HOUND", "Met"]);
    assert_eq!([rig.text("Cue"), rig.text("Rule")], [&*hound.cue, &hound.rule]);
    assert!(hound.counter.is_empty() || rig.text("Counter") != hound.counter);
    rig.click("Close");
    rig.click("Resume");
    report(&mut rig, Event::Outwitted, "entities/hound");
    report(&mut rig, Event::Met, "entities/hound");

    let mut rig = Rig::stored(&disk, Launch::default());
    rig.click("Guide");
    choose(&mut rig, "Hound");
    assert_eq!([rig.text("Standing"), rig.text("Counter")], ["✓ Outwitted", &hound.counter]);
}

#[test]
fn two_windows_and_a_profile_s_file_each_add_what_they_know() {
    let stored: FieldGuide = opens_whole(FIXTURE);
    let disk = Memory::default();
    let mut windows = [0, 1].map(|_| Rig::stored(&disk, launch(3, 1)));
    report(&mut windows[0], Event::Outwitted, "entities/smiler");
    report(&mut windows[1], Event::Met, "entities/hound");
    report(&mut windows[1], Event::Met, "entities/clump");
    windows[0].session().import(vec![("field-guide.json".into(), FIXTURE.into())]);
    let joined: FieldGuide = Profile::new(disk).load();
    let known = ["entities/smiler", "entities/hound", "entities/clump", "examiner/examiner"]
        .map(|name| [id_of(&Some(prefab(&mut windows[0], name)))]);
    let (met, outwitted) = (Some(Acquaintance::Met), Some(Acquaintance::Outwitted));
    assert_eq!(known.each_ref().map(|ids| stored.knows(ids)), [met, outwitted, None, met]);
    assert_eq!(known.each_ref().map(|ids| joined.knows(ids)), [outwitted, outwitted, met, met]);
}

#[test]
fn a_homework_fills_the_guide_but_not_the_device_s_file() {
    let (disk, link) = (Memory::default(), "?homework=5&categories=powers&goal=5");
    let mut rig = Rig::stored(&disk, Launch::from_link(link).unwrap());
    crate::homework::sign_in(&mut rig, "Ada", "owl");
    rig.click("HomeworkPlay");
    report(&mut rig, Event::Met, "entities/hound");
    open_from_pause(&mut rig);
    choose(&mut rig, "Hound");
    assert_eq!(rig.text("Title"), "HOUND");
    assert_eq!(Profile::new(disk).load::<FieldGuide>(), FieldGuide::default());
}

#[test]
fn a_stand_in_fills_the_card_of_the_entity_that_it_stands_in_for() {
    let (disk, mut gentle) = (Memory::default(), launch(3, 1));
    gentle.set("no-guns", "1").unwrap();
    let mut rig = Rig::stored(&disk, gentle);
    report(&mut rig, Event::Met, "no_guns/snowballer");
    open_from_pause(&mut rig);
    assert_eq!(rig.text("Title"), "SNOWBALLER");

    let mut rig = Rig::stored(&disk, Launch::default());
    let snowballer = Some(prefab(&mut rig, "no_guns/snowballer"));
    let armed = rig.play().content.specimen(&snowballer).unwrap().name;
    rig.click("Guide");
    choose(&mut rig, &armed);
    assert!(armed != "Snowballer" && rig.text("Title") == armed.to_uppercase());
}

#[test]
fn the_tutorial_has_every_type_of_the_guide_and_none_of_their_counters() {
    let mut rig = Rig::stored(&holding("field-guide.json", FIXTURE), Launch::default());
    rig.click("Tutorial");
    let mut words = Vec::new();
    for _ in 0..16 {
        rig.tap(Intents { page: 1, ..Intents::default() });
        let shown = rig.ui().linear_iter().filter(|widget| widget.is_globally_visible());
        words.extend(shown.filter_map(|widget| widget.cast().map(Text::text)));
    }
    let bestiary = rig.play().content.bestiary();
    assert!(bestiary.iter().any(|it| it.name == "The Examiner"));
    for it in bestiary {
        assert!(words.contains(&it.name.to_uppercase()), "{}", it.name);
        assert!(it.counter.is_empty() || !words.concat().contains(&it.counter), "{}", it.name);
    }
}

#[test]
fn every_full_card_fits_its_frame_and_the_guide_fits_every_window() {
    let mut rig = Rig::start(files(), Launch::default());
    let bestiary = rig.play().content.bestiary();
    rig.session().profile.update(|guide: &mut FieldGuide| {
        bestiary.iter().for_each(|it| guide.note(it.ids[0].clone(), Acquaintance::Outwitted))
    });
    rig.click("Guide");
    fits(&mut rig);
    rig.resize(640.0, 360.0);
    for it in bestiary {
        assert_eq!(rig.text("Title"), it.name.to_uppercase());
        let parts = ["About", "Cue", "Rule", "Counter"];
        let last = parts.into_iter().rfind(|part| rig.shows(part)).unwrap();
        let [text, card] = [last, "Card"].map(|name| rig.bounds(name).right_bottom_corner().y);
        assert!(text <= card, "{}", it.name);
        rig.click("Next");
    }
}

#[test]
fn a_death_names_what_caught_the_player_and_hints_at_its_counter() {
    let mut rig = Rig::empty(3, 1);
    let die = |rig: &mut Rig, by: Option<ModelResource>| {
        (rig.play().world.caught_by, rig.play().run.vitals.health) = (by, 0.0);
        rig.wait(1.2);
        assert_eq!(rig.screen(), Screen::GameOver);
    };
    let hound = Some(prefab(&mut rig, "entities/hound"));
    let words = rig.play().content.specimen(&hound).unwrap();
    die(&mut rig, hound);
    let advice = [words.counter, words.description].into_iter().find(|it| !it.is_empty());
    assert!(rig.text("Catcher").ends_with("HOUND") && Some(rig.text("Advice")) == advice);
    assert!(rig.shows("Portrait") && !rig.shows("Message"));
    rig.click("Retry");
    die(&mut rig, None);
    assert!(rig.shows("Message") && !rig.shows("Caught"));
}

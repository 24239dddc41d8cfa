use crate::rig::{files, launch, Rig};
use backrooms::host::headless::Headless;
use backrooms::host::launch::Launch;
use backrooms::input::{Contact, Control};
use backrooms::modes::emoji_dash::{EmojiDash, Record};
use backrooms::modes::ModeName;
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use fyrox::core::math::Rect;
use fyrox::event::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use fyrox::gui::{brush::Brush, image::Image, UiNode};
use gilrs::Button;
use rules::emoji_dash::{Journey, Options};
use rules::level::grid::Side;
use rules::profile::{Memory, Storage};
use serde_json::{json, Value};

const FIXTURE: &str = include_str!("../fixtures/emoji-dash-1.json");
const BOARD: &str = "Menu Edit Up Down Left Right Hint Restart Best NewMaze";
const PANEL: &str = "LayoutTab SizesTab WallsTab BackgroundTab PlayerTab Done Defaults Generate";
const PAGES: [(&str, &str); 5] = [
    ("LayoutTab", "Easy Normal Hard Expert Width Height Complexity Fog"),
    ("SizesTab", "CellSize WallThickness EmojiSize"),
    ("WallsTab", "WallsSwatch1 WallsSwatch2 WallsSwatch5 Hue Saturation Brightness"),
    ("BackgroundTab", "BackgroundSwatch1 BackgroundSwatch2 BackgroundSwatch5 Hue"),
    ("PlayerTab", "Pleading Smiling Cat Dog Panda Fox Frog"),
];

/// Emoji Dash on a 720×1280 phone.
struct Phone(Rig);

impl Phone {
    fn new(record: Option<&str>) -> Self {
        let mut storage = Memory::default();
        if let Some(text) = record {
            storage.write("emoji-dash.json", text.as_bytes()).unwrap();
        }
        let launch = Launch { mode: ModeName::EmojiDash, ..launch(7, 1) };
        let mut phone = Self(Rig::stored(&storage, launch));
        phone.resize(720.0, 1280.0);
        phone
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            let size = self.0.ui().screen_size();
            self.0.ui_interval = u32::MAX;
            self.0.step_with_devices();
            self.0.ui().update(size, backrooms::host::headless::STEP, &Default::default());
        }
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.0.ui().set_screen_size(Vector2::new(width, height));
        self.frames(4);
    }

    fn journey(&mut self) -> &Journey {
        &self.0.session().mode::<EmojiDash>().unwrap().journey
    }

    fn get(&mut self, pointer: &str) -> Value {
        self.0.status().pointer(pointer).expect(pointer).clone()
    }

    fn widget(&mut self, name: &str) -> &UiNode {
        let shown = |widget: &&UiNode| widget.name() == name && widget.is_globally_visible();
        self.0.ui().linear_iter().find(shown).expect(name)
    }

    fn bounds(&mut self, name: &str) -> Rect<f32> {
        self.widget(name).screen_bounds()
    }

    fn picture(&mut self, name: &str) -> String {
        let texture = self.widget(name).cast::<Image>().unwrap().texture.as_ref().unwrap().clone();
        let path = self.0.session().data.path_of(texture.as_ref()).unwrap();
        path.file_stem().unwrap().to_string_lossy().into()
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, at: Vector2<f32>) {
        self.0.game().devices.news.contacts.push(Contact { id, phase, at });
    }

    fn drag(&mut self, from: Vector2<f32>, to: Vector2<f32>) {
        [(Started, from), (Moved, to), (Ended, to)].into_iter().for_each(|(phase, at)| {
            self.touch(0, phase, at);
        });
    }

    fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.0.until_ready();
            let at = self.bounds(name).center();
            self.drag(at, at);
            self.frames(3);
        }
    }

    fn slide(&mut self, name: &str, share: f32) {
        self.0.until_ready();
        let track = self.bounds(&format!("{name}Track"));
        self.drag(track.center(), track.position + Vector2::x() * track.w() * share);
        self.frames(3);
    }

    fn key(&mut self, control: Control) {
        self.0.until_ready();
        self.0.game().devices.keyboard.press(control);
        self.0.game().devices.keyboard.release(control);
        self.frames(3);
    }

    fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.0.until_ready();
            let devices = &mut self.0.game().devices;
            devices.gamepad.button(button, true, &mut devices.keyboard);
            devices.gamepad.button(button, false, &mut devices.keyboard);
            self.frames(4);
        }
    }

    fn way(&mut self) -> Vec<Side> {
        let run = &self.journey().run;
        run.maze.way_home(run.cell).map(|(side, _)| side).collect()
    }

    fn settle(&mut self) {
        self.frames(1);
        while !self.journey().run.is_at_rest() {
            self.frames(1);
        }
    }

    /// Presses the whole way home within one frame, with two thumbs that overlap.
    fn dash_home(&mut self) {
        self.0.until_ready();
        let names: Vec<String> = serde_json::from_value(self.get("/way")).unwrap();
        let keys: Vec<_> = names.iter().map(|name| self.bounds(name).center()).collect();
        for (id, pair) in (0..).step_by(2).zip(keys.chunks(2)) {
            for phase in [Started, Moved, Ended] {
                (id..).zip(pair).for_each(|(id, &at)| self.touch(id, phase, at));
            }
        }
        self.settle();
        self.frames(60);
    }

    fn assert_touchable(&mut self, names: &str, least: f32) {
        let window = self.0.ui().screen_size();
        let all: Vec<_> = names.split(' ').map(|name| (name, self.bounds(name))).collect();
        for (index, (name, own)) in all.iter().enumerate() {
            assert!(own.size.min() >= least, "{name} is {} in {window}", own.size);
            let inside = own.position.min() >= 0.0 && own.right_bottom_corner() <= window;
            assert!(inside, "{name} is at {own:?} in {window}");
            let clash =
                all[..index].iter().find(|(_, other)| other.intersects(own.deflate(0.1, 0.1)));
            assert_eq!(clash, None, "{name} in {window}");
        }
    }
}

#[test]
fn the_phone_has_the_maze_in_its_top_three_fifths_and_the_cross_in_the_rest() {
    let mut phone = Phone::new(None);
    let maze = phone.bounds("Maze");
    assert_eq!(
        (maze.center(), maze.size),
        (Vector2::new(360.0, 384.0), Vector2::new(604.0, 404.0))
    );
    assert_eq!(phone.widget("Floor").background(), Brush::Solid(Color::opaque(34, 34, 34)));
    assert_eq!(phone.bounds("Emoji").w(), 30.0);
    assert_eq!(phone.bounds("Up"), Rect::new(300.0, 824.0, 120.0, 120.0));
    assert_eq!(phone.bounds("Right"), Rect::new(440.0, 964.0, 120.0, 120.0));
    assert!(phone.bounds("House").center().x > maze.right_bottom_corner().x);
}

#[test]
fn every_control_is_large_enough_for_a_finger_and_in_view_on_every_phone() {
    let mut phone = Phone::new(None);
    let upright = [(720, 1280), (360, 640), (320, 568), (375, 553), (412, 915)];
    for (width, height) in
        upright.into_iter().chain([(1280, 720), (844, 390), (568, 320), (844, 300)])
    {
        let least = if width.min(height) == 720 { 60.0 } else { 44.0 };
        phone.resize(width as f32, height as f32);
        phone.assert_touchable(&format!("{BOARD} Floor"), least);
        phone.tap("Menu");
        phone.assert_touchable("Resume MenuRestart MenuEdit MenuBest Settings ToTitle", least);
        phone.tap("MenuEdit");
        for (tab, controls) in PAGES {
            phone.tap(tab);
            phone.assert_touchable(&format!("{PANEL} {controls} Floor"), least);
        }
        phone.tap("LayoutTab");
        phone.slide("Width", 1.0);
        phone.slide("Height", 1.0);
        phone.tap("Generate Done");
    }
}

#[test]
fn two_fast_thumbs_lose_and_double_no_press_and_the_result_is_kept() {
    let mut phone = Phone::new(None);
    let fewest = phone.way().len();
    phone.dash_home();
    assert_eq!((phone.get("/moves"), phone.get("/finish/stars")), (json!(fewest), json!(3)));
    assert_eq!(phone.picture("Emoji"), "home");
    assert!(["Scrap", "NewBest", "HomeStar3"].iter().all(|name| phone.0.shows(name)));
    phone.assert_touchable("NextLevel Again", 60.0);
    assert_eq!(phone.0.session().profile.load::<Record>().results.rows().len(), 1);
    phone.tap("NextLevel");
    assert_eq!((phone.0.text("Level"), phone.journey().run.maze.shape.width), ("2".into(), 16));
    assert!(!phone.0.shows("Scrap"));
    phone.tap("Best");
    assert_eq!(phone.0.text("Row1Moves"), fewest.to_string());
}

#[test]
fn swipes_of_fifteen_pixels_lead_home_and_shorter_or_cancelled_ones_do_nothing() {
    let mut phone = Phone::new(None);
    let (from, way) = (phone.bounds("Maze").center(), phone.way());
    let end = |side: Side, length: f32| from + Vector2::new(side.step().x, side.step().z) * length;
    phone.drag(from, end(way[0], 14.0));
    phone.touch(1, Started, from);
    phone.touch(1, Cancelled, end(way[0], 90.0));
    phone.settle();
    assert_eq!(phone.get("/moves"), 0);
    for (&side, length) in way.iter().zip([15.0, 180.0].into_iter().cycle()) {
        phone.drag(from, end(side, length));
    }
    phone.settle();
    assert_eq!(phone.get("/finish/moves"), way.len());
}

#[test]
fn a_held_button_looks_pressed_and_one_that_is_slid_off_does_nothing() {
    let mut phone = Phone::new(None);
    let (rows, idle) = (phone.get("/rows"), phone.widget("Left").background());
    let (left, new_maze) = (phone.bounds("Left").center(), phone.bounds("NewMaze").center());
    phone.touch(1, Started, left);
    phone.drag(new_maze, left);
    phone.frames(3);
    assert_ne!(phone.widget("Left").background(), idle);
    assert_eq!((phone.picture("Emoji"), phone.get("/rows")), ("frustrated".into(), rows));
    phone.touch(1, Ended, left);
    phone.frames(60);
    assert_eq!(
        (phone.widget("Left").background(), phone.picture("Emoji")),
        (idle, "hopeful".into())
    );
}

#[test]
fn keys_hint_restart_and_renew_and_the_menu_stops_the_clock() {
    let mut phone = Phone::new(None);
    let rows = phone.get("/rows");
    phone.key(Control::Left);
    phone.key(Control::Use);
    assert!(phone.0.shows("Step5"));
    phone.key(Control::Back);
    let seconds = phone.journey().run.seconds;
    phone.frames(30);
    assert!(seconds > 0.0 && phone.journey().run.seconds == seconds);
    phone.tap("Settings");
    assert_eq!(phone.0.screen(), Screen::Settings);
    phone.key(Control::Back);
    phone.tap("Resume");
    phone.key(Control::Restart);
    assert_eq!((phone.journey().run.seconds, phone.get("/rows")), (0.0, rows.clone()));
    phone.key(Control::Jump);
    assert_ne!(phone.get("/rows"), rows);
    phone.tap("Menu ToTitle");
    assert!(phone.0.screen() == Screen::Title && !phone.0.shows("Emoji"));
}

#[test]
fn a_gamepad_alone_edits_and_finishes_a_maze() {
    use Button::*;
    let mut phone = Phone::new(None);
    let rows = phone.get("/rows");
    phone.pad(&[South, Select, RightTrigger, DPadRight, DPadRight, DPadRight]);
    assert_eq!((phone.get("/rows"), phone.get("/options/cell_size")), (rows, json!(22)));
    phone.pad(&[DPadDown, DPadDown, DPadDown, South, East]);
    for side in phone.way() {
        phone.pad(&[[DPadUp, DPadRight, DPadDown, DPadLeft][side as usize]]);
    }
    phone.settle();
    phone.pad(&[South]);
    assert_eq!(phone.get("/level"), 2);
}

#[test]
fn every_control_of_the_panel_has_its_effect() {
    let mut phone = Phone::new(None);
    phone.tap("Edit");
    let (rows, first) = (phone.get("/rows"), phone.bounds("Maze"));
    for (preset, width) in [("Expert", 20), ("Hard", 18), ("Normal", 15), ("Easy", 10)] {
        phone.tap(preset);
        assert_eq!((phone.get("/options/width"), phone.get("/rows")), (json!(width), rows.clone()));
    }
    for dial in ["Width", "Height", "Complexity"] {
        phone.slide(dial, 2.0);
    }
    assert!(phone.0.shows("Waiting") && phone.0.text("Held").contains("340×240"));
    phone.tap("Fog Generate");
    let shape = phone.journey().run.maze.shape;
    assert_eq!([shape.width, shape.height, shape.complexity], [20, 15, 9]);
    assert!(phone.0.shows("Mist") && !phone.0.shows("Waiting"));
    assert!(phone.bounds("Maze").size <= Vector2::new(680.0, 480.0));

    phone.tap("Defaults Defaults SizesTab");
    phone.slide("WallThickness", 1.0);
    assert_eq!(phone.bounds("Maze").w(), first.w() + 4.0);
    phone.slide("EmojiSize", 0.0);
    assert_eq!(phone.bounds("Emoji").w(), 24.0);
    phone.slide("CellSize", 1.0);
    assert_eq!((phone.0.text("CellSizeValue"), phone.bounds("Maze").w()), ("22".into(), 668.0));
    assert!(phone.bounds("House").right_bottom_corner().x <= 720.0);
    phone.slide("CellSize", 0.0);
    assert_eq!(phone.bounds("Maze").w(), 456.0);
    assert!(phone.0.text("WallThicknessReason").contains("held to 3"));

    for (page, widget) in [("Walls", "Maze"), ("Background", "Floor")] {
        phone.tap(&format!("{page}Tab"));
        let mut seen = vec![phone.widget(widget).background()];
        phone.tap(&format!("{page}Swatch3"));
        seen.push(phone.widget(widget).background());
        for (slider, share) in [("Hue", 0.2), ("Saturation", 0.3), ("Brightness", 0.8)] {
            phone.slide(slider, share);
            seen.push(phone.widget(widget).background());
        }
        assert!(seen.windows(2).all(|pair| pair[0] != pair[1]), "{seen:?}");
    }
    assert!(phone.0.shows("Adjusted"));

    phone.tap("PlayerTab");
    let faces = ["hopeful", "pleased", "cat", "dog", "panda", "fox", "frog"];
    for (index, (button, face)) in PAGES[4].1.split(' ').zip(faces).enumerate() {
        phone.tap(button);
        assert_eq!((phone.picture("Emoji"), phone.0.shows("Bubble")), (face.into(), index > 1));
    }
    assert_eq!(phone.0.session().profile.load::<Record>().options, phone.journey().options);
    phone.tap("Defaults LayoutTab Defaults");
    assert!(phone.0.shows("SureOfDefaults") && phone.journey().options != Options::default());
    phone.tap("Defaults");
    assert_eq!((phone.journey().options, phone.bounds("Maze")), (Options::default(), first));
}

#[test]
fn a_record_of_the_first_version_opens_whole() {
    let mut phone = Phone::new(Some(FIXTURE));
    let Journey { options, results, .. } = phone.journey();
    let opened = json!({ "version": 1, "data": { "options": options, "results": results } });
    assert_eq!(opened, serde_json::from_str::<Value>(FIXTURE).unwrap());
    phone.tap("Best");
    assert_eq!([phone.0.text("Row1Time"), phone.0.text("Row2Size")], ["1:07.5", "12×9 fog"]);
}

#[test]
fn absurd_numbers_in_the_record_and_a_tiny_window_do_no_harm() {
    let most = u32::MAX;
    let row = |width| json!({ "width": width, "height": most, "fog": true, "stars": most, "tenths": most, "moves": 0 });
    let options = json!({ "width": most, "height": 0, "cell_size": 0, "wall_thickness": most });
    let data = json!({ "options": options, "results": (1..=8).map(row).collect::<Vec<_>>() });
    let mut phone = Phone::new(Some(&json!({ "version": 1, "data": data }).to_string()));
    assert_eq!(phone.get("/options/width"), 20);
    phone.resize(1.0, 1.0);
    phone.resize(720.0, 1280.0);
    phone.tap("Best MoreResults");
    assert!(phone.0.text("Row1Size").starts_with("7×") && !phone.0.shows("Row3"));
}

#[test]
fn a_missing_sound_or_widget_is_named() {
    let (files, layout) = (files(), "data/ui/emoji_dash.ui");
    files.remove("data/emoji_dash/sounds/bump.ogg");
    let text = String::from_utf8(files.get(layout).unwrap()).unwrap();
    files.insert(layout, text.replace("\"Floor\"", "\"Rug\"").replace("\"Fox\"", "\"Vixen\""));
    let failure = format!("{:?}", Headless::start(files, launch(1, 1)).err().unwrap());
    assert!(["bump.ogg", "Floor", "Fox"].iter().all(|name| failure.contains(name)), "{failure}");
}

#[test]
fn a_new_width_takes_effect_on_the_next_level_and_does_not_go_back_to_the_first() {
    let mut phone = Phone::new(None);
    phone.tap("Edit");
    phone.slide("Width", 0.0);
    phone.tap("Done");
    phone.dash_home();
    phone.tap("NextLevel");
    let journey = phone.journey();
    assert_eq!((journey.level, journey.run.maze.shape), (2, journey.options.shape().on_level(2)));
}

use crate::mazes::sizes;
use rand::Rng;
use rules::emoji_dash::{Dial, Hsv, Options, Preset, Rgb, Shape};
use rules::seed::{stream, Concern};
use strum::IntoEnumIterator;

#[test]
fn whatever_is_asked_for_the_maze_fits_and_the_emoji_fits_its_cell() {
    for (width, height) in sizes() {
        for cell_size in Dial::CellSize.range() {
            for wall_thickness in Dial::WallThickness.range() {
                for emoji_size in Dial::EmojiSize.range() {
                    let asked = Options { width, height, cell_size, ..Options::default() };
                    let asked = Options { wall_thickness, emoji_size, ..asked };
                    let look = asked.look(asked.shape());
                    assert!(width * look.cell_size + look.wall_thickness <= 340, "{asked:?}");
                    assert!(height * look.cell_size + look.wall_thickness <= 240, "{asked:?}");
                    assert!(look.emoji_size + look.wall_thickness <= look.cell_size, "{asked:?}");
                    for dial in Dial::iter() {
                        let granted = look.granted(dial, asked);
                        assert!(dial.range().contains(&granted), "{dial:?} of {asked:?}");
                        assert_eq!(
                            look.why_held(dial, asked).is_some(),
                            granted != asked.get(dial)
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn the_defaults_are_granted_as_they_are() {
    let options = Options::default();
    let look = options.look(options.shape());
    assert_eq!((look.cell_size, look.wall_thickness, look.emoji_size), (20, 2, 15));
    assert_eq!(format!("{} on {}", look.wall_colour, look.background), "#FFFFFF on #222222");
    assert_eq!(Preset::of(options), Some(Preset::Normal));
}

#[test]
fn the_cell_size_also_fits_a_maze_that_has_outgrown_the_panel() {
    let options = Options::default();
    let look = options.look(Shape { width: 20, ..options.shape() });
    let why = look.why_held(Dial::CellSize, options);
    assert_eq!(why.as_deref(), Some("Cells are held to 16: 20×10 must fit 340×240 px."));
}

#[test]
fn a_slider_reaches_each_of_its_values_and_no_other() {
    for dial in Dial::iter() {
        assert!(dial.range().all(|value| dial.at(dial.share(value)) == value));
        assert_eq!([dial.at(-3.0), dial.at(f32::NAN)], [dial.least(); 2]);
        assert_eq!(dial.at(3.0), dial.most());
    }
    let wild = Options { width: 0, height: u32::MAX, cell_size: 1, ..Options::default() };
    let tamed = wild.within_limits();
    assert_eq!((tamed.width, tamed.height, tamed.cell_size), (10, 15, 15));
}

#[test]
fn walls_show_on_any_background_and_a_picker_gives_back_any_colour() {
    let mut rng = stream(1, 1, Concern::EmojiDash);
    for _ in 0..2000 {
        let (wall, background) = (Rgb(rng.gen()), Rgb(rng.gen()));
        for wall in [wall, background] {
            let shown = wall.visible_on(background);
            assert!(shown.contrast(background) >= 3.0, "{wall} on {background}");
            assert_eq!(shown == wall, wall.contrast(background) >= 3.0);
        }
        assert_eq!(Rgb::from(Hsv::from(wall)), wall);
    }
}

#[test]
fn presets_grow_harder_need_no_holding_down_and_keep_the_looks() {
    let own = Options { wall_colour: Rgb([250, 90, 90]), emoji_size: 12, ..Options::default() };
    let presets: Vec<Options> = Preset::iter().map(|preset| preset.applied_to(own)).collect();
    assert!(presets.is_sorted_by(|a, b| a.width < b.width && a.complexity < b.complexity));
    for (preset, options) in Preset::iter().zip(presets) {
        assert_eq!((Preset::of(options), options.wall_colour), (Some(preset), own.wall_colour));
        assert_eq!(options.within_limits(), options);
        assert_eq!(options.look(options.shape()).cell_size, options.cell_size);
    }
    assert_eq!(Preset::of(Options { width: 11, ..own }), None);
}

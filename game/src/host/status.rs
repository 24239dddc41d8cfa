//! What is on screen and where the player is, for programs that drive the real game from outside.

use super::Game;
use crate::world::prelude::*;
use fyrox::gui::text_box::TextBox;
use serde_json::{json, Map, Value};

/// One JSON object. `texts` and `widgets` go by the names in the layouts; each widget is its left,
/// top, width and height in window pixels, and `controls` are the names and boxes of those that can
/// be pressed. A press counts once `ready` is true. A seal's plates are each a heading and a pitch.
pub fn status(game: &mut Game, ui: &UserInterface) -> Value {
    let (captured, by_touch) = (game.devices.pointer.steers(), game.devices.touch);
    let offer = game.session().map(|session| session.offer(ui));
    let ready = offer.is_some_and(|offer| game.devices.guard.is_ready(offer));
    let Some(session) = game.session() else {
        return json!({ "screen": "loading" });
    };
    let (mut texts, mut widgets) = (Map::new(), Map::new());
    for widget in ui.linear_iter().filter(|w| w.is_globally_visible() && !w.name().is_empty()) {
        widgets.insert(widget.name().into(), json!(sides(widget.screen_bounds())));
        let text = widget.cast().map(Text::text).or(widget.cast().map(TextBox::text));
        // The text of a banner goes by the banner's name.
        let named = |w: &UiNode| !matches!(w.name(), "" | "Text");
        let name = ui.find_up(widget.handle(), &mut |w| named(w)).map_or("", |(_, w)| w.name());
        texts.extend(text.map(|text| (name.into(), text.into())));
    }
    let (run, pose) = (&session.play.run, session.play.world.player);
    let seal = |seal: &crate::world::foes::OpenSeal| json!({ "plates": Vec::from_iter(seal.plates.iter().map(|&it| pose.bearing(it))), "aimed": seal.aimed, "right": seal.right });
    let touch = if by_touch { session.touch_layout(ui) } else { Default::default() };
    let touched = touch.buttons.iter().map(|(control, bounds)| (format!("{control:?}"), *bounds));
    let pressed = session.controls(ui).into_iter().map(|(name, bounds)| (name.into(), bounds));
    let controls = pressed.chain(touched).chain([("Stick".into(), touch.stick)]);
    let controls = controls.filter(|(_, it)| it.w() > 0.0).map(|(name, it)| (name, sides(it)));
    let mut status = json!({
        "mode": session.mode_name().map(<&str>::from),
        "screen": session.page().map_or(<&str>::from(session.screen()), Into::into),
        "seed": run.seed.to_string(),
        "level": run.level,
        "seconds": run.tally.seconds,
        "health": run.vitals.health,
        "chests": run.tally.chests,
        "shots": run.tally.shots,
        "position": [pose.feet.at.x, pose.feet.height, pose.feet.at.z],
        "heading": pose.heading,
        "pitch": pose.pitch,
        "seal": session.play.open_seal().map(seal),
        "homework": session.homework_status(),
        "no_guns": session.play.content.has_no_guns(),
        "jumpscares": session.play.settings.jumpscares,
        "peaceful": session.play.settings.peaceful,
        "captured": captured,
        "rows": session.play.world.plan.grid.to_rows(),
        "texts": texts,
        "widgets": widgets,
        "controls": Vec::from_iter(controls),
        "ready": ready,
    });
    if let Some(Value::Object(own)) = session.current().map(|mode| mode.status(&session.play)) {
        own.into_iter().for_each(|(name, value)| status[name] = value);
    }
    status
}

fn sides(bounds: Rect<f32>) -> [f32; 4] {
    [bounds.x(), bounds.y(), bounds.w(), bounds.h()]
}

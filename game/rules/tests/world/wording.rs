use rules::display::wording::Wording;

#[test]
fn whole_words_change_and_keep_their_capitals() {
    let wording = Wording::new(["fire = cast", "Fire Drill = Fire Drill", "no sign", " = x"]);
    assert_eq!(
        wording.apply("FIRE, Fire or fire · bonfire, fired, éfire · Fire Drill, no sign"),
        "CAST, Cast or cast · bonfire, fired, éfire · Fire Drill, no sign"
    );
}

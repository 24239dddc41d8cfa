use crate::{assert_mistake, backrooms, copy_of_data, json_lines, scratch};
use maths::learning::Selection;
use serde_json::Value;
use std::collections::HashSet;
use std::sync::LazyLock;

/// Designers add levels, so the program is asked. The tests of mistakes and maps hold it to its word.
static LAST_LEVEL: LazyLock<u32> = LazyLock::new(|| {
    let said = backrooms("map --seed 1 --level 9999").output().unwrap().stderr;
    String::from_utf8_lossy(&said).split_whitespace().last().unwrap().parse().unwrap()
});

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(backrooms("").args(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn a_mistake_is_one_line_that_names_it() {
    let (last, beyond) = (*LAST_LEVEL, *LAST_LEVEL + 1);
    for (arguments, cause) in [
        ("--frobnicate", "--frobnicate"),
        ("mapp", "mapp"),
        ("--seed -1", "--seed"),
        ("--seed 18446744073709551616", "--seed"),
        ("--level 0", "--level"),
        ("--mode chess", "chess"),
        ("map --seed 1", "--level"),
        (&format!("map --seed 1 --level {beyond}"), &format!("1 to {last}")),
        (&format!("questions --level {beyond}"), &format!("1 to {last}")),
        ("questions --pack nowhere.csv", "cannot read nowhere.csv"),
        ("questions --categories chess", "chess"),
        ("--hardest 6", "--hardest"),
        ("questions --count 0", "--count"),
        ("autoplay --seed 1 --levels 4-3 --headless", "--levels"),
        (&format!("autoplay --seed 1 --levels {last}-{beyond} --headless"), "there is no level"),
        ("autoplay --seed 1 --headless --shots here", "--shots"),
        ("--seed 1 check", "after its name"),
        ("check --data nowhere", "nowhere"),
        ("pack nowhere/data.pack", "nowhere/data.pack"),
        ("", "no display"),
        ("autoplay --seed 1", "no display"),
    ] {
        assert_mistake(&mut backrooms(arguments), cause);
    }
}

#[test]
fn an_option_that_could_not_be_obeyed_is_refused() {
    std::fs::write(scratch("clash").join("a.csv"), "question,answer\n1 + 1,2\n").unwrap();
    let (pack, bot) = ("--pack clash/a.csv", "autoplay --headless --seed 1");
    for (arguments, cause) in [
        (format!("{pack} --categories surds"), "--categories does nothing with --pack"),
        (format!("questions {pack} --hardest 2"), "--hardest does nothing with --pack"),
        (format!("{bot} {pack} --hardest 2"), "--hardest does nothing with --pack"),
        ("--no-math --categories surds".into(), "--categories does nothing with --no-math"),
        (format!("{bot} --no-math {pack}"), "--pack does nothing with --no-math"),
        (format!("--mode emoji-dash {pack}"), "--pack does nothing with --mode"),
        (format!("{bot} --mode key-hunt --hardest 1"), "--hardest does nothing with --mode"),
        (format!("{bot} --mode key-hunt --accuracy 50"), "for the campaign"),
        (format!("{bot} --style runner --all-chests"), "--all-chests does nothing"),
        (format!("{bot} --daily"), "--seed does nothing with --daily"),
        ("autoplay --headless".into(), "--seed"),
        ("autoplay --headless --daily --levels 4-6".into(), "has 1 to 5"),
        ("--at 1,2,3".into(), "five numbers"),
        ("--mode key-hunt --at 1,2,3,4,5".into(), "no side mode"),
        ("--beside data/prefabs/rooms/none.rgs".into(), "not in the data folder"),
        ("map --daily --classic".into(), "--classic does nothing with --daily"),
        ("map --daily --level 6".into(), "has 1 to 5"),
        ("questions --try 7 --level 3".into(), "--level"),
        ("questions --try 7 --json".into(), "--json"),
        ("--mode key-hunt --override-scene data/scenes/showroom.rgs".into(), "another mode"),
        ("--homework ?homework=1&categories=surds&goal=2 --seed 1".into(), "--seed"),
        ("map --homework ?categories=surds".into(), "homework="),
        ("map --homework ?homework=1&categories=surds".into(), "cut short"),
        ("autoplay --homework ?homework=1&categories=surds&goal=2 --levels 2".into(), "--levels"),
        ("--homework ?homework=1&level=3&categories=surds&goal=2".into(), "--level does nothing"),
    ] {
        assert_mistake(&mut backrooms(&arguments), cause);
    }
}

#[test]
fn an_option_that_changes_nothing_is_noted_and_the_command_goes_on() {
    let bot = "autoplay --headless --seed 1 --levels 1 --mode emoji-dash";
    for (arguments, flag) in [
        ("topics", "--data nowhere"),
        ("questions --seed 1", "--profile nowhere"),
        ("map --mode key-hunt --seed 1 --level 1", "--classic"),
        (bot, "--no-math"),
        (bot, "--all-chests"),
    ] {
        let [plain, noted] =
            ["", flag].map(|it| backrooms(&format!("{arguments} {it}")).output().unwrap());
        let note = format!("{} does nothing", flag.split(' ').next().unwrap());
        assert!(String::from_utf8_lossy(&noted.stderr).contains(&note), "{noted:?}");
        assert!(!String::from_utf8_lossy(&plain.stderr).contains("backrooms:"), "{plain:?}");
        assert!(noted.status.success() && noted.stdout == plain.stdout, "{noted:?}");
    }
}

#[test]
fn a_bot_that_cannot_save_says_so() {
    std::fs::write(scratch("unsaved").join("file"), "").unwrap();
    let bot = "autoplay --headless --seed 1 --levels 1 --no-entities --profile unsaved";
    let [kept, lost] =
        ["folder", "file"].map(|it| backrooms(&format!("{bot}/{it}")).output().unwrap());
    assert_eq!([kept.status.code(), lost.status.code()], [Some(0), Some(2)], "{lost:?}");
    assert!(String::from_utf8_lossy(&lost.stderr).contains("progress is not saved"), "{lost:?}");
}

#[test]
fn map_prints_a_plan_that_a_seed_fixes() {
    let arguments = |seed: u64| format!("map --seed {seed} --level {}", *LAST_LEVEL);
    let map = |seed| json_lines(&(arguments(seed) + " --json")).remove(0);
    let plan = map(u64::MAX);
    let rows: Vec<String> = serde_json::from_value(plan["rows"].clone()).unwrap();
    assert!(rows.iter().all(|row| row.len() == rows.len()));
    let lists = ["chests", "platforms", "entities"].map(|name| plan[name].as_array().unwrap());
    for place in lists.into_iter().flatten().chain([&plan["start"], &plan["exit"]]) {
        let [column, row]: [usize; 2] = serde_json::from_value(place.clone()).unwrap();
        assert_eq!(&rows[row][column..=column], ".");
    }
    assert!(plan == map(u64::MAX) && plan != map(0));
    let drawn = printed(&Vec::from_iter(arguments(u64::MAX).split(' ')));
    let drawn: String = drawn.lines().skip(1).take(rows.len()).collect();
    assert_eq!(drawn.matches('C').count(), lists[0].len());

    let (rooms, roster) = (plan["rooms"].as_array().unwrap(), plan["roster"].as_array().unwrap());
    assert!(lists[2].iter().all(|cell| roster.iter().any(|it| it["cell"] == *cell)));
    assert!(!rooms.is_empty() && drawn.contains('R'));
    let listed = printed(&Vec::from_iter(arguments(u64::MAX).split(' ')));
    for (site, cell) in [(&rooms[0], &rooms[0]["ways_in"][0]), (&roster[0], &roster[0]["cell"])] {
        let (name, place) =
            (site["name"].as_str().unwrap(), format!("column {}, row {}", cell[0], cell[1]));
        assert!(
            listed.lines().any(|line| line.contains(name) && line.ends_with(&place)),
            "{listed}"
        );
        assert!(site["file"].as_str().unwrap().starts_with("data/prefabs/"));
    }
}

#[test]
fn questions_prints_a_worksheet_and_its_key() {
    let sheet =
        json_lines(&format!("questions --level {} --count 300 --seed 4 --json", *LAST_LEVEL));
    let distinct = |field: &str| {
        sheet.iter().map(|q| q[field].as_str().unwrap()).collect::<HashSet<_>>().len()
    };
    assert_eq!(
        (distinct("category"), distinct("prompt")),
        (Selection::default().topics.len(), 300)
    );
    assert!(sheet
        .iter()
        .all(|question| question["answer"].is_i64() && question["solution"].is_string()));
    let paper = printed(&["questions", "--seed", "4", "--count", "3"]);
    assert!(paper.matches("  3. ").count() == 2 && paper.contains("\nKey\n"));
}

#[test]
fn preview_lists_every_faulty_row_and_saves_the_rest() {
    let folder = scratch("preview");
    let text = "1,Half of 3?,1 1/2\n2,Half of 1?,01-Feb\n3,Half of 8?,four\n";
    std::fs::write(folder.join("week.csv"), text).unwrap();
    let run = |flags: &str| {
        let output = backrooms(&format!("preview preview/week.csv{flags}")).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(run("").contains("--columns unused,question,"));
    let said = run(" --columns unused,question,answer --save preview/good.txt");
    assert!(
        ["Answer: 1 1/2", "Row 2: the answer", "Row 3: the answer"].map(|it| said.contains(it))
            == [true; 3]
    );
    let sheet = json_lines("questions --pack preview/good.txt --count 1 --json").remove(0);
    assert_eq!(sheet["answer"], "1 1/2");
}

#[test]
fn questions_follow_a_pack_or_a_syllabus() {
    let folder = scratch("packs");
    std::fs::write(folder.join("good.csv"), "Week 3\nQuestion;Answer\n=7 × 8;56,00\n").unwrap();
    let sheet = json_lines("questions --pack packs/good.csv --count 1 --json").remove(0);
    assert!(sheet["prompt"] == "=7 × 8" && sheet["answer"] == 56 && sheet["category"] == "pack");
    for (file, text, cause) in [
        ("half.csv", "question,answer\n1 + 1,2\n1 ÷ 2,a half\n".into(), "ow 3"),
        ("glyph.csv", "question,answer\n三 + 1,4\n".into(), "font"),
        ("large.csv", "1 + 1,2\n".repeat(100_000), "512 KB"),
    ] {
        std::fs::write(folder.join(file), text).unwrap();
        assert_mistake(&mut backrooms(&format!("questions --pack packs/{file}")), cause);
    }
    let sheet = json_lines("questions --categories surds --hardest 1 --json");
    assert!(sheet.len() == 10 && sheet.iter().all(|question| question["category"] == "surds"));
}

#[test]
fn try_prints_what_the_dialog_would_read() {
    for (text, read) in [
        ("-7", "-7"),
        ("x = −1,200", "-1200"),
        ("24,444", "24444"),
        ("", "unreadable"),
        ("1 2", "unreadable"),
    ] {
        assert_eq!(printed(&["questions", "--try", text]), format!("{read}\n"));
    }
}

#[test]
fn check_names_each_fault_and_other_commands_name_the_first() {
    let data = copy_of_data("check");
    let run = |arguments: &str| {
        let mut command = backrooms(arguments);
        command.arg("--data").arg(&data);
        command
    };
    std::fs::write(data.join("draft.rgs"), "not a prefab").unwrap();
    assert!(run("check").status().unwrap().success());
    std::fs::remove_file(data.join("sounds/door.ogg")).unwrap();
    let output = run("check --json").output().unwrap();
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let (faults, warnings): (Vec<_>, Vec<_>) = lines.partition(|line| line["severity"] == "fault");
    let is_draft = |line: &Value| line["file"] == "data/draft.rgs" && line["severity"] == "warning";
    assert!(warnings.iter().any(is_draft), "{output:?}");
    assert!(faults.iter().all(|fault| fault["problem"].as_str().unwrap().contains("door.ogg")));
    assert_eq!(output.status.code(), Some(1));
    let exit = faults.iter().find(|it| it["file"] == "data/prefabs/world/exit.rgs").unwrap();
    assert_eq!([&exit["node"], &exit["field"]], ["Exit", "sound"]);
    assert_mistake(&mut run("map --seed 1 --level 1"), "data/sounds/door.ogg is missing");
    assert_mistake(
        backrooms("map --seed 1 --level 1").current_dir(data.parent().unwrap()),
        "door.ogg",
    );
}

#[test]
fn the_pack_the_desktop_folder_and_the_built_in_copy_hold_the_same_used_files() {
    let (data, out) = (copy_of_data("pack"), scratch("packed"));
    std::fs::write(data.join("textures/wall.psd"), "stray").unwrap();
    std::fs::copy(data.join("textures/crate.png"), data.join("textures/spare.png")).unwrap();
    std::fs::create_dir(out.join("data")).unwrap();
    for to in ["pack packed/data", "pack packed/data.pack"] {
        assert!(backrooms(to).arg("--data").arg(&data).status().unwrap().success());
    }
    let folder = backrooms::data::Files::read_folder(&out.join("data")).unwrap();
    assert!(folder.pack() == std::fs::read(out.join("data.pack")).unwrap());
    assert!(!folder.paths().iter().any(|path| path.contains("wall.psd") || path.contains("spare")));
    let built_in = printed(&["check"]);
    assert!(
        built_in == printed(&["check", "--data", "packed/data"]) && built_in.contains("no faults")
    );
    assert_mistake(&mut backrooms("pack packed/data"), "not empty");
}

/// Gives one field of the reports, level by level. Any seed will do.
fn escapes_every_level(flags: &str) -> impl Fn(&str) -> Vec<f64> {
    let reports = json_lines(&format!("autoplay --seed 1 --headless --json {flags}"));
    assert!(reports.iter().all(|report| report["outcome"] == "escaped"), "{:?}", reports.last());
    let column = move |field: &str| reports.iter().map(|r| r[field].as_f64().unwrap()).collect();
    assert_eq!(column("level"), Vec::from_iter((1..=*LAST_LEVEL).map(f64::from)));
    assert!(mean(column("chests")) > 0.4 && mean(column("seconds")) > 10.0);
    column
}

fn mean(numbers: Vec<f64>) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

#[test]
fn autoplay_fights_and_heals_through_every_level_with_maths() {
    let column = escapes_every_level("--retry");
    assert!(mean(column("kills")) > 0.4 && mean(column("deaths")) < 1.0);
    let health = column("health");
    assert!(health.windows(2).any(|pair| pair[1] < pair[0]), "never hurt: {health:?}");
    assert!(health.windows(2).any(|pair| pair[1] > pair[0]), "never healed: {health:?}");
}

#[test]
fn autoplay_walks_every_level_unhurt_in_peaceful_mode_without_maths() {
    let settings = r#"{"version": 1, "data": {"peaceful": true}}"#;
    std::fs::write(scratch("peaceful").join("settings.json"), settings).unwrap();
    let column = escapes_every_level("--no-math --profile peaceful");
    assert!(mean(column("kills")) == 0.0 && column("health").is_sorted());
}

#[test]
fn a_bot_that_never_shoots_or_heals_dies() {
    let last = json_lines("autoplay --seed 1 --headless --json --pacifist").pop().unwrap();
    assert!(last["outcome"] == "died" && last["health"] == 0 && last["kills"] == 0, "{last}");
}

#[test]
fn a_homework_is_mapped_and_the_bot_s_code_for_it_is_marked() {
    let link = "?homework=11&no-entities=1&categories=linear-equation&goal=5";
    let features = |link: &str| {
        json_lines(&format!("map --homework {link} --json"))[0]["features"].to_string()
    };
    assert!(features(link).contains("Vault"));
    assert_eq!(features(&format!("{link}&questions-only=1")), "[]");

    let levels = json_lines(&format!(
        "autoplay --homework {link} --style scholar --think 0 --headless --json"
    ));
    let last = levels.last().unwrap();
    assert!(last["outcome"] == "done" && levels[0]["seals"].as_u64() > Some(0), "{levels:?}");
    let set = classroom::homework::Homework::from_link(link).unwrap();
    let class = set.mark(last["homework"]["code"].as_str().unwrap()).unwrap();
    assert_eq!((class.pupils[0].right, class.pupils[0].asked), (5, 5));
}

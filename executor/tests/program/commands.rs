use crate::{assert_mistake, backrooms, copy_of_data, json_lines, scratch};
use std::collections::HashSet;

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(backrooms("").args(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn a_mistake_is_one_line_that_names_it() {
    for (arguments, cause) in [
        ("--frobnicate", "--frobnicate"),
        ("mapp", "mapp"),
        ("--seed -1", "--seed"),
        ("--seed 18446744073709551616", "--seed"),
        ("--level 0", "--level"),
        ("--mode chess", "chess"),
        ("map --seed 1", "--level"),
        ("map --seed 1 --level 51", "1 to 50"),
        ("questions --level 51", "1 to 50"),
        ("questions --pack nowhere.csv", "cannot read nowhere.csv"),
        ("questions --categories chess", "chess"),
        ("--hardest 6", "--hardest"),
        ("questions --count 0", "--count"),
        ("autoplay --seed 1 --levels 9-3 --headless", "--levels"),
        ("autoplay --seed 1 --levels 49-51 --headless", "no level 51"),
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
fn map_prints_a_plan_that_a_seed_fixes() {
    let map = |seed: u64| json_lines(&format!("map --seed {seed} --level 50 --json")).remove(0);
    let plan = map(u64::MAX);
    let rows: Vec<String> = serde_json::from_value(plan["rows"].clone()).unwrap();
    assert!(
        rows.len() == 31
            && rows.iter().all(|row| row.len() == 31)
            && plan["name"] == "The Final End"
    );
    let lists = ["chests", "platforms", "entities"].map(|name| plan[name].as_array().unwrap());
    for place in lists.into_iter().flatten().chain([&plan["start"], &plan["exit"]]) {
        let [column, row]: [usize; 2] = serde_json::from_value(place.clone()).unwrap();
        assert_eq!(&rows[row][column..=column], ".");
    }
    assert!(lists[0].len() == 7 && plan == map(u64::MAX) && plan != map(0));
    let drawn = printed(&["map", "--seed", "1", "--level", "1"]);
    assert_eq!(drawn.lines().skip(1).take(15).collect::<String>().matches('C').count(), 4);
}

#[test]
fn questions_prints_a_worksheet_and_its_key() {
    let sheet = json_lines("questions --level 50 --count 300 --seed 4 --json");
    let distinct = |field: &str| {
        sheet.iter().map(|q| q[field].as_str().unwrap()).collect::<HashSet<_>>().len()
    };
    assert_eq!((distinct("category"), distinct("prompt")), (9, 300));
    assert!(sheet
        .iter()
        .all(|question| question["answer"].is_i64() && question["solution"].is_string()));
    let paper = printed(&["questions", "--seed", "4", "--count", "3"]);
    assert!(paper.matches("  3. ").count() == 2 && paper.contains("\nKey\n"));
}

#[test]
fn questions_follow_a_pack_or_a_syllabus() {
    let folder = scratch("packs");
    std::fs::write(folder.join("good.csv"), "Week 3\nQuestion;Answer\n=7 × 8;56,00\n").unwrap();
    let sheet = json_lines("questions --pack packs/good.csv --count 1 --json").remove(0);
    assert!(sheet["prompt"] == "=7 × 8" && sheet["answer"] == 56 && sheet["category"] == "pack");
    for (file, text, cause) in [
        ("half.csv", "question,answer\n1 + 1,2\n1 ÷ 2,0.5\n".into(), "ow 3"),
        ("glyph.csv", "question,answer\n三 + 1,4\n".into(), "font"),
        ("large.csv", "1 + 1,2\n".repeat(100_000), "512 KB"),
    ] {
        std::fs::write(folder.join(file), text).unwrap();
        assert_mistake(&mut backrooms(&format!("questions --pack packs/{file}")), cause);
    }
    let sheet = json_lines("questions --level 50 --categories surds --hardest 1 --json");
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
    assert!(run("check").status().unwrap().success());
    std::fs::remove_file(data.join("sounds/door.ogg")).unwrap();
    let output = run("check --json").output().unwrap();
    let fault: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        [&fault["file"], &fault["node"], &fault["field"]],
        ["data/prefabs/world/exit.rgs", "Exit", "sound"]
    );
    assert_mistake(&mut run("map --seed 1 --level 1"), "data/sounds/door.ogg is missing");
    assert_mistake(
        backrooms("map --seed 1 --level 1").current_dir(data.parent().unwrap()),
        "door.ogg",
    );
}

fn escapes_all_fifty(flags: &str) {
    let reports = json_lines(&format!("autoplay --seed 1 --headless --json {flags}"));
    let levels: Vec<_> =
        reports.iter().filter(|r| r["outcome"] == "escaped").map(|r| r["level"].clone()).collect();
    assert_eq!(levels, (1..=50).collect::<Vec<_>>());
    let total =
        |field: &str| reports.iter().map(|report| report[field].as_f64().unwrap()).sum::<f64>();
    assert!(
        total("kills") > 20.0
            && total("chests") > 20.0
            && total("seconds") > 500.0
            && total("health") > 0.0
    );
}

#[test]
fn autoplay_escapes_all_fifty_levels_with_maths() {
    escapes_all_fifty("");
}

#[test]
fn autoplay_escapes_all_fifty_levels_without_maths() {
    escapes_all_fifty("--no-math");
}

#[test]
fn a_bot_that_never_shoots_or_heals_dies() {
    let reports = json_lines("autoplay --seed 1 --levels 20-50 --headless --json --pacifist");
    assert_eq!(reports.last().unwrap()["outcome"], "died");
}

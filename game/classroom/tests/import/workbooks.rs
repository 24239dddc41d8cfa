//! Workbooks are read as their author sees them, within limits.

use crate::workbook_files::{number, ods, ods_row, row, text, xlsx, zipped};
use crate::{assert_faults, lines, read, reading, refusal, replies};

#[test]
fn an_xlsx_cell_is_read_with_its_format() {
    let rows = [
        r#"<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2"><f>70-64</f><v>6</v></c></row>"#.into(),
        row("A", 1, "0.07"),
        row("B", 2, "1.3333333333333333"),
        row("C", 5, "8.0622577482985491"),
        row("D", 6, "2.5"),
        row("E", 0, "1.125"),
        row("F", 0, "1E+21"),
        row("G", 3, "46239"),
        row("H", 7, "46239"),
        row("I", 4, "0.0854"),
        row("J", 5, "0.25"),
        format!("<row>{}<c><f>1+1</f></c></row>", text("K")),
    ];
    let reading = reading(xlsx(&[("name='One'", &rows.concat())]));
    let expected = ["4³ < 70 by → 6", "A → 7%", "B → 1 1/3", "C → 8.1", "D → £2.50", "E → 1.125"];
    assert_eq!(lines(&reading), expected);
    let causes = ["too large", "date", "date", "time", "\"0.3\" but holds 0.25", "no result"];
    assert_faults(&reading, &Vec::from_iter((8..).zip(causes)));
}

#[test]
fn the_zero_that_stands_in_for_a_formulas_result_is_no_answer() {
    let formula = |value| format!("<row>{}<c><f>6*7</f><v>{value}</v></c></row>", text("A"));
    let rows = [formula(0), formula(42), row("B", 0, "0")].concat();
    let with = |asks| {
        reading(xlsx(&[(&format!("name='One' r:id='0'/><calcPr fullCalcOnLoad='{asks}'"), &rows)]))
    };
    assert_eq!(lines(&with(0)), ["A → 0", "A → 42", "B → 0"]);
    assert_eq!(lines(&with(1)), ["A → 42", "B → 0"]);
    assert_faults(&with(1), &[(1, "no result")]);
}

#[test]
fn an_ods_cell_is_read_with_its_format() {
    let raised = r#"4<x:span x:style-name="T1">3</x:span><x:s/>÷ 8"#;
    let rows = [
        ods_row(raised, "float", "8", "8"),
        ods_row("A<o:annotation><x:p>Hard</x:p></o:annotation>", "percentage", "0.07", "7,00 %"),
        ods_row("B", "float", "0.333333333333333", "1/3"),
        ods_row("C", "currency", "1200.5", "1.200,50 €"),
        r#"<t:table-row t:number-rows-repeated="3"><t:table-cell/></t:table-row>"#.into(),
        ods_row("D", "date", "", "05/08/27"),
        ods_row("E", "float", "0", "#DIV/0!"),
        r#"<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>"#.into(),
    ];
    let reading = reading(ods(&rows.concat()));
    assert_eq!(lines(&reading), ["4³ ÷ 8 → 8", "A → 7%", "B → 1/3", "C → €1200.50"]);
    assert_faults(&reading, &[(8, "date"), (9, "spreadsheet error")]);
}

#[test]
fn the_sheet_with_the_questions_is_found_or_asked_for() {
    let (notes, one, two) =
        (format!("<row>{}</row>", text("Read me")), row("A", 0, "1"), row("B", 0, "2"));
    let hidden = "name='Old' state='hidden'";
    assert_eq!(
        read(xlsx(&[("name='Notes'", &notes), (hidden, &one), ("name='Two'", &two)])),
        ["B → 2"]
    );
    assert_eq!(
        replies(xlsx(&[("name='One'", &one), ("name='Two'", &two)])),
        [["A → 1"], ["B → 2"]]
    );
}

#[test]
fn a_workbook_past_the_limits_is_refused() {
    let mut huge = xlsx(&[("", &" ".repeat(33 << 20))]);
    assert!(refusal(&huge).contains("unpacks to more than 32 MB"));
    // The same, with an archive that claims to be small.
    let size = huge.windows(4).enumerate().filter(|(_, bytes)| bytes[2..] == [0x10, 0x02]);
    let places: Vec<usize> =
        size.map(|(at, _)| at).filter(|at| !(2000..huge.len() - 200).contains(at)).collect();
    places.into_iter().for_each(|at| huge[at + 3] = 0);
    assert!(refusal(&huge).contains("The workbook"));

    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert!(refusal(xlsx(&[("", far)])).contains("cell XFD1048576 is filled"));
    for (rows, columns) in [(4_000_000_000_u32, 1), (1, 4_000_000_000_u32), (20_000, 256)] {
        let repeated = format!(
            r#"<t:table-row t:number-rows-repeated="{rows}"><t:table-cell
            t:number-columns-repeated="{columns}"><x:p>A</x:p></t:table-cell></t:table-row>"#
        );
        assert!(refusal(ods(&repeated)).contains("too large"));
    }
    assert!(refusal(vec![b' '; 9 << 20]).contains("a workbook may have 8 MB"));
}

#[test]
fn a_damaged_workbook_or_another_zip_file_is_named() {
    let sound = xlsx(&[("", &row("A", 0, "1"))]);
    assert!(refusal(&sound[..sound.len() / 2]).contains("damaged or cut short"));
    assert!(refusal(xlsx(&[("", "<row><c>")])).contains("damaged"));
    assert!(refusal(zipped(&[("word/document.xml", "")])).contains("a Word document"));
    assert!(refusal(zipped(&[("collection.anki2", "")])).contains("an Anki package"));
    let in_a_browser = classroom::import::read(&sound, &|_| true, 50).unwrap_err().to_string();
    assert!(in_a_browser.contains("a workbook (.xlsx). Open it on the teacher's desk"));
}

fn sheet(rows: &[&[String]], after: &str) -> Vec<u8> {
    let rows: String = rows.iter().map(|cells| format!("<row>{}</row>", cells.concat())).collect();
    xlsx(&[("name='One'", &(rows + after))])
}

#[test]
fn a_number_is_read_as_its_format_shows_it() {
    for (question, value, format, answer) in [
        ("Write 47000 in standard form", 47000.0, "0.0E+00", "4.7 × 10⁴"),
        ("A", 0.00052, "0.0E+00", "5.2 × 10⁻⁴"),
        ("Write 2 1/4 as an improper fraction", 2.25, "#/#", "9/4"),
        ("A", -2.25, "12", "−2 1/4"),
        ("A", 3.0, "12", "3"),
        ("Find √17.6 to 3 s.f.", 4.2, "2", "4.20"),
        ("A", 12.0, "2", "12"),
        ("A", 40.0, r"0\%", "40%"),
        ("A", 0.4, "9", "40%"),
        ("A", 6.0, "0&quot; kg&quot;", "6 kg"),
        ("A", 6.5, "General&quot; cm&quot;", "6.5 cm"),
        ("A", -1200.0, "#,##0_);(#,##0)", "−1200"),
        ("A", 0.5, "#.##", "0.5"),
        ("A", 4.0, "#.##", "4"),
        ("A", 0.0, "_-* #,##0 €;-* #,##0 €;_-* &quot;-&quot; €", "0"),
        ("A", -8.0, "_-* #,##0 €;-* #,##0 €;_-* &quot;-&quot; €", "−€8"),
    ] {
        let file = sheet(&[&[text(question), number(value, format)]], "");
        assert_eq!(read(file), [format!("{question} → {answer}")], "{format}");
    }
}

#[test]
fn a_format_that_hides_what_is_held_is_a_fault() {
    for (value, format, cause) in [
        (0.667, "12", "shows as \"2/3\" but holds 0.667"),
        (47250.0, "0.0E+00", "but holds 47250"),
        (4000.0, "0,", "shows as \"4\" but holds 4000"),
        (1e30, "2", "but holds 1000000000000000000000000000000"),
        (6e23, "0.0E+00", "the limit is 18 digits"),
        (1.6e-19, "0", "the limit is 18 digits"),
        (5.0, "€]General", "format that cannot be read"),
        (5.0, "[oops", "format that cannot be read"),
    ] {
        let message = refusal(sheet(&[&[text("A"), number(value, format)]], ""));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn options_keep_their_units_and_their_denominators() {
    let header = ["question", "answer", "wrong 1", "wrong 2"].map(text);
    let [kg, g] = ["0&quot; kg&quot;", "0&quot; g&quot;"];
    let masses = [text("5000 g"), number(5.0, kg), number(5.0, g), number(50.0, kg)];
    let eighths = [text("A quarter"), number(0.25, "?/8"), number(0.5, "?/8"), number(1.0, "?/8")];
    assert_eq!(
        read(sheet(&[&header, &masses, &eighths], "")),
        ["5000 g → 5 kg [5 kg|5 g|50 kg]", "A quarter → 2/8 [2/8|4/8|8/8]"]
    );
}

#[test]
fn an_ods_label_is_no_percentage() {
    let rows = [
        ods_row("A", "float", "40", "40 %"),
        ods_row("B", "float", "5", "5 kg"),
        ods_row("C", "float", "47000", "4,7E+04"),
        ods_row("D", "float", "2.25", "9/4"),
    ];
    assert!(refusal(ods(&ods_row("A", "float", "0", "No"))).contains("hidden by its cell's format"));
    assert_eq!(read(ods(&rows.concat())), ["A → 40%", "B → 5 kg", "C → 4.7 × 10⁴", "D → 9/4"]);
}

#[test]
fn a_merged_cell_belongs_to_each_of_its_rows() {
    let rows: [&[String]; 4] = [
        &["question", "answer", "level"].map(text),
        &["2 × 8", "16", "7"].map(text),
        &[text("4 × 4")],
        &["1 + 1", "2"].map(text),
    ];
    let merges = r#"<mergeCell ref="B2:B3"/><mergeCell ref="C2:C3"/><mergeCell ref="A4:A9"/>"#;
    let merged = reading(sheet(&rows, merges));
    assert_eq!(lines(&merged), ["2 × 8 → 16", "4 × 4 → 16", "1 + 1 → 2"]);
    assert_eq!(Vec::from_iter(merged.questions.iter().map(|it| it.level)), [7, 7, 1]);

    let first = ods_row("2 × 8", "float\" t:number-rows-spanned=\"2", "16", "16");
    let second = "<t:table-row><t:table-cell><x:p>4 × 4</x:p></t:table-cell></t:table-row>";
    assert_eq!(read(ods(&(first + second))), ["2 × 8 → 16", "4 × 4 → 16"]);
}

#[test]
fn a_style_that_carries_meaning_is_a_fault() {
    let runs = |style: &str, run: &str| {
        let run = format!("<r><rPr>{style}</rPr><t>{run}</t></r>");
        let cell = format!(r#"<c t="inlineStr"><is><r><t>5</t></r>{run}<r><t>1</t></r></is></c>"#);
        sheet(&[&[cell, text("80")]], "")
    };
    for style in ["<u/>", "<b/>", "<strike/>"] {
        assert!(refusal(runs(style, "8")).contains("markup"), "{style}");
    }
    assert_eq!(read(runs("<b/>", " less ")), ["5 less 1 → 80"]);
    let recurring = r#"0.<x:span x:style-name="T2">6</x:span>"#;
    assert!(refusal(ods(&ods_row(recurring, "float", "1", "1"))).contains("overline"));
}

#[test]
fn a_small_workbook_with_too_many_questions_is_told_their_size() {
    let rows = row(&"Add one. ".repeat(60), 0, "1").repeat(1000);
    let message = refusal(xlsx(&[("", &rows)]));
    assert!(message.contains("too many questions: unpacked, their text is 533 KB"), "{message}");
}

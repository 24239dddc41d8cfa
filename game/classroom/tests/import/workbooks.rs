//! Workbooks are read as their author sees them, within limits.

use crate::{assert_faults, lines, read, reading, refusal, replies};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Styles 1 to 7 are a percentage, a fraction, a date, a time, one place, pounds and a long date.
const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0"/>
    <numFmt numFmtId="165" formatCode="[$£-809]#,##0.00;[Red]\-0"/>
    <numFmt numFmtId="166" formatCode="dd\ mmm"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/>
    <xf numFmtId="12"/><xf numFmtId="16"/><xf numFmtId="20"/><xf numFmtId="164"/>
    <xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>"#;

const STRINGS: &str = r#"<sst><si><r><t>4</t></r><r><rPr><vertAlign val="superscript"/></rPr>
    <t>3</t></r><r><t xml:space="preserve"> &lt; 70 by</t></r><rPh><t>x</t></rPh></si></sst>"#;

/// Each sheet is its attributes and its rows.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let (mut listed, mut parts) = (String::new(), Vec::new());
    let mut links = r#"<Relationship Id="a" Type="x/styles" Target="styles.xml"/>
        <Relationship Id="b" Type="x/sharedStrings" Target="/xl/strings.xml"/>"#
        .to_string();
    for (id, (attributes, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet {attributes} sheetId="9" r:id="{id}"/>"#);
        links += &format!(r#"<Relationship Id="{id}" Type="x/worksheet" Target="{id}.xml"/>"#);
        let sheet = format!(r#"<worksheet><dimension ref="A1:XFD1048576"/>{rows}</worksheet>"#);
        parts.push((format!("xl/{id}.xml"), sheet));
    }
    let own = [
        ("xl/workbook.xml", listed.as_str()),
        ("xl/_rels/workbook.xml.rels", &links),
        ("xl/styles.xml", STYLES),
        ("xl/strings.xml", STRINGS),
    ];
    zipped(&Vec::from_iter(own.into_iter().chain(parts.iter().map(|(a, b)| (&**a, &**b)))))
}

fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn row(question: &str, style: u32, value: &str) -> String {
    format!(r#"<row>{}<c s="{style}"><v>{value}</v></c></row>"#, text(question))
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<o:document-content><s:style s:name="T1"><s:text-properties s:text-position="super 58%"/>
        </s:style><t:table t:name="One">{rows}</t:table></o:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("content.xml", &content)])
}

fn ods_row(question: &str, kind: &str, value: &str, shown: &str) -> String {
    format!(
        r#"<t:table-row><t:table-cell><x:p>{question}</x:p></t:table-cell>
        <t:table-cell o:value-type="{kind}" o:value="{value}"><x:p>{shown}</x:p></t:table-cell>
        <t:table-cell t:number-columns-repeated="16382"/></t:table-row>"#
    )
}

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
    let causes = ["too large", "date", "date", "time", "shows as 0.3 but holds 0.25", "no result"];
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

//! Writes small workbooks.

use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The number format of each style: one of Excel's own, by its id, or one that is spelled out.
pub const FORMATS: [&str; 23] = [
    "0",
    "9",
    "12",
    "16",
    "20",
    "0.0",
    r"[$£-809]#,##0.00;[Red]\-0",
    r"dd\ mmm",
    "0.0E+00",
    "0&quot; kg&quot;",
    "0&quot; g&quot;",
    "?/8",
    "#/#",
    "2",
    r"0\%",
    "#,##0_);(#,##0)",
    "#.##",
    "General&quot; cm&quot;",
    "0,",
    "_-* #,##0 €;-* #,##0 €;_-* &quot;-&quot; €",
    "[oops",
    "€]General",
    "# ???/???",
];

fn styles() -> String {
    let (mut codes, mut styles) = (String::new(), String::new());
    for (own, format) in (164..).zip(FORMATS) {
        codes += &format!(r#"<numFmt numFmtId="{own}" formatCode="{format}"/>"#);
        styles += &format!(r#"<xf numFmtId="{}"/>"#, format.parse().unwrap_or(own));
    }
    format!(
        r#"<styleSheet><numFmts>{codes}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
        <cellXfs>{styles}</cellXfs></styleSheet>"#
    )
}

/// A cell with one of the [`FORMATS`].
pub fn number(value: f64, format: &str) -> String {
    let style = FORMATS.iter().position(|it| *it == format).unwrap();
    format!(r#"<c s="{style}"><v>{value}</v></c>"#)
}

const STRINGS: &str = r#"<sst><si><r><t>4</t></r><r><rPr><vertAlign val="superscript"/></rPr>
    <t>3</t></r><r><t xml:space="preserve"> &lt; 70 by</t></r><rPh><t>x</t></rPh></si></sst>"#;

/// Each sheet is its attributes and its rows.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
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
    let listed = format!(r#"<workbook xmlns:r="r">{listed}</workbook>"#);
    let own = [
        ("xl/workbook.xml", listed.as_str()),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml", &styles()),
        ("xl/strings.xml", STRINGS),
    ];
    zipped(&Vec::from_iter(own.into_iter().chain(parts.iter().map(|(a, b)| (&**a, &**b)))))
}

pub fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

pub fn row(question: &str, style: u32, value: &str) -> String {
    format!(r#"<row>{}<c s="{style}"><v>{value}</v></c></row>"#, text(question))
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<o:document-content xmlns:o="o" xmlns:s="s" xmlns:t="t" xmlns:x="x">
        <s:style s:name="T1"><s:text-properties s:text-position="super 58%"/></s:style>
        <s:style s:name="T2"><s:text-properties s:text-overline-style="solid"/></s:style>
        <o:spreadsheet><t:table t:name="One">{rows}</t:table></o:spreadsheet></o:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("content.xml", &content)])
}

pub fn ods_row(question: &str, kind: &str, value: &str, shown: &str) -> String {
    format!(
        r#"<t:table-row><t:table-cell><x:p>{question}</x:p></t:table-cell>
        <t:table-cell o:value-type="{kind}" o:value="{value}"><x:p>{shown}</x:p></t:table-cell>
        <t:table-cell t:number-columns-repeated="16382"/></t:table-row>"#
    )
}

//! HTML and LaTeX become maths, and never other maths than they were.

use crate::{one, read, refusal};

#[test]
fn simple_markup_becomes_plain_notation() {
    for (markup, plain) in [
        ("10<sup>-3</sup> &times; x<sub>1</sub>", "10⁻³ × x₁"),
        ("2<sup>3</sup>&frasl;<sub>4</sub> &minus; <sup>1</sup>/<sub>2</sub>", "2 3/4 − 1/2"),
        ("x<span style=\"vertical-align: super\">2</span> is <u>not</u> <b>9</b>", "x² is not 9"),
        (r"30^\circ + a_{1}", "30° + a₁"),
        ("8<sup>1/3</sup>", "8^(1/3)"),
        ("<p>The 5<sup>th</sup> <span style=\"color:red\">term</span></p>", "The 5th term"),
        ("Solve:<br/>x &lt; 3", "Solve:\nx < 3"),
        (r"\(\frac{x+1}{2} = 3\)", "(x+1)/2 = 3"),
        (r"$2\frac12 \div \dfrac{3}{4}$", "2 1/2 ÷ 3/4"),
        (r"\(\frac{1}{2}x\)", "(1/2)x"),
        (r"\(\frac{1}{2x}\)", "1/(2x)"),
        (r"\(2\frac{x}{3}\)", "2(x/3)"),
        (r"\(\left(\frac{2}{3}\right)^2\)", "(2/3)²"),
        (r"\(\frac{\frac{1}{2}}{3}\)", "(1/2)/3"),
        (r"$$\sqrt{x+9} - \sqrt[3]{27}$$", "√(x+9) − ∛27"),
        (r"\(\sqrt{2}x\)", "(√2)x"),
        (r"\[2^{10}\times3^{-1}\]", "2¹⁰ × 3⁻¹"),
        (r"$x^2$ if $x = 30^\circ$", "x² if x = 30°"),
        (r"[$]5\text{ cm}[/$] or 20\%", "5 cm or 20%"),
        (r"6 \times \frac{1}{3} + 2^{3}", "6 × 1/3 + 2³"),
    ] {
        assert_eq!(read(one(markup, "1")), [format!("{plain} → 1")]);
    }
    assert_eq!(read(one("A", r"$-\frac{3}{4}$")), ["A → −3/4"]);
}

#[test]
fn what_only_looks_like_markup_stays() {
    for text in [
        "If a<b and c>d",
        "1<i<5 or 2<b>1",
        "$5 and $6",
        "$5+$6",
        "5$ + 6$",
        "Pens are $2, pads $3. In $?",
        "A \\ B",
        "R&D; 2^3",
    ] {
        assert_eq!(read(one(text, "1")), [format!("{text} → 1")]);
    }
}

#[test]
fn markup_that_cannot_be_shown_is_named() {
    for (markup, cause) in [
        (r"\(\int_0^1 x\)", r"\int"),
        (r"0.\overline{3}", r"\overline"),
        (r"\(\frac{1}{2\)", "{"),
        ("<table><tr><td>1</td></tr></table>", "<table>"),
        ("2<sup>3", "<sup>"),
        ("Find x <img src=\"a.png\">", "a picture"),
        (&format!("\\({}\\)", "{".repeat(5000)), "{"),
        (r"Find \angel ABC", r"\angel"),
        (r"0.\dot 6", r"\dot"),
        (r"$\underline{5}1$", r"\underline"),
        (r"$3\mathbf{8}5$", r"\mathbf"),
        ("<blink>5</blink>", "<blink>"),
        ("The digit in 3<u>8</u>5", "<u>8</u>"),
        ("The digit in 0.<b>8</b>5", "<b>8</b>"),
        ("0.<span style='text-decoration:overline'>6</span>", "overline"),
        ("0.<span style='border-top: 1px solid'>6</span>", "border-top"),
        ("<del>5</del> 6", "<del>"),
        ("The underlined digit in 385", "underlined"),
        ("Listen: [sound:sum.mp3]", "a sound"),
        (&format!("$${}$$", "\\sqrt".repeat(1000)), "markup"),
    ] {
        let message = refusal(one(markup, "1"));
        assert!(message.contains(cause), "{message}");
    }
}

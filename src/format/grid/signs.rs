//! The ways to write a cell that need no option.

/// Stands for an empty field.
pub(super) const BLANK: char = ' ';
pub(super) const HOLE: char = '_';
const SQUARES: [&str; 3] = ["⬛◼◾⚫", "⬜◻◽⚪", "🟨🟩🟥🟦🟧🟪🟫🟡🟢🔴🔵🟠🟣🟤💡"];
const MARKS: [&str; 3] = [" .·∙⋅・", "#", "Oo*Xx1"];
/// How far the full-width forms lie above their ASCII ones.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub(super) enum Meaning {
    Number(usize),
    /// `true`, `off` and the like.
    Word(bool),
    Hole,
    Sign(char),
}

/// Of two signs, the dimmer one is off. So `#` is off beside `O`, and on beside `.`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Brightness {
    Dark,
    Middle,
    Bright,
}

pub(super) fn brightness(sign: char) -> Option<Brightness> {
    let level = (0..3).find(|&level| MARKS[level].contains(sign) || SQUARES[level].contains(sign))?;
    Some([Brightness::Dark, Brightness::Middle, Brightness::Bright][level])
}

pub(super) fn may_be_on_or_off(sign: char) -> bool {
    brightness(sign) == Some(Brightness::Middle)
}

/// Whether two signs are a known pair. In any other pair, either may be lit, or one is a typo.
pub(super) fn go_together(dim: char, bright: char) -> bool {
    let is_square = |sign| SQUARES.iter().any(|squares| squares.contains(sign));
    brightness(dim) < brightness(bright)
        && (dim == BLANK || is_square(dim) == is_square(bright))
        && (dim != '#' || "Oo".contains(bright))
}

pub(super) fn one_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

pub(super) fn meaning(text: &str) -> Option<Meaning> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    match one_character(text).map(narrow) {
        Some(digit @ '0'..='9') => Some(Meaning::Number(digit as usize - '0' as usize)),
        Some(HOLE) => Some(Meaning::Hole),
        Some(sign) => brightness(sign).map(|_| Meaning::Sign(sign)),
        None if text.is_empty() => Some(Meaning::Sign(BLANK)),
        None if text == "[ ]" => Some(Meaning::Sign('.')),
        None if is_one_of(&["true", "on", "np.True_"]) => Some(Meaning::Word(true)),
        None if is_one_of(&["false", "off", "np.False_"]) => Some(Meaning::Word(false)),
        None if is_one_of(&["null", "none"]) => Some(Meaning::Hole),
        // A program may write 1 as `1.`, `1.0` or `1.000e+00`.
        None => {
            let number: f64 = text.parse().ok().filter(|_| text.as_bytes()[0].is_ascii_digit())?;
            (number.fract() == 0.0).then_some(Meaning::Number(number as usize))
        }
    }
}

fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
}

/// What autocorrect or another keyboard makes of a sign. No word of a title has these.
pub(super) fn is_foreign_look_alike(character: char) -> bool {
    "…×ОоΟοХх".contains(character)
}

pub(super) fn is_look_alike(character: char) -> bool {
    "lIi|!Oo0".contains(character) || is_foreign_look_alike(character)
}

/// Whether the text has two letters in a row that are no signs, or a letter of another script.
pub(super) fn has_word(text: &str) -> bool {
    let is_letter = |letter: char| letter.is_alphabetic() && !"OoXx".contains(narrow(letter));
    text.split(|character: char| !character.is_alphabetic()).any(|word| {
        let mut letters = word.chars().filter(|&letter| is_letter(letter) && !is_foreign_look_alike(letter));
        letters.next().is_some_and(|first| !first.is_ascii() || letters.next().is_some())
    })
}

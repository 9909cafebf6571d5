//! The errors about a file's symbols, each with its ways out.

use super::alphabet::{Fault, Kind};
use super::cells::Cell;
use super::signs::{self, BLANK, one_character};
use super::{Alphabet, Context};
use crate::error::{Advice, Error, Setting, high_state_help};
use crate::format::quoted;
use crate::words::{first_few, say};

impl Alphabet {
    /// A file with just one sign may have left the other out, or have written it as something else.
    pub(super) fn check_lone_sign(&self, first_line: usize, context: &Context) -> Result<(), Error> {
        let Some(sign) = self.lone_sign().filter(|_| !context.only_shape_counts) else { return Ok(()) };
        if !self.is_chosen() && signs::may_be_on_or_off(sign) {
            let error = || Error::new(say!("grid-lone-sign", sign)).at(first_line, 1);
            return if context.goal_is_off { Err(either_is_lit(error(), [sign, 'O'])) } else { Ok(()) };
        }
        let Some((off, error)) = self.maybe_off.clone() else { return Ok(()) };
        let name = |help: String, off: char| Advice::from(help).with_value(Setting::Symbols, format!("{off},{sign}"));
        let error = error.with_help(name(say!("grid-name-off", off), off).or(name(say!("grid-name-other-off"), '.')));
        let pair = |off: char| [off, sign].map(String::from).to_vec();
        let error = error.with_choice(say!("grid-choose-off", off), Setting::Symbols, pair(off));
        Err(error.with_choice(say!("grid-choose-not-off", off), Setting::Symbols, pair('.')))
    }

    pub(super) fn refusal(&self, fault: &Fault, cell: &Cell) -> Error {
        let (text, symbol) = (quoted(cell.text()), one_character(cell.text()));
        let states = if let Kind::Standard(states) = self.kind { states } else { 0 };
        let (message, help) = match *fault {
            _ if !cell.is_filled() => return cell.error_of_blanks(say!("grid-empty-cell")),
            Fault::Clash(BLANK) => (say!("grid-beside-blanks", text), say!("grid-fill-cells").into()),
            Fault::Clash(other) => (say!("grid-clash", text, other), self.symbols_help()),
            Fault::TooHigh(number) => {
                let help = high_state_help(number, states).or(say!("grid-name-problem")).with(Setting::Format);
                let error = cell.error(say!("grid-too-high", text, states, highest = states - 1));
                return error.with_help(help.or(say!("grid-use-magnets")));
            }
            Fault::NotOneCell if cell.text().parse::<i64>().is_ok_and(|number| number < 0) => {
                (say!("grid-negative", text), say!("grid-negative-help").into())
            }
            Fault::NotOneCell if cell.text().parse::<u8>().is_ok() && (2..=10).contains(&states) => {
                let help = Advice::from(say!("grid-separate-cells")).or(say!("error-set-states"));
                (say!("grid-not-one-cell", text), help.with(Setting::States))
            }
            Fault::NotOneCell => (say!("grid-not-one-cell", text), say!("grid-separate-cells").into()),
            Fault::Unknown => (say!("grid-not-a-symbol", text), self.symbols_help()),
        };
        let error = cell.error(message).with_help(help);
        // Two signs, and no others so far, may be a pair of the user's own.
        let is_pair = states > 0 && !self.has_digits && (matches!(fault, Fault::Clash(_)) || symbol == Some('-'));
        match (self.symbols, symbol) {
            ([Some(known), None, _] | [None, Some(known), _], Some(symbol)) if is_pair && known != BLANK => {
                either_is_lit(error, [known, symbol])
            }
            _ => error,
        }
    }

    pub(super) fn symbols_help(&self) -> Advice {
        let symbols: Vec<String> = match &self.kind {
            Kind::Standard(_) => {
                let help = Advice::from(say!("grid-known-symbols")).with(Setting::LitSymbol);
                return help.or(say!("grid-name-states")).with(Setting::Symbols);
            }
            Kind::Named(on) => return say!("grid-named-symbols", on).into(),
            Kind::Magnets => ["0", "1", "2"].map(String::from).into(),
            Kind::Fixed => self.symbols.iter().flatten().map(char::to_string).collect(),
            Kind::Listed(names) => names.iter().map(|name| format!("{name:.20}")).collect(),
        };
        let symbols = first_few(symbols.into_iter(), " ");
        say!("grid-listed-symbols", symbols, separated = self.has_long_cells).into()
    }
}

/// Offers each of two symbols as the lit one.
pub(super) fn either_is_lit(error: Error, pair: [char; 2]) -> Error {
    let [first, second] = pair.map(|on| Advice::from(say!("grid-name-lit", on)).with_value(Setting::LitSymbol, on));
    let offer =
        |error: Error, on: char| error.with_choice(say!("grid-choose-lit", on), Setting::LitSymbol, on.to_string());
    pair.into_iter().fold(error.with_help(first.or(second)), offer)
}

//! Reading the form in which a bid is typed.

use parlor_rules::amount;
use parlor_rules::dice::{Bid, MAX_QUANTITY};

use super::cards::FACES;
use crate::text::{say, Text, Typist};

const NUMBERS: [&str; MAX_QUANTITY as usize] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub fn read(quantity: &str, face: &str, typist: &Typist) -> Result<Bid, Text> {
    let [quantity, face] = &[quantity, face].map(|typed| typist.in_english("dice", typed));
    let quantity = number(quantity).filter(|quantity| (1..=MAX_QUANTITY).contains(quantity));
    let quantity = quantity.ok_or_else(|| say!(dice_wrong_quantity, most = MAX_QUANTITY))?;
    pips(face).and_then(|pips| Bid::new(quantity, pips)).ok_or_else(|| say!(dice_wrong_face))
}

fn position(names: &[&str], text: &str) -> Option<u8> {
    (1..).zip(names).find_map(|(number, name)| name.eq_ignore_ascii_case(text.trim()).then_some(number))
}

fn number(text: &str) -> Option<u8> {
    position(&NUMBERS, text).or_else(|| amount::parse(text, 0, None).ok()?.try_into().ok())
}

/// Players say a face in the plural, and the card writes it so.
fn pips(text: &str) -> Option<u8> {
    let text = text.trim().to_lowercase();
    let mut singulars = ["", "s", "es", "'s", "’s"].into_iter().filter_map(|plural| text.strip_suffix(plural));
    position(&FACES, &text).or_else(|| singulars.find_map(number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn read(quantity: &str, face: &str) -> Result<Bid, Text> {
        super::read(quantity, face, &Typist { own: Language::of("pt-BR"), ..Typist::default() })
    }

    #[test]
    fn a_bid_is_typed_in_digits_or_words() {
        for (quantity, face) in
            [("3", "6"), (" 3 ", "6s"), ("Three", "SIXES"), ("３", "6’s"), ("3", "⚅"), ("Tres", "seis")]
        {
            assert_eq!(read(quantity, face).ok(), Bid::new(3, 6), "{quantity} {face}");
        }
        assert_eq!(read("ten", "ones").ok(), Bid::new(10, 1));
    }

    #[test]
    fn a_refusal_names_the_input_at_fault() {
        let said = |quantity, face| read(quantity, face).unwrap_err().in_english();
        for quantity in ["", "0", "11", "259", "-1", "2.5", "all", "3s"] {
            assert!(said(quantity, "4").starts_with("The quantity"), "{quantity}");
        }
        for face in ["", "s", "0", "7", "257", "seven", "4 5"] {
            assert!(said("2", face).starts_with("The face"), "{face}");
        }
    }
}

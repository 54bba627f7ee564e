//! Cutting a list of answers at its commas, but not at those inside numbers.

use std::sync::LazyLock;

use parlor_rules::digits;
use regex::Regex;

const BARS: [char; 2] = ['|', '｜'];
/// Latin, then Chinese and Japanese, Arabic, Armenian, Ethiopic, N'Ko, Burmese and Mongolian.
const COMMAS: [char; 12] = [',', '，', '、', '､', '﹐', '﹑', '،', '՝', '፣', '߸', '၊', '᠂'];

static DIGITS_AND_COMMAS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\d+(?:,\d+)+").expect("the pattern is valid"));

/// An error holds digits whose commas may or may not be between answers.
pub fn split(list: &str) -> Result<Vec<&str>, &str> {
    if list.contains(BARS) {
        return Ok(list.split(BARS).collect());
    }
    let runs: Vec<_> = DIGITS_AND_COMMAS.find_iter(list).collect();
    let rest = DIGITS_AND_COMMAS.replace_all(list, "0");
    // Whoever separates answers with a comma and a space, or with another script's comma, does so throughout.
    let spaced = rest.contains(", ") || rest.contains(&COMMAS[1..]);
    let may_be_all_digits = !rest.contains(COMMAS) && !rest.contains(char::is_alphabetic);
    let mut numbers = Vec::new();
    for run in &runs {
        let groups: Vec<_> = run.as_str().split(',').collect();
        let size = |group: &str| group.chars().count();
        let thousands = size(groups[0]) <= 3 && groups[1..].iter().all(|group| size(group) == 3);
        // No answer is written like the `000` of `1,000`.
        let padded = groups[1..].iter().any(|group| size(group) == 3 && group.starts_with(|c| digits::ascii(c) == '0'));
        match (thousands, spaced, padded) {
            (true, true, _) | (true, _, true) | (false, true, true) => numbers.push(run.range()),
            (false, true, false) if runs.len() > 1 && groups.len() == 2 => numbers.push(run.range()),
            (false, false, false) => {}
            (true, false, false) if may_be_all_digits => {}
            _ => return Err(run.as_str()),
        }
    }
    let (mut answers, mut start) = (Vec::new(), 0);
    for (at, comma) in list.match_indices(COMMAS).filter(|(at, _)| !numbers.iter().any(|number| number.contains(at))) {
        answers.push(&list[start..at]);
        start = at + comma.len();
    }
    answers.push(&list[start..]);
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_splits_unless_it_is_in_a_number() {
        for (list, expected) in [
            ("Under 1,000, 1,000 or more", "Under 1,000| 1,000 or more"),
            ("Under 2,500, over", "Under 2,500| over"),
            ("<1,000,more", "<1,000|more"),
            ("1,00,000, less", "1,00,000| less"),
            ("Over 2,5, Under 2,5", "Over 2,5| Under 2,5"),
            ("1,2,3", "1|2|3"),
            ("100,200,300", "100|200|300"),
            ("1-0,2-1,draw", "1-0|2-1|draw"),
            ("نعم، لا", "نعم| لا"),
            ("1,500円、2，3", "1,500円|2|3"),
            ("a, b｜c", "a, b|c"),
        ] {
            assert_eq!(split(list).unwrap().join("|"), expected);
        }
    }

    #[test]
    fn commas_that_could_be_either_are_refused() {
        for (list, digits) in [("50,100,other", "50,100"), ("500,1,000", "500,1,000"), ("1,2, 3", "1,2")] {
            assert_eq!(split(list), Err(digits));
        }
    }
}

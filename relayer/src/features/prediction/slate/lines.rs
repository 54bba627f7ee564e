//! A slate's lines, as people paste them. Nothing here does I/O.

use std::sync::LazyLock;

use regex::Regex;

use super::rows::Planned;
use crate::engine::Unit;
use crate::features::prediction::betting_time::betting_time;
use crate::features::prediction::cards::ANSWER_BUTTONS;
use crate::features::prediction::{splitting, wording};
use crate::features::typed_time::{has_clock, seconds_until, TimeError};
use crate::settings::GameSettings;
use crate::text::{say, Text, Typist, Voice};
use crate::typed_text::{key, pattern};

static BULLET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([-*+>–—]\s+|[•·▪◦‣●⚽]\s*)+"));
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\(?\d{1,3}\)|\d{1,3}\.\s|#\d{1,3}\s|\d{1,3}\s?[\t|])\s*"));
/// `x` counts only where there is none of the others, since it may be part of a name.
static VERSUS: LazyLock<[Regex; 2]> = LazyLock::new(|| [r"\s(v|vs|versus)\.?\s", r"\s[x×]\s"].map(pattern));

#[derive(Debug, PartialEq)]
pub enum Read {
    Question(Planned),
    /// It is left out.
    Heading,
    Wrong(Text),
}

pub struct Line<'a> {
    /// From 1, counting empty lines.
    pub number: usize,
    pub typed: &'a str,
    pub read: Read,
}

pub struct Reader<'a> {
    pub unit: &'a Unit,
    pub games: &'a GameSettings,
    pub now: i64,
    pub typist: &'a Typist,
}

fn is_question(text: &str) -> bool {
    text.ends_with(['?', '？', '؟'])
}

/// The two sides of `Otters v Herons`, or more if it has several such words.
fn sides(text: &str) -> Option<Vec<&str>> {
    let versus = VERSUS.iter().find(|versus| versus.is_match(text)).filter(|_| !is_question(text))?;
    Some(versus.split(text).map(str::trim).collect())
}

/// What is between bars or tabs. A table's outer bars, and a spreadsheet's empty columns, give none.
fn cells(line: &str) -> Vec<String> {
    let mut cells: Vec<_> = line.split(['|', '｜', '\t']).map(|cell| cell.trim().to_owned()).collect();
    cells.retain(|cell| !key(cell).is_empty());
    // A spreadsheet may have a column for the `v`.
    if cells.len() > 2 && VERSUS.iter().any(|versus| versus.replace(&format!(" {} ", cells[1]), "").is_empty()) {
        let whole = cells[..3].join(" ");
        cells.splice(..3, [whole]);
    }
    cells
}

fn is_heading(cells: &[String], is_first: bool, typist: &Typist) -> bool {
    let columns = typist.languages().map(|it| Voice::from(it).render(&say!(slate_column_names))).join(",");
    match cells {
        [only]
            if sides(&typist.in_english("match", only)).is_some()
                && !only.ends_with(':')
                && !only.starts_with("# ") =>
        {
            false
        }
        [only] => !is_question(only) && (is_first || only.ends_with(':') || only.starts_with(['#', '*', '_'])),
        _ => cells.iter().all(|cell| columns.split(',').any(|column| key(column) == key(cell))),
    }
}

impl Reader<'_> {
    pub fn read<'a>(&self, typed: &'a str) -> Vec<Line<'a>> {
        // A line with no letter or digit is empty, or a rule.
        let lines = (1..).zip(typed.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
        let lines: Vec<_> =
            lines.map(|(number, line)| (number, line.trim(), BULLET.replace(line.trim(), ""))).collect();
        // Unless most lines are numbered, `1. FC Köln` is a name.
        let listed = lines.iter().filter(|(.., line)| !is_heading(&cells(line), true, self.typist));
        let is_numbered = 2 * listed.clone().filter(|(.., line)| NUMBER.is_match(line)).count() > listed.count();
        let mut all: Vec<Line> = Vec::new();
        for (number, typed, line) in lines {
            let cells = cells(&if is_numbered { NUMBER.replace(&line, "") } else { line.clone() });
            let twin = |new: &Planned| {
                all.iter().find(|it| matches!(&it.read, Read::Question(old) if key(&old.text) == key(&new.text)))
            };
            let read = match self.question(&cells) {
                _ if is_heading(&cells, all.is_empty(), self.typist) => Read::Heading,
                Ok(new) => twin(&new)
                    .map(|twin| Read::Wrong(say!(slate_line_twice, line = twin.number)))
                    .unwrap_or(Read::Question(new)),
                Err(why) => Read::Wrong(why),
            };
            all.push(Line { number, typed, read });
        }
        all
    }

    fn is_time(&self, text: &str) -> bool {
        seconds_until(text, self.now, self.games.time_zone.as_ref(), self.typist) != Err(TimeError::Unreadable)
    }

    /// The answers and the closing time, among the cells that follow a question or a match.
    fn terms(&self, cells: &[String], is_match: bool) -> Result<(Option<String>, Option<String>), Text> {
        let is_list = |cell: &str| splitting::split(cell).map_or(true, |parts| parts.len() > 1);
        Ok(match cells {
            [] => (None, None),
            [one] if !is_list(one) || (self.is_time(one) && has_clock(one)) => (None, Some(one.clone())),
            [one] if self.is_time(one) => return Err(say!(slate_line_answers_or_time)),
            [answers] => (Some(answers.clone()), None),
            // A spreadsheet may have a column each for the day and the time.
            [day, time] if is_match && has_clock(time) && self.is_time(&format!("{day} {time}")) => {
                (None, Some(format!("{day} {time}")))
            }
            [answers @ .., closes] => (Some(answers.join(" | ")), Some(closes.clone())),
        })
    }

    fn question(&self, cells: &[String]) -> Result<Planned, Text> {
        let (text, rest) = cells.split_first().ok_or(say!(question_empty))?;
        let english = self.typist.in_english("match", text);
        let sides = sides(text).or_else(|| sides(&english));
        let (answers, closes) = self.terms(rest, sides.is_some())?;
        let answers = match (answers, sides.as_deref()) {
            (Some(answers), _) if sides.is_some() || is_question(text) || rest.len() <= 2 => answers,
            (None, Some([home, away])) if has_clock(home) || has_clock(away) => {
                return Err(say!(slate_line_time_in_match))
            }
            (None, Some([home, away])) => {
                // As in `Group A: Otters`.
                let home = home.rsplit(": ").next().unwrap_or(home);
                format!("{home} | {} | {away}", self.typist.server.render(&say!(slate_draw)))
            }
            (None, Some(_)) => return Err(say!(slate_line_many_sides)),
            (None, None) if is_question(text) => self.typist.server.render(&say!(usual_answers)),
            _ => return Err(say!(slate_line_unclear)),
        };
        let (text, answers) = (wording::question(text)?, wording::answers(&answers, str::to_owned)?);
        if answers.len() > ANSWER_BUTTONS {
            return Err(say!(slate_too_many_answers, most = ANSWER_BUTTONS));
        }
        wording::require_fit(&text, &answers)?;
        let closes = closes
            .map(|closes| betting_time(Some((&closes, self.typist)), self.unit, self.games, self.now))
            .transpose()?;
        Ok(Planned { text, answers, closes_at: closes.map(|seconds| self.now + seconds) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sunday 17 March 2030, 02:00 UTC.
    const NOW: i64 = 1_899_943_200;

    /// Each line as `text / answers / hours from now`, `heading`, or its fault.
    fn read(typed: &str) -> Vec<String> {
        let games = GameSettings { time_zone: "UTC".parse().ok(), ..GameSettings::default() };
        let reader = Reader {
            unit: &Unit::Points { asset: Default::default() },
            games: &games,
            now: NOW,
            typist: &Typist::default(),
        };
        let shown = |line: Line| match line.read {
            Read::Question(it) => {
                format!("{} / {} / {:?}", it.text, it.answers.join(","), it.closes_at.map(|at| (at - NOW) / 3_600))
            }
            Read::Heading => "heading".into(),
            Read::Wrong(why) => format!("{}: {}", line.number, why.in_english()),
        };
        reader.read(typed).into_iter().map(shown).collect()
    }

    #[test]
    fn a_match_reads_the_same_however_it_is_pasted() {
        for (typed, word) in [
            ("Otters v Herons | 15:00", "v"),
            ("  Otters  vs.  Herons|3pm UTC\r\n", "vs."),
            ("Otters X Herons\t15:00\t\t", "X"),
            ("- Otters VS Herons ｜ in 13 hours", "VS"),
            ("•Otters\u{a0}v\u{a0}Herons | Sun, 17 Mar 15:00", "v"),
            ("12. Otters v Herons | 15h00 GMT", "v"),
            ("1) Otters v Herons | 16:00 CET", "v"),
            ("1\tOtters\tv\tHerons\t2030-03-17\t15:00", "v"),
            ("| Otters v Herons | 15:00 |\n|---|---|", "v"),
        ] {
            assert_eq!(read(typed), [format!("Otters {word} Herons / Otters,Draw,Herons / Some(13)")], "{typed}");
        }
    }

    #[test]
    fn questions_headings_and_names_are_told_apart() {
        let typed = "\u{feff}Matchday 3\n\nMatch\tKick-off\n1. FC Köln v Malcolm X FC\n**Sunday**\nGroup A: Otters x Herons | 2h
            Cup games:\nOwls v Foxes | Owls, Foxes\nWill Owls v Foxes go to penalties?\nTop scorer | Ida, Jon | 1d
            First goal? | Ida | Jon | Nobody | 1d\nWhen? | 18:00, 20:00";
        let expected = [
            "heading",
            "heading",
            "1. FC Köln v Malcolm X FC / 1. FC Köln,Draw,Malcolm X FC / None",
            "heading",
            "Group A: Otters x Herons / Otters,Draw,Herons / Some(2)",
            "heading",
            "Owls v Foxes / Owls,Foxes / None",
            "Will Owls v Foxes go to penalties? / yes,no / None",
            "Top scorer / Ida,Jon / Some(24)",
            "First goal? / Ida,Jon,Nobody / Some(24)",
            "When? / 18:00,20:00 / None",
        ];
        assert_eq!(read(typed), expected);
    }

    #[test]
    fn what_is_ambiguous_is_refused_by_its_line() {
        for (typed, why) in [
            ("Otters - Herons", "can't tell what"),
            ("Otters - Herons | 15:00", "can't tell what"),
            ("Otters | Draw | Herons | 15:00", "can't tell what"),
            ("Otters\tHerons\t15:00", "needs 2 to 64 answers"),
            ("Otters v Herons 15:00", "before the time"),
            ("Otters v Herons v Owls", "two sides"),
            ("Otters v Otters", "are the same"),
            ("How long? | 1 day, 2 hrs", "answers, or a time"),
            ("Otters v Herons | 3/4/2030 15:00", "day or its month"),
            ("Otters v Herons | 3pm CST", "several clocks"),
            ("Otters v Herons | 2030-03-16 15:00", "has passed"),
            ("owls V foxes | 1h", "line 1"),
        ] {
            let all = read(&format!("Owls v Foxes\n\n{typed}"));
            assert!(all.len() == 2 && all[1].starts_with("3: ") && all[1].contains(why), "{typed}: {all:?}");
        }
    }
}

//! A bracket as a picture.
//!
//! A phone shows it about 300 pixels wide, with no room for a column of names in each round. So each name stands once, at
//! the left or the right, and a bright line follows its player towards the final in the middle.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::bracket::{Bracket, Through, FINAL};
use super::rows::{Entrant, Stage, Tournament};
use crate::features::drawing::{picture, Canvas, FONT, GRID, LINE, TEXT};
use crate::message::File;
use crate::text::{say, Voice};

const WIDTH: i32 = 720;
const MARGIN: i32 = 14;
const HEADING: i32 = 64;
const NAME_WIDTH: i32 = 220;
const OUT: RGBColor = RGBColor(0x8a, 0x8e, 0x96);
const GOLD: RGBColor = RGBColor(0xf0, 0xb2, 0x32);
/// The font has the Latin, Greek and Cyrillic letters, which end here. Those of other scripts would not be joined up.
const LAST_LETTER: char = '\u{52f}';

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    In,
    Out,
    Champion,
}

/// All that a picture shows.
#[derive(Clone, PartialEq)]
pub struct Drawing {
    heading: String,
    description: String,
    /// The lowest row. `None` is a bye.
    names: Vec<Option<(String, Fate)>>,
    /// By place: the position in that row of whoever has come up from it.
    through: Vec<Option<usize>>,
}

impl Drawing {
    pub fn of(tournament: &Tournament, bracket: &Bracket, voice: &Voice) -> Self {
        let drawable = |(entrant, name): (&Entrant, String)| {
            let name =
                if name.chars().all(|c| c <= LAST_LETTER && !c.is_control()) { name } else { entrant.username.clone() };
            let fate = match tournament.stage {
                Stage::Won(champion) if champion == entrant.user => Fate::Champion,
                _ if bracket.is_out(entrant.user) => Fate::Out,
                _ => Fate::In,
            };
            (entrant.user, (name, fate))
        };
        let named: Vec<_> = tournament.entrants.iter().zip(tournament.distinct_names()).map(drawable).collect();
        let name = |user| named.iter().find(|(known, _)| Some(*known) == user).map(|(_, name)| name.clone());
        let through = |place| match bracket.through(place) {
            Through::Player(user) => bracket.draw.iter().position(|drawn| *drawn == Some(user)),
            _ => None,
        };
        let left = named.iter().filter(|(_, (_, fate))| *fate != Fate::Out).count();
        let heading = match named.iter().find(|(_, (_, fate))| *fate == Fate::Champion) {
            Some((_, (champion, _))) => say!(bracket_won, champion),
            None => say!(bracket_left, left, entrants = named.len()),
        };
        Self {
            description: voice.render(&say!(bracket_description, heading)),
            heading: voice.render(&heading),
            names: bracket.draw.iter().copied().map(name).collect(),
            through: (0..2 * bracket.draw.len()).map(through).collect(),
        }
    }

    /// The height of a row, and of its letters.
    fn row(&self) -> (i32, i32) {
        match self.names.len() {
            ..=16 => (58, 42),
            17..=32 => (44, 38),
            _ => (33, 34),
        }
    }

    /// Where the players of a place meet, or for the lowest row where a name's line begins.
    fn point(&self, place: usize) -> (i32, i32) {
        let (size, row) = (self.names.len(), self.row().0);
        let (rounds, depth) = (size.ilog2() as i32, place.ilog2() as i32);
        if place == FINAL {
            return (WIDTH / 2, self.point(2).1);
        }
        let (in_half, inwards) = (1 << (depth - 1), (WIDTH / 2 - MARGIN - NAME_WIDTH) * (rounds - depth) / rounds);
        let (is_right, nth, rows) = (place as i32 >= 3 * in_half, place as i32 % in_half, 1 << (rounds - depth));
        let x = MARGIN + NAME_WIDTH + inwards;
        (if is_right { WIDTH - x } else { x }, HEADING + row * rows * (2 * nth + 1) / 2)
    }

    pub fn draw(&self) -> Result<File> {
        let height = HEADING + self.row().0 * self.names.len() as i32 / 2 + MARGIN;
        picture((WIDTH as u32, height as u32), self.description.clone(), |canvas| {
            self.draw_lines(canvas)?;
            self.draw_names(canvas)
        })
    }

    fn draw_lines(&self, canvas: &Canvas) -> Result<()> {
        let line = |from: (i32, i32), to: (i32, i32), colour: RGBColor| {
            let half = if colour == GRID { 1 } else { 2 };
            let corners = [
                (from.0.min(to.0) - half, from.1.min(to.1) - half),
                (from.0.max(to.0) + half, from.1.max(to.1) + half),
            ];
            canvas.draw(&Rectangle::new(corners, colour.filled()))
        };
        let colour = |at: Option<usize>| match at.and_then(|at| self.names[at].as_ref()) {
            None => GRID,
            Some((_, Fate::Out)) => OUT,
            Some((_, Fate::In)) => LINE,
            Some((_, Fate::Champion)) => GOLD,
        };
        let is_bye = |place: usize| place.checked_sub(self.names.len()).is_some_and(|at| self.names[at].is_none());
        let mut pieces = Vec::new();
        for place in (FINAL + 1..self.through.len()).filter(|place| !is_bye(*place)) {
            let (from, to, arrived) = (self.point(place), self.point(place / 2), self.through[place]);
            let went_on = arrived.filter(|_| self.through[place / 2] == arrived);
            pieces.extend([(from, (to.0, from.1), colour(arrived)), ((to.0, from.1), to, colour(went_on))]);
        }
        // Where two lines touch, the brighter shows.
        pieces.sort_by_key(|(.., colour)| [GRID, OUT, LINE, GOLD].iter().position(|known| known == colour));
        pieces.into_iter().try_for_each(|(from, to, colour)| line(from, to, colour))?;
        Ok(canvas.draw(&Circle::new(self.point(FINAL), 9, colour(self.through[FINAL]).filled()))?)
    }

    fn draw_names(&self, canvas: &Canvas) -> Result<()> {
        let write = |text: &str, (size, colour, room), (at, side)| -> Result<()> {
            let (font, mut shown) =
                ((FONT, size).into_font().color(&colour).pos(Pos::new(side, VPos::Center)), text.to_owned());
            while canvas.estimate_text_size(&shown, &font)?.0 as i32 > room {
                shown.truncate(shown.trim_end_matches('…').char_indices().last().map_or(0, |(at, _)| at));
                shown.push('…');
            }
            Ok(canvas.draw_text(&shown, &font, at)?)
        };
        write(&self.heading, (44, TEXT, WIDTH - 2 * MARGIN), ((WIDTH / 2, HEADING / 2), HPos::Center))?;
        for (place, (name, fate)) in
            (self.names.len()..).zip(&self.names).filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            let colour = match fate {
                Fate::In => TEXT,
                Fate::Out => OUT,
                Fate::Champion => GOLD,
            };
            let (x, y) = self.point(place);
            let anchor = if x < WIDTH / 2 { ((x - 10, y), HPos::Right) } else { ((x + 10, y), HPos::Left) };
            write(name, (self.row().1, colour, NAME_WIDTH - 4), anchor)?;
        }
        Ok(())
    }
}

//! A member's points as a picture.
//!
//! A phone shows it about 300 pixels wide, so its text and line are large.

use anyhow::{Context, Result};
use jiff::Timestamp;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::features::drawing::{picture, Canvas, FONT, GRID, LINE, TEXT};
use crate::message::File;
use crate::text::{join, say, Text, Voice};

const SIZE: (u32, u32) = (720, 400);
const MARGIN: u32 = 22;
const FONT_SIZE: u32 = 36;
const LINE_WIDTH: u32 = 6;

/// A member's points after one change.
pub struct Mark {
    pub at: i64,
    pub points: i64,
}

/// Changes are evenly spaced, oldest first. By the clock, an evening's play would be one upright line.
pub fn draw(marks: &[Mark], voice: &Voice) -> Result<File> {
    let (first, last) = marks.first().zip(marks.last()).context("there is nothing to draw")?;
    let all = marks.iter().map(|mark| mark.points);
    let (least, most) = all.fold((first.points, first.points), |(least, most), it| (least.min(it), most.max(it)));
    let title = voice.render(&say!(chart_title, changes = marks.len() - 1));
    let description = voice.render(&say!(chart_description, title, from = first.points, to = last.points, least, most));
    let (from, to) = (date(first.at, voice)?, date(last.at, voice)?);
    picture(SIZE, description, |canvas| plot(canvas, marks, (least, most), [&title, &from, &to], voice))
}

fn plot(
    canvas: &Canvas,
    marks: &[Mark],
    (least, most): (i64, i64),
    [title, from, to]: [&str; 3],
    voice: &Voice,
) -> Result<()> {
    let room = ((most - least) / 8).max(1);
    let (bottom, top) = (if least < 0 { least - room } else { (least - room).max(0) }, most + room);
    let label = |points: &i64| voice.render(&axis_label(*points, top - bottom));
    let font = (FONT, FONT_SIZE).into_font().color(&TEXT);

    let width_of = |points| canvas.estimate_text_size(&label(&points), &font).map(|size| size.0);
    let labels_width = width_of(top)?.max(width_of(bottom)?) + 16;
    let mut chart = ChartBuilder::on(canvas)
        .margin(MARGIN)
        .margin_top(2 * MARGIN + FONT_SIZE)
        .margin_bottom(2 * MARGIN + FONT_SIZE / 2)
        .y_label_area_size(labels_width)
        .build_cartesian_2d(0..marks.len() as i64 - 1, bottom..top)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .axis_style(TRANSPARENT)
        .max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(GRID.stroke_width(2))
        .y_labels(6)
        .y_label_formatter(&label)
        .label_style(font.clone())
        .draw()?;

    let line: Vec<_> = (0..).zip(marks.iter().map(|mark| mark.points)).collect();
    // A piece at a time, with round joints: the library's own joints make spikes at sharp turns.
    chart.draw_series(line.windows(2).map(|piece| PathElement::new(piece, LINE.stroke_width(LINE_WIDTH))))?;
    chart.draw_series(line.iter().map(|joint| Circle::new(*joint, LINE_WIDTH / 2, LINE.filled())))?;
    chart.draw_series(line.last().map(|end| Circle::new(*end, 2 * LINE_WIDTH - 2, TEXT.filled())))?;

    let (left, right, foot) = (MARGIN as i32, (SIZE.0 - MARGIN) as i32, (SIZE.1 - MARGIN - FONT_SIZE * 2 / 3) as i32);
    canvas.draw_text(title, &font, (left, MARGIN as i32))?;
    canvas.draw_text(from, &font, (left + labels_width as i32, foot))?;
    Ok(canvas.draw_text(to, &font.pos(Pos::new(HPos::Right, VPos::Top)), (right, foot))?)
}

/// In millions or more where the axis's `span` leaves its labels whole numbers of them.
fn axis_label(points: i64, span: i64) -> Text {
    let units = [(1_000_000_000_000, "T"), (1_000_000_000, "B"), (1_000_000, "M")];
    let (size, letter) = units.into_iter().find(|(size, _)| span >= 10 * size && points != 0).unwrap_or((1, ""));
    join!(""; points / size, letter)
}

fn date(at: i64, voice: &Voice) -> Result<String> {
    let format = if voice.language.puts_day_first() { "%d/%m" } else { "%-d %b" };
    Ok(Timestamp::from_second(at)?.strftime(format).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(points: &[i64]) -> File {
        let marks = (0..).zip(points).map(|(day, points)| Mark { at: 1_900_000_000 + day * 86_400, points: *points });
        draw(&marks.collect::<Vec<_>>(), &Voice::default()).unwrap()
    }

    /// How far down the picture the line is, at its left and right ends.
    fn ends(picture: &File) -> (usize, usize) {
        let mut reader = png::Decoder::new(std::io::Cursor::new(&picture.bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let on_line = pixels.chunks(3).enumerate().filter(|(_, pixel)| *pixel == [LINE.0, LINE.1, LINE.2]);
        let places: Vec<_> = on_line.map(|(at, _)| (at % width, at / width)).collect();
        (places.iter().min().unwrap().1, places.iter().max().unwrap().1)
    }

    #[test]
    fn gains_rise_and_losses_fall_at_any_size() {
        for (low, high) in
            [(0, 1), (10_000, 10_500), (0, 1_000_000_000_000_000), (999_999_999_999_999, 1_000_000_000_000_000)]
        {
            let ((left, right), (from, to)) = (ends(&drawn(&[low, high])), ends(&drawn(&[high, low])));
            assert!(right + 50 < left && from + 50 < to, "{low} and {high}");
        }
    }

    #[test]
    fn it_is_described_for_those_who_cannot_see_it() {
        assert_eq!(
            drawn(&[10_000, 12_000, 900, 1_400]).description,
            "Points over 3 changes: from 10,000 to 1,400, with a low of 900 and a high of 12,000."
        );
    }

    #[test]
    fn labels_are_shortened_only_where_nothing_is_lost() {
        let labels = [(10_500, 800), (2_000_500, 1_000), (25_000_000, 30_000_000), (0, 30_000_000)];
        assert_eq!(
            labels.map(|(points, span)| axis_label(points, span).in_english()),
            ["10,500", "2,000,500", "25M", "0"]
        );
    }
}

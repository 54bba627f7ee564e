//! Keeping right-to-left text from reordering the line around it.

use unicode_bidi::{bidi_class, BidiClass};

/// Fences the text off, if it could draw its neighbours into its own direction.
pub fn isolated(text: String) -> String {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    let runs_leftwards = |c: char| !c.is_ascii() && matches!(bidi_class(c), R | AL | AN | RLE | RLI | RLO);
    // A fence ends with its line. Text of several lines was put together here, from parts that have their own.
    match text.contains(runs_leftwards) && !text.contains('\n') {
        true => format!("\u{2068}{text}\u{2069}"),
        false => text,
    }
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiInfo, Level};

    use crate::text::{join, say};

    #[test]
    fn a_line_is_drawn_in_the_order_in_which_it_is_written() {
        for (one, other) in [("سلمى", "ليلى"), ("דנה", "נועה"), ("\u{202e}x", "١٢")] {
            let line = join!(" "; say!(rank_line, rank = 1, name = one, figure = 500), say!(versus, one, other), 7);
            let line = line.in_english();
            let info = BidiInfo::new(&line, Some(Level::ltr()));
            let (_, runs) = info.visual_runs(&info.paragraphs[0], 0..line.len());
            let drawn = |part: &str| runs.iter().position(|run| run.contains(&line.rfind(part).unwrap()));
            let order = ["500", one.trim_start_matches('\u{202e}'), "vs", other, "7"].map(drawn);
            assert!(order.is_sorted_by(|left, right| left < right), "{one}: {order:?}");
        }
    }
}

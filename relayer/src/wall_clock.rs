//! The time of day: this machine's for as long as it agrees with Discord's, and otherwise Discord's.
//!
//! It keeps the relayer's own house and drives the embedded ledger. Deadlines go by the chain's clock.

use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

pub const DAY: i64 = 86_400;
/// Two clocks that are closer than this agree.
pub const TOLERANCE: Duration = Duration::from_secs(120);

/// The time that Discord last gave, and when. An `Instant` is not moved by setting the machine's clock.
static DISCORD: Mutex<Option<(SystemTime, Instant)>> = Mutex::new(None);

pub fn note_discords(time: SystemTime) {
    *DISCORD.lock().unwrap() = Some((time, Instant::now()));
}

/// This machine's time, and Discord's if it has been heard.
fn both() -> (Duration, Option<Duration>) {
    let since_epoch = |time: SystemTime| time.duration_since(UNIX_EPOCH).unwrap_or_default();
    (since_epoch(SystemTime::now()), DISCORD.lock().unwrap().map(|(time, heard)| since_epoch(time) + heard.elapsed()))
}

pub fn since_epoch() -> Duration {
    let (machine, discord) = both();
    discord.filter(|discord| discord.abs_diff(machine) > TOLERANCE).unwrap_or(machine)
}

/// `None` until Discord has been heard. The ledger's time can't be taken back, so it moves only by this.
pub fn checked_millis() -> Option<u64> {
    both().1.map(|_| since_epoch().as_millis() as u64)
}

/// What is wrong with this machine's clock, and what to do.
pub fn fault() -> Option<String> {
    let (machine, discord) = both();
    let gap = discord?.abs_diff(machine);
    let side = if Some(machine) > discord { "ahead of" } else { "behind" };
    (gap > TOLERANCE).then(|| {
        format!(
            "this machine's clock is {} {side} Discord's; set it right, as with `timedatectl set-ntp true`",
            roughly(gap)
        )
    })
}

/// In its largest whole unit.
pub fn roughly(time: Duration) -> String {
    // Discord gives whole seconds, so an hour may be measured as a little less.
    match (time.as_secs() + 30) / 60 {
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes @ ..2_880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1_440),
    }
}

pub fn seconds() -> i64 {
    since_epoch().as_secs() as i64
}

/// The UTC day, counted from 1970.
pub fn today() -> i64 {
    seconds() / DAY
}

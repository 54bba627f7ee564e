//! The ids of this feature's buttons.

use super::rows::TournamentId;
use crate::message::button_ids;

button_ids! {
    pub struct Join("cup-join") { id: TournamentId }
    pub struct Leave("cup-leave") { id: TournamentId }
    pub struct Start("cup-start") { id: TournamentId }
    pub struct Cancel("cup-cancel") { id: TournamentId }
}

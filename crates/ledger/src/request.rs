use parlor_client::{Instruction, Pubkey};

/// One instruction, from a process that holds its payer's key and so need not prove that with a signature.
pub struct Request {
    pub payer: Pubkey,
    pub instruction: Instruction,
    /// Lamports to count as spent today if it lands, as [`crate::Head::spent_today`] reports.
    pub cost: u64,
    /// Committed with it if it lands, for a sender that might be killed before it hears. See [`crate::Reader::notes`].
    pub note: Option<Note>,
}

pub struct Note {
    pub id: u64,
    pub text: String,
}

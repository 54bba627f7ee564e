mod player_register;
mod referral_claim;

//! Accounts that are stored in more than one layout.

use std::io::{self, Write};

/// An account whose version byte, which comes first, says how the rest is laid out.
pub trait Layouts: Sized {
    fn read(data: &mut &[u8]) -> io::Result<Self>;

    /// In the layout that it was read in, since an account can't grow without someone to pay for that.
    fn write<W: Write>(&self, writer: &mut W) -> io::Result<()>;
}

/// What `#[account]` would write, but by way of [`Layouts`].
macro_rules! account_with_layouts {
    ($account:ident, $discriminator:expr) => {
        impl Discriminator for $account {
            const DISCRIMINATOR: &'static [u8] = &$discriminator;
        }

        impl Owner for $account {
            fn owner() -> Pubkey {
                crate::ID
            }
        }

        impl AccountSerialize for $account {
            fn try_serialize<W: std::io::Write>(&self, writer: &mut W) -> Result<()> {
                let written = writer.write_all(Self::DISCRIMINATOR).and_then(|()| self.write(writer));
                written.map_err(|_| ErrorCode::AccountDidNotSerialize.into())
            }
        }

        impl AccountDeserialize for $account {
            fn try_deserialize(buffer: &mut &[u8]) -> Result<Self> {
                match buffer.get(..Self::DISCRIMINATOR.len()) {
                    None => Err(ErrorCode::AccountDiscriminatorNotFound.into()),
                    Some(found) if found != Self::DISCRIMINATOR => Err(ErrorCode::AccountDiscriminatorMismatch.into()),
                    Some(_) => Self::try_deserialize_unchecked(buffer),
                }
            }

            fn try_deserialize_unchecked(buffer: &mut &[u8]) -> Result<Self> {
                let mut data = buffer.get(Self::DISCRIMINATOR.len()..).unwrap_or_default();
                Self::read(&mut data).map_err(|_| ErrorCode::AccountDidNotDeserialize.into())
            }
        }
    };
}
pub(super) use account_with_layouts;

use anchor_spl::token_2022::spl_token_2022::extension::{self, ExtensionType as Kind};
use anchor_spl::token_2022::spl_token_2022::instruction as token;
use anchor_spl::token_2022::spl_token_2022::state::AccountState;
use anchor_spl::token_interface::TokenAccount;
use solana_transaction::{InstructionError, TransactionError};

use crate::prelude::*;

fn add(world: &World, mint: Pubkey, program: Pubkey) -> Instruction {
    PARLOR.asset_add_token(world.admin, mint, program, "ICY", 5, false)
}

/// A Token-2022 mint that claims these extensions, whether or not the token program knows them.
fn mint_claiming(world: &mut World, extensions: &[(u16, u16)]) -> Pubkey {
    let mint = world.mint(TOKEN_2022, 6, false);
    let mut account = world.svm.get_account(&mint).unwrap();
    account.data.resize(165, 0);
    account.data.push(1);
    for &(kind, length) in extensions {
        account.data.extend([kind.to_le_bytes(), length.to_le_bytes()].concat());
        account.data.extend(vec![0; length.into()]);
    }
    account.lamports = SOL;
    world.put(mint, account);
    mint
}

#[test]
fn the_admin_adds_a_mint_of_either_program_once() {
    let mut world = World::default();
    for token_program in [TOKEN, TOKEN_2022] {
        let mint = world.mint(token_program, 18, false);
        let (add, address) = (add(&world, mint, token_program), PARLOR.token_asset(&mint));
        world.assert_guarded(&add, &[]);
        world.refuse(&swap(&add, world.admin, world.relayer), NotAdmin);
        world.ok(&add);

        let (asset, vault) = (world.get::<Asset>(address), PARLOR.vault(&address));
        assert_eq!(asset.kind, AssetKind::Token { mint, vault, token_program });
        assert_eq!((&*asset.symbol, asset.decimals, asset.min_stake, asset.owed), ("ICY", 18, 5, 0));
        let vault: TokenAccount = world.get(vault);
        assert_eq!((vault.owner, vault.mint), (address, mint));
        assert!(vault.delegate.is_none() && vault.close_authority.is_none());
        world.refuse(&add, ALREADY_EXISTS);
    }
}

#[test]
fn refuses_bad_terms() {
    let mut world = World::default();
    let (admin, mint, too_fine) = (world.admin, world.mint(TOKEN, 6, false), world.mint(TOKEN, 19, false));
    for symbol in ["", "icy", "ELEVENCHARS", "I Y", "ÍCY", "@HERE", "SOL", "POINTS"] {
        world.refuse(&PARLOR.asset_add_token(admin, mint, TOKEN, symbol, 1, false), BadSymbol);
    }
    world.refuse(&PARLOR.asset_add_token(admin, mint, TOKEN, "ICY", 0, false), ZeroAmount);
    world.refuse(&add(&world, too_fine, TOKEN), TooManyDecimals);
    let by_the_other_program = world.failure(&add(&world, mint, TOKEN_2022)).error;
    assert_eq!(by_the_other_program, TransactionError::InstructionError(0, InstructionError::IncorrectProgramId));
    world.ok(&PARLOR.asset_add_token(admin, mint, TOKEN, "0123456789", 1, false));
}

#[test]
fn a_freezable_mint_needs_consent() {
    let mut world = World::default();
    for program in [TOKEN, TOKEN_2022] {
        let mint = world.mint(program, 6, true);
        world.refuse(&add(&world, mint, program), FreezableMint);
        world.ok(&PARLOR.asset_add_token(world.admin, mint, program, "ICY", 1, true));
    }
}

#[test]
fn refuses_real_mints_with_dangerous_extensions() {
    let mut world = World::default();
    let (id, mint, admin) = (&TOKEN_2022, &world.address(), world.admin);
    let dangers = [
        (
            Kind::TransferFeeConfig,
            extension::transfer_fee::instruction::initialize_transfer_fee_config(id, mint, None, None, 0, 0),
        ),
        (Kind::TransferHook, extension::transfer_hook::instruction::initialize(id, mint, Some(admin), None)),
        (Kind::PermanentDelegate, token::initialize_permanent_delegate(id, mint, &admin)),
        (
            Kind::DefaultAccountState,
            extension::default_account_state::instruction::initialize_default_account_state(
                id,
                mint,
                &AccountState::Frozen,
            ),
        ),
        (Kind::Pausable, extension::pausable::instruction::initialize(id, mint, &admin)),
        (Kind::NonTransferable, token::initialize_non_transferable_mint(id, mint)),
        (Kind::MintCloseAuthority, token::initialize_mint_close_authority(id, mint, Some(&admin))),
        (Kind::ScaledUiAmount, extension::scaled_ui_amount::instruction::initialize(id, mint, Some(admin), 2.0)),
        (
            Kind::InterestBearingConfig,
            extension::interest_bearing_mint::instruction::initialize(id, mint, Some(admin), 5),
        ),
    ];
    for (kind, set_up) in dangers {
        let mut world = world.clone();
        world.make_mint(*mint, TOKEN_2022, &[(kind, set_up.unwrap())], 6, true);
        world.refuse(&PARLOR.asset_add_token(admin, *mint, TOKEN_2022, "ICY", 1, true), UnsafeExtension);
    }
}

#[test]
fn refuses_every_extension_but_six_even_unknown_ones_and_behind_a_harmless_one() {
    let mut world = World::default();
    // The pointers to, and contents of, metadata, a group and a group member.
    let harmless = [(18, 64), (19, 80), (20, 64), (21, 80), (22, 64), (23, 72)];
    for kind in (1..18).chain(24..64).chain([256 + 18, u16::MAX]) {
        for extensions in [&[(kind, 32)][..], &[harmless[0], (kind, 32)]] {
            let mint = mint_claiming(&mut world, extensions);
            world.refuse(&add(&world, mint, TOKEN_2022), UnsafeExtension);
        }
    }
    let mint = mint_claiming(&mut world, &harmless);
    world.ok(&add(&world, mint, TOKEN_2022));
}

#[test]
fn a_mint_with_harmless_extensions_goes_in_and_out_whole() {
    let mut world = World::default();
    let (id, mint) = (&TOKEN_2022, world.address());
    let pointers = [
        (
            Kind::MetadataPointer,
            extension::metadata_pointer::instruction::initialize(id, &mint, None, Some(mint)).unwrap(),
        ),
        (Kind::GroupPointer, extension::group_pointer::instruction::initialize(id, &mint, None, Some(mint)).unwrap()),
    ];
    world.make_mint(mint, TOKEN_2022, &pointers, 6, false);
    world.ok(&add(&world, mint, TOKEN_2022));
    let member = world.member(PARLOR.token_asset(&mint), 777);
    world.ok(&world.withdraw(member, None));
    assert_eq!(world.held(member.asset, member.wallet), 777);
}

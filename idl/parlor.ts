/**
 * Program IDL in camelCase format in order to be used in JS/TS.
 *
 * Note that this is only a type helper and is not the actual IDL. The original
 * IDL can be found at `target/idl/parlor.json`.
 */
export type Parlor = {
  "address": "PAR1or1111111111111111111111111111111111111",
  "metadata": {
    "name": "parlor",
    "version": "0.1.0",
    "spec": "0.1.0",
    "description": "Holds every stake and computes every payout of Parlor's games"
  },
  "instructions": [
    {
      "name": "assetAddSol",
      "docs": [
        "Signer: the admin. Makes SOL playable from purses. Errors: `NotAdmin`, `ZeroAmount`."
      ],
      "discriminator": [
        32,
        7,
        169,
        145,
        104,
        171,
        105,
        21
      ],
      "accounts": [
        {
          "name": "admin",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  115,
                  111,
                  108
                ]
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "minStake",
          "type": "u64"
        }
      ]
    },
    {
      "name": "assetAddToken",
      "docs": [
        "Signer: the admin. Makes a Token or Token-2022 mint playable, and makes its vault.",
        "Errors: `NotAdmin`, `BadSymbol`, `ZeroAmount`, `TooManyDecimals`, `UnsafeExtension`, `FreezableMint`."
      ],
      "discriminator": [
        254,
        205,
        46,
        107,
        254,
        51,
        88,
        18
      ],
      "accounts": [
        {
          "name": "admin",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "mint"
        },
        {
          "name": "asset",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  116,
                  111,
                  107,
                  101,
                  110
                ]
              },
              {
                "kind": "account",
                "path": "mint"
              }
            ]
          }
        },
        {
          "name": "vault",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  118,
                  97,
                  117,
                  108,
                  116
                ]
              },
              {
                "kind": "account",
                "path": "asset"
              }
            ]
          }
        },
        {
          "name": "tokenProgram"
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "symbol",
          "type": "string"
        },
        {
          "name": "minStake",
          "type": "u64"
        },
        {
          "name": "allowFreezable",
          "type": "bool"
        }
      ]
    },
    {
      "name": "assetWithdrawFees",
      "docs": [
        "Signer: the admin. Sends an asset's fees to `recipient`. `withdrawn` is the total taken before.",
        "Errors: `NotAdmin`, `StaleState`, `ZeroAmount`, `InsufficientBalance`, `WrongAccount`."
      ],
      "discriminator": [
        197,
        235,
        49,
        40,
        148,
        7,
        143,
        161
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true
        },
        {
          "name": "recipient",
          "writable": true
        },
        {
          "name": "token",
          "accounts": [
            {
              "name": "mint",
              "optional": true
            },
            {
              "name": "vault",
              "writable": true,
              "optional": true
            },
            {
              "name": "tokenProgram",
              "optional": true
            }
          ]
        }
      ],
      "args": [
        {
          "name": "amount",
          "type": "u64"
        },
        {
          "name": "withdrawn",
          "type": "u64"
        }
      ]
    },
    {
      "name": "betPlace",
      "docs": [
        "Signer: the relayer, who pays the rent. Makes a bet, or adds to one. `wording` is the start of the question's hash,",
        "and `bets_undone` the purse's count.",
        "Errors: `NotRelayer`, `Paused`, `Reworded`, `StaleState`, `OtherSigner`, `SecondOutcome`, `JudgeCannotBet`,",
        "`BettingClosed`, `BadOutcome`, `ZeroAmount`, `StakeTooSmall`, `StakeTooLarge`, and those of staking."
      ],
      "discriminator": [
        222,
        53,
        161,
        190,
        68,
        242,
        22,
        15
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "bet",
          "docs": [
            "A closed bet cannot be made again: a paid one's question takes no more, and an undone one has changed its purse."
          ],
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  98,
                  101,
                  116
                ]
              },
              {
                "kind": "account",
                "path": "question"
              },
              {
                "kind": "arg",
                "path": "wager.alias"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "wager",
          "type": {
            "defined": {
              "name": "wager"
            }
          }
        },
        {
          "name": "wording",
          "type": {
            "array": [
              "u8",
              8
            ]
          }
        },
        {
          "name": "betsUndone",
          "type": "u16"
        }
      ]
    },
    {
      "name": "betSign",
      "docs": [
        "Signers: the purse's wallet, which pays the rent, and the relayer. As `bet_place`, with no allowance.",
        "Errors: `NotOwner`, `OldLayout`, `TooLate`, `InsufficientBalance`, and those of `bet_place`."
      ],
      "discriminator": [
        109,
        74,
        221,
        78,
        221,
        239,
        12,
        34
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "relayer",
          "docs": [
            "Signs to say that the server's rules allow this bet. It pays nothing."
          ],
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "bet",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  98,
                  101,
                  116
                ]
              },
              {
                "kind": "account",
                "path": "question"
              },
              {
                "kind": "arg",
                "path": "wager.alias"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "wager",
          "type": {
            "defined": {
              "name": "wager"
            }
          }
        },
        {
          "name": "seen",
          "type": {
            "defined": {
              "name": "seen"
            }
          }
        }
      ]
    },
    {
      "name": "betUndo",
      "docs": [
        "Signer: the wallet, for a bet that it signed; otherwise the relayer. Returns the whole bet while betting is open:",
        "within five minutes of its making, after a later edit, or if the question allows changes.",
        "Errors: `NotOwner`, `NotRelayer`, `WrongAccount`, `StaleState`, `BettingClosed`, `TooLate`."
      ],
      "discriminator": [
        39,
        98,
        118,
        120,
        19,
        21,
        187,
        31
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true,
          "relations": [
            "bet"
          ]
        },
        {
          "name": "purse",
          "writable": true,
          "relations": [
            "bet"
          ]
        },
        {
          "name": "bet",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "bet"
          ]
        }
      ],
      "args": [
        {
          "name": "betsUndone",
          "type": "u16"
        }
      ]
    },
    {
      "name": "countersOpen",
      "docs": [
        "Signer: the relayer. Makes the Counters of a server's points. Errors: `NotRelayer`, `PointsOnly`."
      ],
      "discriminator": [
        212,
        94,
        68,
        217,
        111,
        123,
        139,
        193
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset"
        },
        {
          "name": "counters",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  99,
                  111,
                  117,
                  110,
                  116,
                  101,
                  114,
                  115
                ]
              },
              {
                "kind": "account",
                "path": "asset"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": []
    },
    {
      "name": "dealtJoin",
      "docs": [
        "Signer: the relayer. Seats player 2, and takes `held` stakes from them.",
        "Errors: `NotRelayer`, `Paused`, `WrongAccount`, `WrongPhase`, `TooLate`, `AlreadySeated`, `BadHolding`,",
        "`InsufficientBalance`."
      ],
      "discriminator": [
        100,
        224,
        98,
        239,
        237,
        40,
        52,
        154
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "held",
          "type": "u8"
        },
        {
          "name": "commitment",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        }
      ]
    },
    {
      "name": "dealtOpen",
      "docs": [
        "Signer: the relayer, who pays the rent. Opens a table of dice for points, and takes `held` stakes from its host.",
        "`number` is their purse's count of matches, which counts these tables too. The stake may be zero.",
        "Errors: `NotRelayer`, `Paused`, `PointsOnly`, `WrongAccount`, `StaleState`, `BadHolding`,",
        "`Overflow`, `InsufficientBalance`."
      ],
      "discriminator": [
        172,
        157,
        64,
        105,
        187,
        197,
        165,
        215
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "relations": [
            "purse"
          ]
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "table",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  100,
                  101,
                  97,
                  108,
                  116
                ]
              },
              {
                "kind": "account",
                "path": "purse"
              },
              {
                "kind": "arg",
                "path": "number"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "number",
          "type": "u64"
        },
        {
          "name": "stake",
          "type": "u64"
        },
        {
          "name": "held",
          "type": "u8"
        },
        {
          "name": "commitment",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        }
      ]
    },
    {
      "name": "dealtRefund",
      "docs": [
        "Signer: the relayer; an hour after the table opened, anyone. Refunds its `seats` players and closes.",
        "Remaining accounts: the purses, in seat order. Errors: `TooEarly`, `StaleState`, `WrongAccount`."
      ],
      "discriminator": [
        209,
        74,
        46,
        168,
        240,
        42,
        150,
        160
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "table"
          ]
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "seats",
          "type": "u8"
        }
      ]
    },
    {
      "name": "dealtSettle",
      "docs": [
        "Signer: the relayer. Rolls both hands, checks the moves, pays and closes. Unless the last bid was `challenged`,",
        "the player in turn ran out of time, and loses. Remaining accounts: the purses, in seat order.",
        "Errors: `NotRelayer`, `TooLate`, `WrongPhase`, `WrongSecret`, `BadBid`, `BidTooLow`, `OutOfStakes`, `NoBidYet`,",
        "`WrongAccount`."
      ],
      "discriminator": [
        245,
        127,
        192,
        2,
        150,
        60,
        129,
        121
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "table"
          ]
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "secrets",
          "type": {
            "array": [
              {
                "array": [
                  "u8",
                  32
                ]
              },
              2
            ]
          }
        },
        {
          "name": "bids",
          "type": {
            "vec": {
              "defined": {
                "name": "bid"
              }
            }
          }
        },
        {
          "name": "challenged",
          "type": "bool"
        }
      ]
    },
    {
      "name": "debtOpen",
      "docs": [
        "Signer: the relayer, who pays the rent. Gives a purse of points room for a debt.",
        "Errors: `NotRelayer`, `PointsOnly`, `StaleState`."
      ],
      "discriminator": [
        250,
        255,
        117,
        134,
        29,
        199,
        195,
        101
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": []
    },
    {
      "name": "diceBid",
      "docs": [
        "Signer: the player in turn, who pays one stake. `bids` counts the bids before this one. The first bid,",
        "and no other, carries player 1's cut.",
        "Errors: `WrongPhase`, `TooLate`, `StaleState`, `NotYourTurn`, `BadBid`, `BidTooLow`, `WrongCut`."
      ],
      "discriminator": [
        188,
        146,
        65,
        215,
        15,
        222,
        197,
        188
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "bids",
          "type": "u8"
        },
        {
          "name": "bid",
          "type": {
            "defined": {
              "name": "bid"
            }
          }
        },
        {
          "name": "cut",
          "type": {
            "option": {
              "array": [
                "u8",
                32
              ]
            }
          }
        }
      ]
    },
    {
      "name": "diceChallenge",
      "docs": [
        "Signer: the player in turn. Disputes the last of `bids` bids; player 2 pays one stake.",
        "Errors: `WrongPhase`, `TooLate`, `StaleState`, `NotYourTurn`, `NoBidYet`."
      ],
      "discriminator": [
        223,
        92,
        184,
        142,
        189,
        37,
        182,
        59
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "bids",
          "type": "u8"
        }
      ]
    },
    {
      "name": "diceCollect",
      "docs": [
        "Signer: none. Pays the winner, the House and the winner's referrer, and closes the table.",
        "Errors: `TooEarly`, `WrongAccount`."
      ],
      "discriminator": [
        30,
        175,
        131,
        141,
        196,
        145,
        224,
        118
      ],
      "accounts": [
        {
          "name": "house",
          "writable": true
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "playerOne",
          "writable": true
        },
        {
          "name": "playerTwo",
          "writable": true
        },
        {
          "name": "profileOne",
          "writable": true
        },
        {
          "name": "profileTwo",
          "writable": true
        },
        {
          "name": "winnerReferral"
        },
        {
          "name": "referrer",
          "docs": [
            "The Referral of the winner's referrer: required if they have one, refused if not."
          ],
          "writable": true,
          "optional": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": []
    },
    {
      "name": "diceCut",
      "docs": [
        "Signer: none. Publishes player 2's cut, which fixes player 1's hand.",
        "Errors: `WrongPhase`, `TooLate`, `WrongCut`."
      ],
      "discriminator": [
        159,
        82,
        6,
        116,
        181,
        129,
        173,
        138
      ],
      "accounts": [
        {
          "name": "table",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "cut",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        }
      ]
    },
    {
      "name": "diceJoin",
      "docs": [
        "Signer: player 2, who pays one stake.",
        "Errors: `Paused`, `WrongPhase`, `TooLate`, `OwnTable`, `NotInvited`, `StaleState`."
      ],
      "discriminator": [
        109,
        3,
        236,
        138,
        187,
        42,
        160,
        52
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true,
          "relations": [
            "profile"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "profile",
          "writable": true
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "stake",
          "type": "u64"
        },
        {
          "name": "fee",
          "type": {
            "defined": {
              "name": "feeTerms"
            }
          }
        },
        {
          "name": "opponentCommitment",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        },
        {
          "name": "commitment",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        }
      ]
    },
    {
      "name": "diceLeave",
      "docs": [
        "Signer: player 1; after 10 minutes, anyone. Refunds and closes a table that nobody joined.",
        "Errors: `WrongPhase`, `TooEarly`, `WrongAccount`."
      ],
      "discriminator": [
        166,
        54,
        220,
        100,
        36,
        72,
        69,
        249
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "table",
          "writable": true
        },
        {
          "name": "playerOne",
          "writable": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": []
    },
    {
      "name": "diceOpen",
      "docs": [
        "Signer: player 1, who pays one stake and the rent. `number` is their profile's count of tables.",
        "Errors: `Paused`, `StaleState`, `BadStake`, `OwnTable`."
      ],
      "discriminator": [
        61,
        62,
        55,
        169,
        223,
        170,
        159,
        145
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true,
          "relations": [
            "profile"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "profile",
          "writable": true
        },
        {
          "name": "table",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  116,
                  97,
                  98,
                  108,
                  101
                ]
              },
              {
                "kind": "account",
                "path": "wallet"
              },
              {
                "kind": "arg",
                "path": "number"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "number",
          "type": "u64"
        },
        {
          "name": "stake",
          "type": "u64"
        },
        {
          "name": "fee",
          "type": {
            "defined": {
              "name": "feeTerms"
            }
          }
        },
        {
          "name": "commitment",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        },
        {
          "name": "invited",
          "type": {
            "option": "pubkey"
          }
        }
      ]
    },
    {
      "name": "diceReveal",
      "docs": [
        "Signer: none. Publishes either player's secret.",
        "Errors: `WrongPhase`, `TooLate`, `WrongSecret`, `AlreadyRevealed`."
      ],
      "discriminator": [
        133,
        14,
        71,
        229,
        200,
        61,
        109,
        21
      ],
      "accounts": [
        {
          "name": "table",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "secret",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        }
      ]
    },
    {
      "name": "houseAccept",
      "docs": [
        "Signer: the successor, who becomes the admin. Errors: `NotSuccessor`."
      ],
      "discriminator": [
        152,
        173,
        124,
        155,
        195,
        57,
        234,
        208
      ],
      "accounts": [
        {
          "name": "successor",
          "signer": true
        },
        {
          "name": "house",
          "writable": true
        }
      ],
      "args": []
    },
    {
      "name": "houseHandOver",
      "docs": [
        "Signer: the admin. Replaces the offer `expected` with one to `successor`; none withdraws it.",
        "Errors: `NotAdmin`, `StaleState`."
      ],
      "discriminator": [
        39,
        46,
        63,
        66,
        212,
        30,
        45,
        135
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "expected",
          "type": {
            "option": "pubkey"
          }
        },
        {
          "name": "successor",
          "type": {
            "option": "pubkey"
          }
        }
      ]
    },
    {
      "name": "houseInit",
      "docs": [
        "Signer: the program's upgrade authority, who becomes the admin. Makes the House.",
        "Errors: `NotUpgradeAuthority`, `FeeTooHigh`."
      ],
      "discriminator": [
        195,
        3,
        56,
        49,
        181,
        185,
        169,
        109
      ],
      "accounts": [
        {
          "name": "authority",
          "writable": true,
          "signer": true
        },
        {
          "name": "programData",
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  5,
                  173,
                  108,
                  26,
                  154,
                  53,
                  186,
                  106,
                  28,
                  148,
                  182,
                  181,
                  172,
                  69,
                  253,
                  213,
                  102,
                  94,
                  215,
                  98,
                  77,
                  36,
                  4,
                  115,
                  194,
                  242,
                  109,
                  32,
                  0,
                  0,
                  0,
                  0
                ]
              }
            ],
            "program": {
              "kind": "const",
              "value": [
                2,
                168,
                246,
                145,
                78,
                136,
                161,
                176,
                226,
                16,
                21,
                62,
                247,
                99,
                174,
                43,
                0,
                194,
                185,
                61,
                22,
                193,
                36,
                210,
                192,
                83,
                122,
                16,
                4,
                128,
                0,
                0
              ]
            }
          }
        },
        {
          "name": "house",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  104,
                  111,
                  117,
                  115,
                  101
                ]
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "relayer",
          "type": "pubkey"
        },
        {
          "name": "aliasFingerprint",
          "type": {
            "array": [
              "u8",
              32
            ]
          }
        },
        {
          "name": "fee",
          "type": {
            "defined": {
              "name": "feeTerms"
            }
          }
        }
      ]
    },
    {
      "name": "houseSetFee",
      "docs": [
        "Signer: the admin. Replaces the fee terms `expected` for games created from now on.",
        "Errors: `NotAdmin`, `StaleState`, `FeeTooHigh`."
      ],
      "discriminator": [
        193,
        157,
        113,
        56,
        4,
        36,
        1,
        205
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "expected",
          "type": {
            "defined": {
              "name": "feeTerms"
            }
          }
        },
        {
          "name": "fee",
          "type": {
            "defined": {
              "name": "feeTerms"
            }
          }
        }
      ]
    },
    {
      "name": "houseSetPaused",
      "docs": [
        "Signer: the admin. A pause refuses new games, deposits and the relayer's stakes; never a running",
        "dice game or an exit. Errors: `NotAdmin`, `StaleState`."
      ],
      "discriminator": [
        82,
        87,
        21,
        235,
        125,
        215,
        251,
        255
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "paused",
          "type": "bool"
        }
      ]
    },
    {
      "name": "houseSetRelayer",
      "docs": [
        "Signer: the admin. Replaces the relayer key `expected`, for running games too.",
        "Errors: `NotAdmin`, `StaleState`."
      ],
      "discriminator": [
        38,
        201,
        110,
        154,
        52,
        44,
        75,
        196
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "expected",
          "type": "pubkey"
        },
        {
          "name": "relayer",
          "type": "pubkey"
        }
      ]
    },
    {
      "name": "houseWithdrawFees",
      "docs": [
        "Signer: the admin. Sends dice fees to `recipient`. `withdrawn` is the total taken before.",
        "Errors: `NotAdmin`, `StaleState`, `ZeroAmount`, `InsufficientBalance`."
      ],
      "discriminator": [
        209,
        7,
        221,
        121,
        197,
        68,
        246,
        174
      ],
      "accounts": [
        {
          "name": "admin",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house",
          "writable": true
        },
        {
          "name": "recipient",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "amount",
          "type": "u64"
        },
        {
          "name": "withdrawn",
          "type": "u64"
        }
      ]
    },
    {
      "name": "matchJoin",
      "docs": [
        "Signer: the relayer. Stakes a player; the last seat starts the match.",
        "Errors: `NotRelayer`, `Paused`, `WrongPhase`, `TooLate`, `StaleState`, `AlreadySeated`, and those of staking:",
        "`WrongAccount`, `WrongAlias`, `AllowanceExpired`, `AllowanceExceeded`, `InsufficientBalance`."
      ],
      "discriminator": [
        24,
        13,
        250,
        187,
        205,
        92,
        3,
        227
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "game",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        },
        {
          "name": "alias",
          "type": {
            "array": [
              "u8",
              16
            ]
          }
        }
      ]
    },
    {
      "name": "matchLeave",
      "docs": [
        "Signer: the relayer. Refunds a player other than the host from a lobby.",
        "Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `StaleState`, `NotSeated`, `HostCannotLeave`."
      ],
      "discriminator": [
        191,
        184,
        202,
        220,
        109,
        227,
        178,
        44
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "game",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        }
      ]
    },
    {
      "name": "matchOpen",
      "docs": [
        "Signer: the relayer, who pays the rent. Opens a lobby and stakes its host. In points, the stake may be zero.",
        "Errors: `NotRelayer`, `Paused`, `StaleState`, `BadSeats`, `BadRounds`, `StakeTooSmall`, and those of staking."
      ],
      "discriminator": [
        103,
        9,
        22,
        206,
        18,
        74,
        158,
        222
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "relations": [
            "purse"
          ]
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "game",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  109,
                  97,
                  116,
                  99,
                  104
                ]
              },
              {
                "kind": "account",
                "path": "purse"
              },
              {
                "kind": "arg",
                "path": "terms.number"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "terms",
          "type": {
            "defined": {
              "name": "matchTerms"
            }
          }
        },
        {
          "name": "alias",
          "type": {
            "array": [
              "u8",
              16
            ]
          }
        }
      ]
    },
    {
      "name": "matchRefund",
      "docs": [
        "Signer: the relayer; after the deadline, anyone. Refunds everyone and closes.",
        "Remaining accounts: the purses, in seat order. Errors: `TooEarly`, `StaleState`, `WrongAccount`."
      ],
      "discriminator": [
        23,
        228,
        92,
        100,
        103,
        183,
        13,
        246
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "game",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "game"
          ]
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        }
      ]
    },
    {
      "name": "matchSettle",
      "docs": [
        "Signer: the relayer. Scores `picks` (round by round, in seat order: 0 missed, 1 rock, 2 paper, 3 scissors),",
        "pays and closes. Remaining accounts: the purses, in seat order.",
        "Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `BadPicks`, `WrongAccount`."
      ],
      "discriminator": [
        57,
        83,
        225,
        203,
        5,
        99,
        61,
        189
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "game"
          ]
        },
        {
          "name": "game",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "game"
          ]
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "picks",
          "type": "bytes"
        }
      ]
    },
    {
      "name": "matchStart",
      "docs": [
        "Signer: the relayer. Starts a match with seats still free.",
        "Errors: `NotRelayer`, `WrongPhase`, `TooLate`, `StaleState`, `TooFewPlayers`."
      ],
      "discriminator": [
        173,
        85,
        76,
        173,
        218,
        240,
        6,
        0
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "game",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        }
      ]
    },
    {
      "name": "playerRegister",
      "docs": [
        "Signer: the wallet. Makes its Referral and Profile, once, and records its referrer for good.",
        "Fails if the referrer is not registered yet, and so if it is this wallet."
      ],
      "discriminator": [
        56,
        193,
        219,
        93,
        178,
        7,
        171,
        91
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "referrer",
          "docs": [
            "The Referral of whoever invited this wallet."
          ],
          "writable": true,
          "optional": true
        },
        {
          "name": "referral",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  114,
                  101,
                  102,
                  101,
                  114,
                  114,
                  97,
                  108
                ]
              },
              {
                "kind": "account",
                "path": "wallet"
              }
            ]
          }
        },
        {
          "name": "profile",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  112,
                  114,
                  111,
                  102,
                  105,
                  108,
                  101
                ]
              },
              {
                "kind": "account",
                "path": "wallet"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": []
    },
    {
      "name": "pointsAdjust",
      "docs": [
        "Signer: the relayer. Adds each amount to a points balance. Remaining accounts: a purse for each amount.",
        "Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `InsufficientBalance`, `TooManyPoints`."
      ],
      "discriminator": [
        116,
        10,
        248,
        63,
        205,
        248,
        252,
        30
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "counters"
          ]
        },
        {
          "name": "counters",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "ticket",
          "type": {
            "defined": {
              "name": "ticket"
            }
          }
        },
        {
          "name": "amounts",
          "type": {
            "vec": "i64"
          }
        }
      ]
    },
    {
      "name": "pointsClaim",
      "docs": [
        "Signer: the relayer. Grants the points of `day`, which must be today: `base`, and a tenth more for each of the",
        "`days_before` in a row, up to double. Remaining account: the purse.",
        "Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `TooManyPoints`, `Overflow`."
      ],
      "discriminator": [
        131,
        82,
        51,
        54,
        174,
        68,
        61,
        54
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "counters"
          ]
        },
        {
          "name": "counters",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "ticket",
          "type": {
            "defined": {
              "name": "ticket"
            }
          }
        },
        {
          "name": "day",
          "type": "u32"
        },
        {
          "name": "base",
          "type": "u64"
        },
        {
          "name": "daysBefore",
          "type": "u32"
        }
      ]
    },
    {
      "name": "pointsGive",
      "docs": [
        "Signer: the relayer. Moves points between members, leaving the giver at least `keep`.",
        "Remaining accounts: the giver's purse, then the receiver's.",
        "Errors: `NotRelayer`, `StaleState`, `WrongAccount`, `ZeroAmount`, `GiftTooLarge`, `TooManyPoints`."
      ],
      "discriminator": [
        32,
        248,
        71,
        189,
        82,
        56,
        211,
        190
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "counters"
          ]
        },
        {
          "name": "counters",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "ticket",
          "type": {
            "defined": {
              "name": "ticket"
            }
          }
        },
        {
          "name": "amount",
          "type": "u64"
        },
        {
          "name": "keep",
          "type": "u64"
        }
      ]
    },
    {
      "name": "pointsOpen",
      "docs": [
        "Signer: the relayer. Makes the points asset of the server with this alias. Errors: `NotRelayer`."
      ],
      "discriminator": [
        245,
        69,
        107,
        219,
        153,
        1,
        100,
        135
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  112,
                  111,
                  105,
                  110,
                  116,
                  115
                ]
              },
              {
                "kind": "arg",
                "path": "server"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "server",
          "type": {
            "array": [
              "u8",
              16
            ]
          }
        }
      ]
    },
    {
      "name": "pointsRegister",
      "docs": [
        "Signer: the relayer. Makes a member's points purse, once.",
        "Errors: `NotRelayer`, `PointsOnly`, `TooManyPoints`."
      ],
      "discriminator": [
        239,
        134,
        18,
        225,
        104,
        237,
        96,
        229
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true
        },
        {
          "name": "purse",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  112,
                  117,
                  114,
                  115,
                  101
                ]
              },
              {
                "kind": "account",
                "path": "asset"
              },
              {
                "kind": "arg",
                "path": "alias"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "alias",
          "type": {
            "array": [
              "u8",
              16
            ]
          }
        },
        {
          "name": "balance",
          "type": "u64"
        }
      ]
    },
    {
      "name": "programCheck",
      "docs": [
        "Signer: none. Changes nothing: a relayer simulates it, to learn whether it and this program have the same",
        "`INTERFACE`. Errors: `ProgramTooOld`, `ProgramTooNew`."
      ],
      "discriminator": [
        221,
        202,
        21,
        46,
        174,
        180,
        22,
        38
      ],
      "accounts": [],
      "args": [
        {
          "name": "interface",
          "type": "u16"
        }
      ]
    },
    {
      "name": "purseAllow",
      "docs": [
        "Signer: the purse's wallet. Lets the relayer stake up to `limit` for `alias` until `expires_at`.",
        "If it has stakes in play, payouts don't refill this allowance until it has none.",
        "Errors: `NotOwner`, `StaleState`, `ZeroAmount`, `BadDeadline`."
      ],
      "discriminator": [
        216,
        137,
        2,
        202,
        247,
        78,
        89,
        203
      ],
      "accounts": [
        {
          "name": "wallet",
          "signer": true
        },
        {
          "name": "purse",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        },
        {
          "name": "alias",
          "type": {
            "array": [
              "u8",
              16
            ]
          }
        },
        {
          "name": "limit",
          "type": "u64"
        },
        {
          "name": "expiresAt",
          "type": "i64"
        }
      ]
    },
    {
      "name": "purseDeposit",
      "docs": [
        "Signer: the purse's wallet. Moves tokens into the vault and credits the purse.",
        "Errors: `NotOwner`, `Paused`, `StaleState`, `ZeroAmount`, `WrongAccount`."
      ],
      "discriminator": [
        104,
        245,
        147,
        143,
        230,
        56,
        85,
        44
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "purse"
          ]
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "source",
          "writable": true
        },
        {
          "name": "token",
          "accounts": [
            {
              "name": "mint",
              "optional": true
            },
            {
              "name": "vault",
              "writable": true,
              "optional": true
            },
            {
              "name": "tokenProgram",
              "optional": true
            }
          ]
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        },
        {
          "name": "amount",
          "type": "u64"
        }
      ]
    },
    {
      "name": "purseOpen",
      "docs": [
        "Signer: the wallet. Makes its empty purse for a token. Errors: `TokensOnly`."
      ],
      "discriminator": [
        152,
        164,
        124,
        255,
        217,
        138,
        74,
        98
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "asset"
        },
        {
          "name": "purse",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  112,
                  117,
                  114,
                  115,
                  101
                ]
              },
              {
                "kind": "account",
                "path": "asset"
              },
              {
                "kind": "account",
                "path": "wallet"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": []
    },
    {
      "name": "purseRevoke",
      "docs": [
        "Signer: the purse's wallet. Ends the allowance; stakes in play are still paid to the purse.",
        "Errors: `NotOwner`, `StaleState`."
      ],
      "discriminator": [
        118,
        182,
        57,
        2,
        222,
        95,
        72,
        6
      ],
      "accounts": [
        {
          "name": "wallet",
          "signer": true
        },
        {
          "name": "purse",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        }
      ]
    },
    {
      "name": "purseWithdraw",
      "docs": [
        "Signer: the purse's wallet. Sends `amount`, or with none the whole balance, to `recipient`.",
        "Errors: `NotOwner`, `StaleState`, `ZeroAmount`, `InsufficientBalance`, `WrongAccount`."
      ],
      "discriminator": [
        13,
        89,
        233,
        23,
        79,
        83,
        254,
        19
      ],
      "accounts": [
        {
          "name": "wallet",
          "signer": true
        },
        {
          "name": "asset",
          "writable": true,
          "relations": [
            "purse"
          ]
        },
        {
          "name": "purse",
          "writable": true
        },
        {
          "name": "recipient",
          "writable": true
        },
        {
          "name": "token",
          "accounts": [
            {
              "name": "mint",
              "optional": true
            },
            {
              "name": "vault",
              "writable": true,
              "optional": true
            },
            {
              "name": "tokenProgram",
              "optional": true
            }
          ]
        }
      ],
      "args": [
        {
          "name": "revision",
          "type": "u32"
        },
        {
          "name": "amount",
          "type": {
            "option": "u64"
          }
        }
      ]
    },
    {
      "name": "questionAccept",
      "docs": [
        "Signer: the relayer. Names a signed question's judge for good, and opens its betting.",
        "Errors: `NotRelayer`, `RelayerCannotJudge`, `WrongPhase`, `TooLate`."
      ],
      "discriminator": [
        13,
        112,
        221,
        114,
        50,
        198,
        69,
        250
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "judge",
          "type": "pubkey"
        }
      ]
    },
    {
      "name": "questionClose",
      "docs": [
        "Signer: the relayer. Ends the betting. Errors: `NotRelayer`, `WrongPhase`."
      ],
      "discriminator": [
        209,
        240,
        33,
        54,
        112,
        120,
        7,
        202
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        }
      ],
      "args": []
    },
    {
      "name": "questionCorrect",
      "docs": [
        "Signer: the relayer. Moves bettors on a finished question in points to what another result pays.",
        "What a balance lacks becomes a debt, which takes `debt_open` first. Remaining accounts: a purse for each bet,",
        "and then the sponsor's.",
        "Errors: `NotRelayer`, `WrongAccount`, `WrongPhase`, `StaleState`, `BadOutcome`, `StakeTooLarge`,",
        "`InsufficientBalance`."
      ],
      "discriminator": [
        70,
        29,
        6,
        74,
        21,
        80,
        143,
        43
      ],
      "accounts": [
        {
          "name": "points",
          "accounts": [
            {
              "name": "relayer",
              "signer": true,
              "relations": [
                "house"
              ]
            },
            {
              "name": "house"
            },
            {
              "name": "asset",
              "writable": true,
              "relations": [
                "counters"
              ]
            },
            {
              "name": "counters",
              "writable": true
            }
          ]
        },
        {
          "name": "question"
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "ticket",
          "type": {
            "defined": {
              "name": "ticket"
            }
          }
        },
        {
          "name": "correction",
          "type": {
            "defined": {
              "name": "correction"
            }
          }
        }
      ]
    },
    {
      "name": "questionEdit",
      "docs": [
        "Signer: the relayer, who pays the rent of new answers. Replaces an undecided question's text, and perhaps adds",
        "answers or moves its times.",
        "Errors: `NotRelayer`, `WrongAccount`, `StaleState`, `WrongPhase`, `TooLate`, `HasBets`, `BadAnswers`, `OldLayout`,",
        "`BadDeadline`."
      ],
      "discriminator": [
        18,
        0,
        172,
        34,
        175,
        128,
        196,
        174
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "counters",
          "writable": true
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "ticket",
          "type": {
            "defined": {
              "name": "ticket"
            }
          }
        },
        {
          "name": "edit",
          "type": {
            "defined": {
              "name": "edit"
            }
          }
        }
      ]
    },
    {
      "name": "questionExtend",
      "docs": [
        "Signer: the relayer. Moves a closed question's deadline later, so that a held ruling is not refunded instead.",
        "Errors: `NotRelayer`, `WrongPhase`, `HasBets`, `TooLate`, `StaleState`, `BadDeadline`."
      ],
      "discriminator": [
        209,
        119,
        248,
        84,
        19,
        24,
        111,
        163
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "deadline",
          "type": "i64"
        }
      ]
    },
    {
      "name": "questionFinish",
      "docs": [
        "Signer: none. Closes a decided question whose bets are all paid, and returns a prize that nobody won.",
        "Remaining account, if it has a prize: the sponsor's purse, or else the server's points.",
        "Errors: `WrongPhase`, `BetsUnpaid`, `WrongAccount`."
      ],
      "discriminator": [
        239,
        156,
        212,
        141,
        50,
        136,
        8,
        99
      ],
      "accounts": [
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true,
          "relations": [
            "question"
          ]
        }
      ],
      "args": []
    },
    {
      "name": "questionOpen",
      "docs": [
        "Signer: the relayer, who pays the rent. Opens a server's next question, and stakes its prize.",
        "Errors: `NotRelayer`, `Paused`, `PointsOnly`, `TokensOnly`, `WrongAccount`, `StaleState`, `BadAnswers`, `BadLimits`,",
        "`BadDeadline`, `BadHold`, `ZeroAmount`, `TooManyPoints`, and those of staking."
      ],
      "discriminator": [
        62,
        108,
        95,
        100,
        229,
        98,
        200,
        102
      ],
      "accounts": [
        {
          "name": "relayer",
          "writable": true,
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "points",
          "docs": [
            "The server's points, which number its questions."
          ],
          "writable": true
        },
        {
          "name": "asset",
          "docs": [
            "What is staked: `points` again, or a token."
          ]
        },
        {
          "name": "question",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  113,
                  117,
                  101,
                  115,
                  116,
                  105,
                  111,
                  110
                ]
              },
              {
                "kind": "account",
                "path": "points"
              },
              {
                "kind": "arg",
                "path": "terms.number"
              }
            ]
          }
        },
        {
          "name": "sponsor",
          "docs": [
            "The purse that stakes the prize. With none, a prize in points is the server's."
          ],
          "writable": true,
          "optional": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "terms",
          "type": {
            "defined": {
              "name": "questionTerms"
            }
          }
        },
        {
          "name": "options",
          "type": {
            "defined": {
              "name": "questionOptions"
            }
          }
        }
      ]
    },
    {
      "name": "questionPay",
      "docs": [
        "Signer: none. Pays and closes bets on a decided question, in any order.",
        "Remaining accounts: each bet, then its purse. Errors: `WrongPhase`, `WrongAccount`."
      ],
      "discriminator": [
        227,
        169,
        60,
        225,
        0,
        191,
        215,
        244
      ],
      "accounts": [
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "rentPayer",
          "writable": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": []
    },
    {
      "name": "questionRefund",
      "docs": [
        "Signer: after the deadline, anyone; before it the relayer, unless a bet is under a hold or a judge's wallet.",
        "Makes every bet on a question with no ruling pay its stake. Errors: `TooEarly`, `WrongPhase`, `NotJudge`."
      ],
      "discriminator": [
        142,
        173,
        173,
        86,
        70,
        24,
        182,
        178
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": []
    },
    {
      "name": "questionRelease",
      "docs": [
        "Signer: anyone. Makes a ruling stand once its hold is over, even past the deadline.",
        "Errors: `WrongPhase`, `TooEarly`."
      ],
      "discriminator": [
        96,
        218,
        72,
        225,
        7,
        125,
        123,
        145
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": []
    },
    {
      "name": "questionRule",
      "docs": [
        "Signer: the relayer; on a signed question with a bet, only its judge. Gives a result or a refund, or replaces one",
        "that is held. It stands at once if the question has no hold or no bet.",
        "Errors: `NotJudge`, `NotRelayer`, `WrongPhase`, `TooLate`, `Reworded`, `StaleState`, `BadOutcome`, `BadHold`,",
        "`OldLayout`."
      ],
      "discriminator": [
        198,
        33,
        182,
        222,
        224,
        34,
        94,
        78
      ],
      "accounts": [
        {
          "name": "caller",
          "signer": true
        },
        {
          "name": "house"
        },
        {
          "name": "question",
          "writable": true
        },
        {
          "name": "eventAuthority"
        },
        {
          "name": "program"
        }
      ],
      "args": [
        {
          "name": "ruling",
          "type": {
            "defined": {
              "name": "ruling"
            }
          }
        }
      ]
    },
    {
      "name": "questionSkipTo",
      "docs": [
        "Signer: the relayer. Raises a server's last question number, to carry on from another bot's.",
        "Errors: `NotRelayer`, `PointsOnly`, `StaleState`, `Overflow`."
      ],
      "discriminator": [
        85,
        102,
        250,
        80,
        41,
        109,
        31,
        108
      ],
      "accounts": [
        {
          "name": "relayer",
          "signer": true,
          "relations": [
            "house"
          ]
        },
        {
          "name": "house"
        },
        {
          "name": "points",
          "writable": true
        }
      ],
      "args": [
        {
          "name": "last",
          "type": "u32"
        }
      ]
    },
    {
      "name": "referralClaim",
      "docs": [
        "Signer: the wallet. Pays it all its referral rewards. Errors: `NotOwner`, `NothingToClaim`."
      ],
      "discriminator": [
        124,
        168,
        119,
        144,
        42,
        51,
        241,
        160
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true,
          "relations": [
            "referral"
          ]
        },
        {
          "name": "referral",
          "writable": true
        }
      ],
      "args": []
    },
    {
      "name": "sessionBid",
      "docs": [
        "Signer: the session's key. As `dice_bid`, paid from the budget, in which it must leave the price of a challenge.",
        "Errors: `NotSessionKey`, `WrongAccount`, `OutOfStakes`, and those of `dice_bid`."
      ],
      "discriminator": [
        171,
        224,
        25,
        101,
        27,
        54,
        196,
        221
      ],
      "accounts": [
        {
          "name": "key",
          "signer": true,
          "relations": [
            "session"
          ]
        },
        {
          "name": "session",
          "writable": true
        },
        {
          "name": "table",
          "writable": true,
          "relations": [
            "session"
          ]
        }
      ],
      "args": [
        {
          "name": "bids",
          "type": "u8"
        },
        {
          "name": "bid",
          "type": {
            "defined": {
              "name": "bid"
            }
          }
        },
        {
          "name": "cut",
          "type": {
            "option": {
              "array": [
                "u8",
                32
              ]
            }
          }
        }
      ]
    },
    {
      "name": "sessionChallenge",
      "docs": [
        "Signer: the session's key. As `dice_challenge`, paid from the budget.",
        "Errors: `NotSessionKey`, `WrongAccount`, and those of `dice_challenge`."
      ],
      "discriminator": [
        160,
        157,
        172,
        179,
        42,
        168,
        164,
        239
      ],
      "accounts": [
        {
          "name": "key",
          "signer": true,
          "relations": [
            "session"
          ]
        },
        {
          "name": "session",
          "writable": true
        },
        {
          "name": "table",
          "writable": true,
          "relations": [
            "session"
          ]
        }
      ],
      "args": [
        {
          "name": "bids",
          "type": "u8"
        }
      ]
    },
    {
      "name": "sessionClose",
      "docs": [
        "Signer: none. Once the table has closed, returns the rest of the budget and the rent to the wallet.",
        "Errors: `TooEarly`, `WrongAccount`."
      ],
      "discriminator": [
        152,
        189,
        197,
        33,
        159,
        93,
        219,
        62
      ],
      "accounts": [
        {
          "name": "session",
          "writable": true
        },
        {
          "name": "wallet",
          "writable": true,
          "relations": [
            "session"
          ]
        },
        {
          "name": "table",
          "relations": [
            "session"
          ]
        }
      ],
      "args": []
    },
    {
      "name": "sessionFund",
      "docs": [
        "Signer: the session's wallet. Adds to the budget. `funded` is the total put in before.",
        "Errors: `NotOwner`, `StaleState`, `ZeroAmount`."
      ],
      "discriminator": [
        164,
        249,
        73,
        10,
        233,
        239,
        169,
        72
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true,
          "relations": [
            "session"
          ]
        },
        {
          "name": "session",
          "writable": true
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "funded",
          "type": "u64"
        },
        {
          "name": "amount",
          "type": "u64"
        }
      ]
    },
    {
      "name": "sessionOpen",
      "docs": [
        "Signer: a seated wallet, which pays `budget` and the rent. Lets `key` move for it at this table.",
        "Errors: `NotSeated`, `OutOfStakes` if player 2's budget could not pay for a challenge."
      ],
      "discriminator": [
        198,
        62,
        204,
        19,
        156,
        87,
        139,
        34
      ],
      "accounts": [
        {
          "name": "wallet",
          "writable": true,
          "signer": true
        },
        {
          "name": "table"
        },
        {
          "name": "session",
          "writable": true,
          "pda": {
            "seeds": [
              {
                "kind": "const",
                "value": [
                  115,
                  101,
                  115,
                  115,
                  105,
                  111,
                  110
                ]
              },
              {
                "kind": "account",
                "path": "table"
              },
              {
                "kind": "account",
                "path": "wallet"
              }
            ]
          }
        },
        {
          "name": "systemProgram",
          "address": "11111111111111111111111111111111"
        }
      ],
      "args": [
        {
          "name": "key",
          "type": "pubkey"
        },
        {
          "name": "budget",
          "type": "u64"
        }
      ]
    }
  ],
  "accounts": [
    {
      "name": "asset",
      "discriminator": [
        234,
        180,
        241,
        252,
        139,
        224,
        160,
        8
      ]
    },
    {
      "name": "bet",
      "discriminator": [
        147,
        23,
        35,
        59,
        15,
        75,
        155,
        32
      ]
    },
    {
      "name": "counters",
      "discriminator": [
        210,
        227,
        67,
        214,
        228,
        185,
        160,
        42
      ]
    },
    {
      "name": "dealtTable",
      "discriminator": [
        202,
        124,
        103,
        197,
        25,
        184,
        183,
        227
      ]
    },
    {
      "name": "house",
      "discriminator": [
        21,
        145,
        94,
        109,
        254,
        199,
        210,
        151
      ]
    },
    {
      "name": "match",
      "discriminator": [
        236,
        63,
        169,
        38,
        15,
        56,
        196,
        162
      ]
    },
    {
      "name": "profile",
      "discriminator": [
        184,
        101,
        165,
        188,
        95,
        63,
        127,
        188
      ]
    },
    {
      "name": "purse",
      "discriminator": [
        227,
        125,
        157,
        224,
        2,
        72,
        116,
        91
      ]
    },
    {
      "name": "question",
      "discriminator": [
        111,
        22,
        150,
        220,
        181,
        122,
        118,
        127
      ]
    },
    {
      "name": "referral",
      "discriminator": [
        30,
        235,
        136,
        224,
        106,
        107,
        49,
        64
      ]
    },
    {
      "name": "session",
      "discriminator": [
        243,
        81,
        72,
        115,
        214,
        188,
        72,
        144
      ]
    },
    {
      "name": "table",
      "discriminator": [
        34,
        100,
        138,
        97,
        236,
        129,
        230,
        112
      ]
    }
  ],
  "events": [
    {
      "name": "betsCorrected",
      "discriminator": [
        56,
        41,
        244,
        47,
        231,
        33,
        116,
        0
      ]
    },
    {
      "name": "betsPaid",
      "discriminator": [
        168,
        184,
        228,
        9,
        234,
        150,
        57,
        75
      ]
    },
    {
      "name": "dealtRefunded",
      "discriminator": [
        124,
        186,
        139,
        191,
        88,
        17,
        127,
        187
      ]
    },
    {
      "name": "dealtSettled",
      "discriminator": [
        62,
        77,
        134,
        234,
        247,
        225,
        34,
        139
      ]
    },
    {
      "name": "matchRefunded",
      "discriminator": [
        185,
        57,
        210,
        244,
        121,
        237,
        113,
        232
      ]
    },
    {
      "name": "matchSettled",
      "discriminator": [
        243,
        201,
        134,
        151,
        193,
        131,
        223,
        150
      ]
    },
    {
      "name": "questionCorrected",
      "discriminator": [
        132,
        101,
        13,
        243,
        132,
        85,
        227,
        186
      ]
    },
    {
      "name": "questionDecided",
      "discriminator": [
        14,
        90,
        124,
        191,
        182,
        52,
        63,
        170
      ]
    },
    {
      "name": "questionPaid",
      "discriminator": [
        233,
        142,
        104,
        190,
        32,
        172,
        102,
        142
      ]
    },
    {
      "name": "questionSettled",
      "discriminator": [
        12,
        70,
        12,
        136,
        216,
        206,
        66,
        247
      ]
    },
    {
      "name": "tableCollected",
      "discriminator": [
        73,
        13,
        126,
        214,
        191,
        187,
        173,
        192
      ]
    },
    {
      "name": "tableLeft",
      "discriminator": [
        67,
        15,
        176,
        17,
        216,
        243,
        67,
        139
      ]
    }
  ],
  "errors": [
    {
      "code": 6000,
      "name": "notUpgradeAuthority",
      "msg": "Only the program's upgrade authority can set up the House"
    },
    {
      "code": 6001,
      "name": "notAdmin",
      "msg": "Only the admin can do this"
    },
    {
      "code": 6002,
      "name": "notSuccessor",
      "msg": "The House has not been offered to this wallet"
    },
    {
      "code": 6003,
      "name": "notRelayer",
      "msg": "Only the House's current relayer can do this"
    },
    {
      "code": 6004,
      "name": "notOwner",
      "msg": "Only the owner's wallet can do this"
    },
    {
      "code": 6005,
      "name": "wrongAccount",
      "msg": "An account is missing, or is not the one this belongs to"
    },
    {
      "code": 6006,
      "name": "paused",
      "msg": "The House is paused: no new games, deposits or stakes for now"
    },
    {
      "code": 6007,
      "name": "staleState",
      "msg": "Things changed before this arrived, or it was already done; look again and retry"
    },
    {
      "code": 6008,
      "name": "wrongPhase",
      "msg": "The game is not at that stage"
    },
    {
      "code": 6009,
      "name": "tooLate",
      "msg": "Too late: the deadline has passed"
    },
    {
      "code": 6010,
      "name": "tooEarly",
      "msg": "Too early: the game is still running"
    },
    {
      "code": 6011,
      "name": "overflow",
      "msg": "The amount is too large to count"
    },
    {
      "code": 6012,
      "name": "insolvent",
      "msg": "An account would hold less than it owes"
    },
    {
      "code": 6013,
      "name": "zeroAmount",
      "msg": "The amount must be above zero"
    },
    {
      "code": 6014,
      "name": "insufficientBalance",
      "msg": "The balance is too low"
    },
    {
      "code": 6015,
      "name": "feeTooHigh",
      "msg": "The fee can be at most 10%, and the referral share at most 100% of it"
    },
    {
      "code": 6016,
      "name": "badSymbol",
      "msg": "A symbol is 1 to 10 capital letters or digits, and not SOL or POINTS"
    },
    {
      "code": 6017,
      "name": "tooManyDecimals",
      "msg": "A mint can have at most 18 decimals"
    },
    {
      "code": 6018,
      "name": "unsafeExtension",
      "msg": "The mint has an extension that is unsafe in escrow, or unknown"
    },
    {
      "code": 6019,
      "name": "freezableMint",
      "msg": "The mint has a freeze authority, which could strand its vault"
    },
    {
      "code": 6020,
      "name": "pointsOnly",
      "msg": "This works for points only"
    },
    {
      "code": 6021,
      "name": "tokensOnly",
      "msg": "This works for tokens only"
    },
    {
      "code": 6022,
      "name": "tooManyPoints",
      "msg": "A balance can be set to at most 10^15 points"
    },
    {
      "code": 6023,
      "name": "wrongAlias",
      "msg": "The purse does not allow stakes for this user"
    },
    {
      "code": 6024,
      "name": "allowanceExpired",
      "msg": "The allowance has expired or was revoked"
    },
    {
      "code": 6025,
      "name": "allowanceExceeded",
      "msg": "The stake is more than the allowance has left"
    },
    {
      "code": 6026,
      "name": "badDeadline",
      "msg": "The deadline is in the past or too far away"
    },
    {
      "code": 6027,
      "name": "selfReferral",
      "msg": "A wallet cannot refer itself"
    },
    {
      "code": 6028,
      "name": "nothingToClaim",
      "msg": "There are no rewards to claim"
    },
    {
      "code": 6029,
      "name": "badStake",
      "msg": "The stake must be 0.02, 0.04, 0.08, 0.16 or 0.32 SOL"
    },
    {
      "code": 6030,
      "name": "ownTable",
      "msg": "A player cannot play against themselves"
    },
    {
      "code": 6031,
      "name": "notInvited",
      "msg": "This table is reserved for another wallet"
    },
    {
      "code": 6032,
      "name": "notYourTurn",
      "msg": "It is not this wallet's turn"
    },
    {
      "code": 6033,
      "name": "badBid",
      "msg": "A bid is 1 to 10 dice of a face from 1 to 6"
    },
    {
      "code": 6034,
      "name": "bidTooLow",
      "msg": "A bid must name more dice, or as many of a higher face (2 3 4 5 6 1)"
    },
    {
      "code": 6035,
      "name": "noBidYet",
      "msg": "There is no bid to challenge yet"
    },
    {
      "code": 6036,
      "name": "wrongCut",
      "msg": "The cut does not match the commitment"
    },
    {
      "code": 6037,
      "name": "wrongSecret",
      "msg": "The secret matches neither player's cut"
    },
    {
      "code": 6038,
      "name": "alreadyRevealed",
      "msg": "This secret is already revealed"
    },
    {
      "code": 6039,
      "name": "badSeats",
      "msg": "A match has 2 to 16 seats"
    },
    {
      "code": 6040,
      "name": "badRounds",
      "msg": "A match has 1 to 10 rounds"
    },
    {
      "code": 6041,
      "name": "stakeTooSmall",
      "msg": "The stake is below the minimum"
    },
    {
      "code": 6042,
      "name": "stakeTooLarge",
      "msg": "The total is above the maximum bet"
    },
    {
      "code": 6043,
      "name": "alreadySeated",
      "msg": "This player already has a seat"
    },
    {
      "code": 6044,
      "name": "notSeated",
      "msg": "This player has no seat"
    },
    {
      "code": 6045,
      "name": "hostCannotLeave",
      "msg": "The host can only leave by cancelling the match"
    },
    {
      "code": 6046,
      "name": "tooFewPlayers",
      "msg": "A match needs at least two players"
    },
    {
      "code": 6047,
      "name": "badPicks",
      "msg": "There must be one pick, from 0 to 3, for each player in each round"
    },
    {
      "code": 6048,
      "name": "badAnswers",
      "msg": "A question has 2 to 64 answers, and never loses one"
    },
    {
      "code": 6049,
      "name": "badLimits",
      "msg": "The minimum bet is above the maximum"
    },
    {
      "code": 6050,
      "name": "badOutcome",
      "msg": "The question has no such outcome"
    },
    {
      "code": 6051,
      "name": "bettingClosed",
      "msg": "Betting on this question has closed"
    },
    {
      "code": 6052,
      "name": "secondOutcome",
      "msg": "A user can bet on only one outcome of a question"
    },
    {
      "code": 6053,
      "name": "betsUnpaid",
      "msg": "Some bets are not paid yet"
    },
    {
      "code": 6054,
      "name": "hasBets",
      "msg": "A question in tokens can't change after its first bet"
    },
    {
      "code": 6055,
      "name": "giftTooLarge",
      "msg": "The gift would leave its giver with less than they must keep"
    },
    {
      "code": 6056,
      "name": "badHolding",
      "msg": "A seat holds 3 to 10 stakes"
    },
    {
      "code": 6057,
      "name": "outOfStakes",
      "msg": "What is set aside can't pay for this move, and for a challenge after it"
    },
    {
      "code": 6058,
      "name": "notSessionKey",
      "msg": "Only the session's key can do this"
    },
    {
      "code": 6059,
      "name": "notJudge",
      "msg": "Only the judge's wallet can rule on a signed question that has a bet"
    },
    {
      "code": 6060,
      "name": "judgeCannotBet",
      "msg": "The judge's wallet can't bet on its question"
    },
    {
      "code": 6061,
      "name": "relayerCannotJudge",
      "msg": "The relayer's key can't be a question's judge"
    },
    {
      "code": 6062,
      "name": "reworded",
      "msg": "The question was edited before this arrived; read it again"
    },
    {
      "code": 6063,
      "name": "otherSigner",
      "msg": "A bet is added to as it was made: by its wallet's signature, or from the allowance"
    },
    {
      "code": 6064,
      "name": "badHold",
      "msg": "The hold is longer than this question allows"
    },
    {
      "code": 6065,
      "name": "oldLayout",
      "msg": "This question was opened by an earlier version, which has no room for that"
    },
    {
      "code": 6066,
      "name": "programTooOld",
      "msg": "The program is older than this client"
    },
    {
      "code": 6067,
      "name": "programTooNew",
      "msg": "The program is newer than this client"
    }
  ],
  "types": [
    {
      "name": "asset",
      "docs": [
        "Something to stake: one server's points, SOL, or a token."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "bump",
            "type": "u8"
          },
          {
            "name": "decimals",
            "type": "u8"
          },
          {
            "name": "minStake",
            "type": "u64"
          },
          {
            "name": "owed",
            "docs": [
              "All balances and all stakes in play. As this fits in 64 bits, no payout can overflow a purse.",
              "For points it is less the members' debts, and is read as a signed number."
            ],
            "type": "u64"
          },
          {
            "name": "fees",
            "type": {
              "defined": {
                "name": "fees"
              }
            }
          },
          {
            "name": "kind",
            "type": {
              "defined": {
                "name": "assetKind"
              }
            }
          },
          {
            "name": "symbol",
            "type": "string"
          }
        ]
      }
    },
    {
      "name": "assetKind",
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "points",
            "fields": [
              {
                "name": "server",
                "type": {
                  "array": [
                    "u8",
                    16
                  ]
                }
              },
              {
                "name": "lastQuestion",
                "type": "u32"
              }
            ]
          },
          {
            "name": "sol"
          },
          {
            "name": "token",
            "fields": [
              {
                "name": "mint",
                "type": "pubkey"
              },
              {
                "name": "vault",
                "type": "pubkey"
              },
              {
                "name": "tokenProgram",
                "type": "pubkey"
              }
            ]
          }
        ]
      }
    },
    {
      "name": "bet",
      "docs": [
        "One user's stake on one question. Version 1 ends at `created_at`, and is used on questions of versions 1 and 2."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "question",
            "type": "pubkey"
          },
          {
            "name": "purse",
            "docs": [
              "The purse that paid, and that will be paid."
            ],
            "type": "pubkey"
          },
          {
            "name": "rentPayer",
            "type": "pubkey"
          },
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "outcome",
            "type": "u8"
          },
          {
            "name": "total",
            "type": "u64"
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "edits",
            "docs": [
              "Its question's count of edits, and its purse's of undone bets, when it was first made."
            ],
            "type": "u16"
          },
          {
            "name": "betsUndone",
            "type": "u16"
          },
          {
            "name": "byWallet",
            "docs": [
              "Whether its wallet signed it. If so, the relayer can neither add to it nor undo it."
            ],
            "type": "bool"
          }
        ]
      }
    },
    {
      "name": "betsCorrected",
      "docs": [
        "Only in past transactions. `QuestionCorrected` has taken its place."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "correction",
            "type": {
              "defined": {
                "name": "correctionV1"
              }
            }
          },
          {
            "name": "bets",
            "type": {
              "vec": {
                "defined": {
                  "name": "correctedBet"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "betsPaid",
      "docs": [
        "Only in past transactions. `QuestionPaid` has taken its place."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "question",
            "type": {
              "defined": {
                "name": "questionV1"
              }
            }
          },
          {
            "name": "bets",
            "type": {
              "vec": {
                "defined": {
                  "name": "paidBet"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "bid",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "quantity",
            "type": "u8"
          },
          {
            "name": "face",
            "docs": [
              "Pips, 1 to 6."
            ],
            "type": "u8"
          }
        ]
      }
    },
    {
      "name": "correctedBet",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "due",
            "docs": [
              "What the right result pays."
            ],
            "type": "u64"
          },
          {
            "name": "held",
            "docs": [
              "What the bettor has from the question now: more than is due, if less was `spendable` than the difference."
            ],
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "correction",
      "docs": [
        "One batch of a correction to a question in points. Its account has closed, so the relayer supplies what it held."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "number",
            "docs": [
              "The question's."
            ],
            "type": "u32"
          },
          {
            "name": "round",
            "docs": [
              "Counts the question's corrections, from 1."
            ],
            "type": "u32"
          },
          {
            "name": "payout",
            "type": {
              "defined": {
                "name": "payout"
              }
            }
          },
          {
            "name": "answers",
            "type": "u8"
          },
          {
            "name": "right",
            "docs": [
              "The right result, a bit for each answer; none for a refund."
            ],
            "type": "u64"
          },
          {
            "name": "winners",
            "docs": [
              "What was staked on those answers, and on the others."
            ],
            "type": "u64"
          },
          {
            "name": "losers",
            "type": "u64"
          },
          {
            "name": "prize",
            "type": "u64"
          },
          {
            "name": "winnersPaid",
            "docs": [
              "The stakes on each side in this round's earlier batches."
            ],
            "type": "u64"
          },
          {
            "name": "losersPaid",
            "type": "u64"
          },
          {
            "name": "bets",
            "type": {
              "vec": {
                "defined": {
                  "name": "wrongBet"
                }
              }
            }
          },
          {
            "name": "sponsorHeld",
            "docs": [
              "If the prize's sponsor is corrected too, after the bets: how much of it they have had back."
            ],
            "type": {
              "option": "u64"
            }
          }
        ]
      }
    },
    {
      "name": "correctionV1",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "number",
            "type": "u32"
          },
          {
            "name": "round",
            "type": "u32"
          },
          {
            "name": "poolRule",
            "type": "bool"
          },
          {
            "name": "pools",
            "type": {
              "vec": "u64"
            }
          },
          {
            "name": "outcome",
            "type": {
              "option": "u8"
            }
          },
          {
            "name": "winnersPaid",
            "type": "u64"
          },
          {
            "name": "losersPaid",
            "type": "u64"
          },
          {
            "name": "bets",
            "type": {
              "vec": {
                "defined": {
                  "name": "wrongBet"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "counters",
      "docs": [
        "Counts the changes made to one server's points and questions, so that none applies twice.",
        "",
        "A balance can't serve for that: it may return to an old value, and a bet moves it without warning."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "asset",
            "docs": [
              "The server's points."
            ],
            "type": "pubkey"
          },
          {
            "name": "server",
            "docs": [
              "The server's alias."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "counts",
            "type": {
              "array": [
                "u32",
                64
              ]
            }
          }
        ]
      }
    },
    {
      "name": "custody",
      "docs": [
        "The wallet behind a token purse, and its allowance."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "wallet",
            "type": "pubkey"
          },
          {
            "name": "revision",
            "docs": [
              "Counts the wallet's own instructions. Nobody else can move it, so nobody can make an exit stale."
            ],
            "type": "u32"
          },
          {
            "name": "limit",
            "type": "u64"
          },
          {
            "name": "remaining",
            "type": "u64"
          },
          {
            "name": "expiresAt",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "dealtRefunded",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "table",
            "type": {
              "defined": {
                "name": "dealtTable"
              }
            }
          },
          {
            "name": "refundedAt",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "dealtSeat",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "purse",
            "type": "pubkey"
          },
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "held",
            "docs": [
              "How many stakes it has taken from the purse."
            ],
            "type": "u8"
          },
          {
            "name": "commitment",
            "docs": [
              "As at a wallet's table, with the purse in place of the wallet."
            ],
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          }
        ]
      }
    },
    {
      "name": "dealtSettled",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "table",
            "type": {
              "defined": {
                "name": "dealtTable"
              }
            }
          },
          {
            "name": "secrets",
            "type": {
              "array": [
                {
                  "array": [
                    "u8",
                    32
                  ]
                },
                2
              ]
            }
          },
          {
            "name": "bids",
            "type": {
              "vec": {
                "defined": {
                  "name": "bid"
                }
              }
            }
          },
          {
            "name": "challenged",
            "docs": [
              "If not, the player in turn ran out of time."
            ],
            "type": "bool"
          },
          {
            "name": "winner",
            "docs": [
              "1 or 2."
            ],
            "type": "u8"
          },
          {
            "name": "payouts",
            "docs": [
              "Each player's stakes that were not bid, and the winner's pot."
            ],
            "type": {
              "array": [
                "u64",
                2
              ]
            }
          }
        ]
      }
    },
    {
      "name": "dealtTable",
      "docs": [
        "A game of Liar's Dice for points. The relayer deals it and keeps its moves until the end, so it could see both hands."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "rentPayer",
            "type": "pubkey"
          },
          {
            "name": "server",
            "docs": [
              "The alias of the server where it is played."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "stake",
            "type": "u64"
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "deadline",
            "docs": [
              "From this second the game can only be refunded, by anyone."
            ],
            "type": "i64"
          },
          {
            "name": "seats",
            "docs": [
              "Player 1, and player 2 once they have joined."
            ],
            "type": {
              "vec": {
                "defined": {
                  "name": "dealtSeat"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "edit",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "textHash",
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "answers",
            "docs": [
              "How many it has from now on: no fewer than before."
            ],
            "type": "u8"
          },
          {
            "name": "schedule",
            "docs": [
              "New times, which also reopen the betting."
            ],
            "type": {
              "option": {
                "defined": {
                  "name": "schedule"
                }
              }
            }
          },
          {
            "name": "beforeBets",
            "docs": [
              "Whether to refuse the edit if a bet has come in."
            ],
            "type": "bool"
          }
        ]
      }
    },
    {
      "name": "feeTerms",
      "docs": [
        "A game keeps the terms it was created with."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "feeBps",
            "docs": [
              "Basis points of the pot."
            ],
            "type": "u16"
          },
          {
            "name": "referralBps",
            "docs": [
              "Basis points of a dice fee, for the winner's referrer."
            ],
            "type": "u16"
          }
        ]
      }
    },
    {
      "name": "fees",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "available",
            "docs": [
              "Earned and not yet withdrawn."
            ],
            "type": "u64"
          },
          {
            "name": "withdrawn",
            "docs": [
              "The total ever withdrawn, modulo 2^64. A withdrawal names it, and so cannot repeat."
            ],
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "house",
      "docs": [
        "The settings of a deployment. It also holds the dice fees."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "admin",
            "type": "pubkey"
          },
          {
            "name": "relayer",
            "type": "pubkey"
          },
          {
            "name": "aliasFingerprint",
            "docs": [
              "Lets a relayer notice that it was given the wrong alias key."
            ],
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "fee",
            "type": {
              "defined": {
                "name": "feeTerms"
              }
            }
          },
          {
            "name": "paused",
            "type": "bool"
          },
          {
            "name": "diceFees",
            "type": {
              "defined": {
                "name": "fees"
              }
            }
          },
          {
            "name": "successor",
            "docs": [
              "Who may accept the House."
            ],
            "type": {
              "option": "pubkey"
            }
          }
        ]
      }
    },
    {
      "name": "match",
      "docs": [
        "A game of Rock-Paper-Scissors. Its stakes stay in the asset's vault."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "phase",
            "type": {
              "defined": {
                "name": "matchPhase"
              }
            }
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "rentPayer",
            "type": "pubkey"
          },
          {
            "name": "terms",
            "type": {
              "defined": {
                "name": "matchTerms"
              }
            }
          },
          {
            "name": "revision",
            "docs": [
              "Rises with every change, so that a join, leave, start or refund applies only to the lobby it saw."
            ],
            "type": "u32"
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "deadline",
            "docs": [
              "From this second the match can only be refunded, by anyone."
            ],
            "type": "i64"
          },
          {
            "name": "players",
            "docs": [
              "The host first."
            ],
            "type": {
              "vec": {
                "defined": {
                  "name": "matchPlayer"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "matchPhase",
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "lobby"
          },
          {
            "name": "playing"
          }
        ]
      }
    },
    {
      "name": "matchPlayer",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "purse",
            "type": "pubkey"
          },
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          }
        ]
      }
    },
    {
      "name": "matchRefunded",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "game",
            "type": {
              "defined": {
                "name": "match"
              }
            }
          },
          {
            "name": "refundedAt",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "matchSettled",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "game",
            "type": {
              "defined": {
                "name": "match"
              }
            }
          },
          {
            "name": "picks",
            "type": "bytes"
          },
          {
            "name": "points",
            "type": {
              "vec": "u64"
            }
          },
          {
            "name": "payouts",
            "type": {
              "vec": "u64"
            }
          },
          {
            "name": "fee",
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "matchTerms",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "server",
            "docs": [
              "The alias of the server where it is played."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "number",
            "docs": [
              "The host's purse's count of matches."
            ],
            "type": "u64"
          },
          {
            "name": "stake",
            "type": "u64"
          },
          {
            "name": "feeBps",
            "docs": [
              "The House's fee at creation; zero for points."
            ],
            "type": "u16"
          },
          {
            "name": "seats",
            "type": "u8"
          },
          {
            "name": "rounds",
            "type": "u8"
          }
        ]
      }
    },
    {
      "name": "paidBet",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "outcome",
            "type": "u8"
          },
          {
            "name": "stake",
            "type": "u64"
          },
          {
            "name": "payout",
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "payout",
      "docs": [
        "The payout rule."
      ],
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "capped"
          },
          {
            "name": "pool"
          }
        ]
      }
    },
    {
      "name": "prize",
      "docs": [
        "What the winners share besides the losers' stakes."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "amount",
            "type": "u64"
          },
          {
            "name": "sponsor",
            "docs": [
              "The purse that staked it. With none it is the server's: points that are made if they are won."
            ],
            "type": {
              "option": "pubkey"
            }
          }
        ]
      }
    },
    {
      "name": "profile",
      "docs": [
        "A dice player's record."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "wallet",
            "type": "pubkey"
          },
          {
            "name": "games",
            "type": "u64"
          },
          {
            "name": "wins",
            "type": "u64"
          },
          {
            "name": "wagered",
            "type": "u64"
          },
          {
            "name": "net",
            "type": "i64"
          },
          {
            "name": "tablesOpened",
            "docs": [
              "Numbers the next table that this wallet opens."
            ],
            "type": "u64"
          },
          {
            "name": "lastTable",
            "docs": [
              "The table it last opened or joined, which may have closed since."
            ],
            "type": {
              "option": "pubkey"
            }
          }
        ]
      }
    },
    {
      "name": "purse",
      "docs": [
        "One holder's balance of one asset. Never closed, so its counters never restart.",
        "With version 3, these fields are followed by a u64: the points that its member owes."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "balance",
            "type": "u64"
          },
          {
            "name": "inPlay",
            "docs": [
              "Staked in games that have not paid yet."
            ],
            "type": "u64"
          },
          {
            "name": "matchesHosted",
            "docs": [
              "Numbers the next match that this purse hosts."
            ],
            "type": "u32"
          },
          {
            "name": "betsUndone",
            "docs": [
              "Counts its undone bets, so that the instruction which made one can't apply again."
            ],
            "type": "u16"
          },
          {
            "name": "hasOtherStakes",
            "docs": [
              "Whether it may have stakes in play that its allowance did not pay for: those from before it was set, and those",
              "that the wallet signed. No payout refills the allowance until nothing is in play."
            ],
            "type": "bool"
          },
          {
            "name": "unused",
            "type": "u8"
          },
          {
            "name": "alias",
            "docs": [
              "Whom the relayer may stake for: the member, or the user that the wallet last allowed."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "custody",
            "docs": [
              "None for points."
            ],
            "type": {
              "option": {
                "defined": {
                  "name": "custody"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "question",
      "docs": [
        "A prediction. Its stakes stay in the asset's vault. Versions 1 and 2 are laid out as `QuestionV1`."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "rentPayer",
            "type": "pubkey"
          },
          {
            "name": "server",
            "docs": [
              "The alias of the server that numbers it."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "terms",
            "type": {
              "defined": {
                "name": "questionTerms"
              }
            }
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "bets",
            "type": "u32"
          },
          {
            "name": "betsPaid",
            "type": "u32"
          },
          {
            "name": "winnersPaid",
            "docs": [
              "The stakes already paid on each side: the running totals of the split."
            ],
            "type": "u64"
          },
          {
            "name": "losersPaid",
            "type": "u64"
          },
          {
            "name": "phase",
            "type": {
              "defined": {
                "name": "questionPhase"
              }
            }
          },
          {
            "name": "pools",
            "docs": [
              "The total staked on each answer."
            ],
            "type": {
              "vec": "u64"
            }
          },
          {
            "name": "payout",
            "type": {
              "defined": {
                "name": "payout"
              }
            }
          },
          {
            "name": "changes",
            "docs": [
              "Whether a bet can be undone for as long as betting is open."
            ],
            "type": "bool"
          },
          {
            "name": "hold",
            "docs": [
              "The fewest seconds between a ruling and its payout."
            ],
            "type": "u32"
          },
          {
            "name": "edits",
            "docs": [
              "How many edits and rulings it has had."
            ],
            "type": "u16"
          },
          {
            "name": "rulings",
            "type": "u16"
          },
          {
            "name": "prize",
            "type": {
              "option": {
                "defined": {
                  "name": "prize"
                }
              }
            }
          },
          {
            "name": "judge",
            "docs": [
              "On a signed question, the only key that can rule once there is a bet. It never changes."
            ],
            "type": {
              "option": "pubkey"
            }
          }
        ]
      }
    },
    {
      "name": "questionCorrected",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "asset",
            "docs": [
              "The server's points."
            ],
            "type": "pubkey"
          },
          {
            "name": "correction",
            "type": {
              "defined": {
                "name": "correction"
              }
            }
          },
          {
            "name": "bets",
            "docs": [
              "In the order of the correction's bets, and then its sponsor."
            ],
            "type": {
              "vec": {
                "defined": {
                  "name": "correctedBet"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "questionDecided",
      "docs": [
        "Only in past transactions. `QuestionSettled` has taken its place."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "question",
            "type": {
              "defined": {
                "name": "questionV1"
              }
            }
          },
          {
            "name": "decidedAt",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "questionOptions",
      "docs": [
        "What a new question has besides its terms."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "payout",
            "type": {
              "defined": {
                "name": "payout"
              }
            }
          },
          {
            "name": "changes",
            "type": "bool"
          },
          {
            "name": "signed",
            "docs": [
              "These two are for tokens only."
            ],
            "type": "bool"
          },
          {
            "name": "hold",
            "type": "u32"
          },
          {
            "name": "prize",
            "docs": [
              "Zero for none."
            ],
            "type": "u64"
          },
          {
            "name": "sponsorAlias",
            "docs": [
              "The alias that stakes it, if a purse does."
            ],
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          }
        ]
      }
    },
    {
      "name": "questionPaid",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "question",
            "docs": [
              "As it was before this batch."
            ],
            "type": {
              "defined": {
                "name": "question"
              }
            }
          },
          {
            "name": "bets",
            "type": {
              "vec": {
                "defined": {
                  "name": "paidBet"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "questionPhase",
      "docs": [
        "In `right`, bit `n` is set if the answer at position `n` is right."
      ],
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "open"
          },
          {
            "name": "closed"
          },
          {
            "name": "resolved",
            "fields": [
              {
                "name": "right",
                "type": "u64"
              }
            ]
          },
          {
            "name": "refunded"
          },
          {
            "name": "awaitingJudge"
          },
          {
            "name": "held",
            "fields": [
              {
                "name": "right",
                "type": "u64"
              },
              {
                "name": "ruledAt",
                "type": "i64"
              },
              {
                "name": "payableAt",
                "type": "i64"
              }
            ]
          }
        ]
      }
    },
    {
      "name": "questionPhaseV1",
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "open"
          },
          {
            "name": "closed"
          },
          {
            "name": "resolved",
            "fields": [
              {
                "name": "outcome",
                "type": "u8"
              }
            ]
          },
          {
            "name": "refunded"
          }
        ]
      }
    },
    {
      "name": "questionSettled",
      "docs": [
        "A question was resolved or refunded; its phase says which."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "question",
            "type": {
              "defined": {
                "name": "question"
              }
            }
          },
          {
            "name": "ruledAt",
            "docs": [
              "When its ruling was given. None for a refund without one."
            ],
            "type": {
              "option": "i64"
            }
          },
          {
            "name": "decidedAt",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "questionTerms",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "number",
            "type": "u32"
          },
          {
            "name": "textHash",
            "docs": [
              "A salted hash of the text and the answers."
            ],
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "answers",
            "type": "u8"
          },
          {
            "name": "minBet",
            "docs": [
              "Bounds on each user's total."
            ],
            "type": "u64"
          },
          {
            "name": "maxBet",
            "type": "u64"
          },
          {
            "name": "closesAt",
            "docs": [
              "Bets are in time before this second."
            ],
            "type": "i64"
          },
          {
            "name": "deadline",
            "docs": [
              "From this second a question with no ruling can only be refunded, by anyone."
            ],
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "questionV1",
      "docs": [
        "A `Question` whose version is 1, which pays by the capped rule, or 2, which pays by the pool rule."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "asset",
            "type": "pubkey"
          },
          {
            "name": "rentPayer",
            "type": "pubkey"
          },
          {
            "name": "server",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "terms",
            "type": {
              "defined": {
                "name": "questionTerms"
              }
            }
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "bets",
            "type": "u32"
          },
          {
            "name": "betsPaid",
            "type": "u32"
          },
          {
            "name": "winnersPaid",
            "type": "u64"
          },
          {
            "name": "losersPaid",
            "type": "u64"
          },
          {
            "name": "phase",
            "type": {
              "defined": {
                "name": "questionPhaseV1"
              }
            }
          },
          {
            "name": "pools",
            "type": {
              "vec": "u64"
            }
          }
        ]
      }
    },
    {
      "name": "referral",
      "docs": [
        "A dice player's place in the referral tree. It holds their unclaimed rewards."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "wallet",
            "type": "pubkey"
          },
          {
            "name": "invitees",
            "type": "u32"
          },
          {
            "name": "rewards",
            "docs": [
              "Lamports to claim."
            ],
            "type": "u64"
          },
          {
            "name": "referrer",
            "type": {
              "option": "pubkey"
            }
          }
        ]
      }
    },
    {
      "name": "ruling",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "textHash",
            "docs": [
              "The question's wording, and how many rulings it has had."
            ],
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "rulings",
            "type": "u16"
          },
          {
            "name": "right",
            "docs": [
              "Bit `n` is set if the answer at position `n` is right. With none, every bet is refunded."
            ],
            "type": "u64"
          },
          {
            "name": "hold",
            "docs": [
              "In seconds. The relayer may ask for a longer hold than the question's own; a judge's wallet may not."
            ],
            "type": "u32"
          }
        ]
      }
    },
    {
      "name": "schedule",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "closesAt",
            "type": "i64"
          },
          {
            "name": "deadline",
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "seen",
      "docs": [
        "What a wallet saw when it signed a bet."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "textHash",
            "docs": [
              "The question's."
            ],
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "edits",
            "type": "u16"
          },
          {
            "name": "judge",
            "type": {
              "option": "pubkey"
            }
          },
          {
            "name": "revision",
            "docs": [
              "The purse's."
            ],
            "type": "u32"
          },
          {
            "name": "expiresAt",
            "docs": [
              "The bet is in time before this second, so that neither signer's consent can be kept for later."
            ],
            "type": "i64"
          }
        ]
      }
    },
    {
      "name": "session",
      "docs": [
        "Lets a key on a player's device move for them at one table, from a budget that this account holds."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "wallet",
            "docs": [
              "The player. It paid the budget and the rent, and gets back what is left."
            ],
            "type": "pubkey"
          },
          {
            "name": "table",
            "type": "pubkey"
          },
          {
            "name": "key",
            "type": "pubkey"
          },
          {
            "name": "budget",
            "docs": [
              "The lamports left for moves."
            ],
            "type": "u64"
          },
          {
            "name": "funded",
            "docs": [
              "All that the wallet has put into the budget. Adding to it names this, and so cannot repeat."
            ],
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "table",
      "docs": [
        "A game of Liar's Dice. It holds the pot; player 1 paid its rent."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "version",
            "type": "u8"
          },
          {
            "name": "phase",
            "type": {
              "defined": {
                "name": "tablePhase"
              }
            }
          },
          {
            "name": "stake",
            "type": "u64"
          },
          {
            "name": "pot",
            "type": "u64"
          },
          {
            "name": "fee",
            "type": {
              "defined": {
                "name": "feeTerms"
              }
            }
          },
          {
            "name": "createdAt",
            "type": "i64"
          },
          {
            "name": "deadline",
            "docs": [
              "A move is in time before this second. Once the game is decided, it is when that happened."
            ],
            "type": "i64"
          },
          {
            "name": "seats",
            "docs": [
              "Player 1, then player 2, whose seat is all zeros while the table is open."
            ],
            "type": {
              "array": [
                {
                  "defined": {
                    "name": "tableSeat"
                  }
                },
                2
              ]
            }
          },
          {
            "name": "invited",
            "docs": [
              "The only wallet that may join."
            ],
            "type": {
              "option": "pubkey"
            }
          },
          {
            "name": "bids",
            "type": {
              "vec": {
                "defined": {
                  "name": "bid"
                }
              }
            }
          }
        ]
      }
    },
    {
      "name": "tableCollected",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "table",
            "type": {
              "defined": {
                "name": "table"
              }
            }
          },
          {
            "name": "collectedAt",
            "type": "i64"
          },
          {
            "name": "winner",
            "docs": [
              "1 or 2."
            ],
            "type": "u8"
          },
          {
            "name": "hands",
            "docs": [
              "None after a timeout."
            ],
            "type": {
              "option": {
                "array": [
                  {
                    "array": [
                      "u8",
                      5
                    ]
                  },
                  2
                ]
              }
            }
          },
          {
            "name": "payout",
            "type": "u64"
          },
          {
            "name": "houseFee",
            "docs": [
              "The House's part of the fee."
            ],
            "type": "u64"
          },
          {
            "name": "referrer",
            "type": {
              "option": "pubkey"
            }
          },
          {
            "name": "reward",
            "docs": [
              "The referrer's part of the fee."
            ],
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "tableLeft",
      "docs": [
        "A table that nobody joined was refunded."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "address",
            "type": "pubkey"
          },
          {
            "name": "table",
            "type": {
              "defined": {
                "name": "table"
              }
            }
          }
        ]
      }
    },
    {
      "name": "tablePhase",
      "type": {
        "kind": "enum",
        "variants": [
          {
            "name": "open"
          },
          {
            "name": "cutting"
          },
          {
            "name": "bidding"
          },
          {
            "name": "revealing"
          },
          {
            "name": "shown"
          }
        ]
      }
    },
    {
      "name": "tableSeat",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "wallet",
            "type": "pubkey"
          },
          {
            "name": "commitment",
            "type": {
              "array": [
                "u8",
                32
              ]
            }
          },
          {
            "name": "cut",
            "type": {
              "option": {
                "array": [
                  "u8",
                  32
                ]
              }
            }
          },
          {
            "name": "secret",
            "type": {
              "option": {
                "array": [
                  "u8",
                  32
                ]
              }
            }
          }
        ]
      }
    },
    {
      "name": "ticket",
      "docs": [
        "Names one change: a lane of the server's Counters, and the count that it expects there."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "lane",
            "type": "u8"
          },
          {
            "name": "count",
            "type": "u32"
          }
        ]
      }
    },
    {
      "name": "wager",
      "docs": [
        "What is added to a bet."
      ],
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "alias",
            "type": {
              "array": [
                "u8",
                16
              ]
            }
          },
          {
            "name": "outcome",
            "type": "u8"
          },
          {
            "name": "earlier",
            "docs": [
              "The bet's total so far."
            ],
            "type": "u64"
          },
          {
            "name": "amount",
            "type": "u64"
          }
        ]
      }
    },
    {
      "name": "wrongBet",
      "type": {
        "kind": "struct",
        "fields": [
          {
            "name": "outcome",
            "type": "u8"
          },
          {
            "name": "stake",
            "type": "u64"
          },
          {
            "name": "held",
            "docs": [
              "What it has been paid so far."
            ],
            "type": "u64"
          },
          {
            "name": "spendable",
            "docs": [
              "The most that may be taken back. What the bettor's balance lacks of that becomes a debt."
            ],
            "type": "u64"
          }
        ]
      }
    }
  ],
  "constants": [
    {
      "name": "diceInHand",
      "docs": [
        "How many dice each player has."
      ],
      "type": "u8",
      "value": "5"
    },
    {
      "name": "diceMaxQuantity",
      "docs": [
        "The most dice that a bid can name."
      ],
      "type": "u8",
      "value": "10"
    },
    {
      "name": "diceMoveSeconds",
      "docs": [
        "How long a player has for each move."
      ],
      "type": "i64",
      "value": "120"
    },
    {
      "name": "diceOpenSeconds",
      "docs": [
        "How long a new table can be joined."
      ],
      "type": "i64",
      "value": "600"
    },
    {
      "name": "diceStakes",
      "docs": [
        "The stakes that a table can have, in lamports."
      ],
      "type": {
        "array": [
          "u64",
          5
        ]
      },
      "value": "[20000000, 40000000, 80000000, 160000000, 320000000]"
    },
    {
      "name": "interface",
      "docs": [
        "Which set of the relayer's instructions this program has. It rises whenever one of them changes."
      ],
      "type": "u16",
      "value": "4"
    }
  ]
};

//! The rule sets that have names. Each is one common reading of its game.

use super::{BlockWinner, BlockedTie, Opening, RuleFields, Rules, Scoring};

/// Each entry is a constant, its name, the rules that it starts from and the fields that differ.
macro_rules! presets {
    ($($(#[$about:meta])* $constant:ident $name:literal = $base:path { $($field:ident: $value:expr),* };)+) => {
        impl Rules {
            $($(#[$about])* pub const $constant: Self = Self(RuleFields { $($field: $value,)* ..$base.0 });)+

            /// The presets and their names.
            pub const PRESETS: &[(&str, Self)] = &[$(($name, Self::$constant)),+];
        }
    };
}

const BASE: Rules = Rules(RuleFields::BASE);

presets! {
    /// The course assignment: four seats, each alone, with tapicú and the free pass.
    DUEL "duel" = Self::PARTNERS {
        partners: false,
        rotate_lead: false,
        blocked_tie: BlockedTie::All,
        target: None,
        two_doubles: true,
        free_pass: true
    };
    /// Two pairs, to 100.
    PARTNERS "partners" = BASE {};
    /// Two seats, and the tiles that are not dealt stay out of play.
    BLOCK "block" = Self::PARTNERS {
        players: 2,
        partners: false,
        rotate_lead: false,
        scoring: Scoring::Net
    };
    /// As [`Self::BLOCK`], but a seat that cannot play draws.
    DRAW "draw" = Self::BLOCK { draw: true };
    /// Two pairs with a double-nine set, to 150.
    CUBAN "cuban" = Self::PARTNERS {
        max_pips: 9,
        hand_size: 10,
        opening: Opening::Lot,
        target: Some(150)
    };
    /// Two pairs, who score every pip left, to 300.
    SPANISH "spanish" = Self::PARTNERS { opening: Opening::Lot, scoring: Scoring::All, target: Some(300) };
    /// Two pairs, with bonuses of 25 for a capicúa and for making others pass, to 200.
    DOMINICAN "dominican" = Self::PARTNERS {
        winner_leads: true,
        block_winner: BlockWinner::Blocker,
        scoring: Scoring::All,
        capicua: 25,
        all_pass: 25,
        first_pass: 25,
        target: Some(200)
    };
    /// Two pairs, with bonuses for the first four hands, a capicúa and a chuchazo, to 500.
    PUERTO_RICAN "puerto-rican" = Self::PARTNERS {
        winner_leads: true,
        scoring: Scoring::All,
        capicua: 100,
        chuchazo: 100,
        hand_bonuses: [100, 75, 50, 25],
        target: Some(500)
    };
    /// As [`Self::CUBAN`], but the winner leads and a block goes to the lightest seat, to 100.
    HAVANA "havana" = Self::CUBAN { winner_leads: true, block_winner: BlockWinner::Seat, target: Some(100) };
    /// Six love: two pairs, until one has 6 points and the other has none.
    JAMAICAN "jamaican" = Self::PARTNERS {
        winner_leads: true,
        block_winner: BlockWinner::Seat,
        scoring: Scoring::Hands,
        key_tile: 1,
        tie_carries: true,
        love: true,
        target: Some(6)
    };
    /// Two pairs with six tiles each. A win is worth 1 to 4, by how it goes out, to 6.
    BRAZILIAN "brazilian" = Self::PARTNERS {
        hand_size: 6,
        winner_leads: true,
        scoring: Scoring::Hands,
        double_out: 1,
        capicua: 2,
        cruzada: 2,
        tie_carries: true,
        target: Some(6)
    };
}

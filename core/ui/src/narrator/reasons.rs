//! Why a move is good or bad, in words.

use super::figures::capitalised;
use crate::Language;
use crate::say;
use crate::texts::unworded;
use sobremesa::dominoes::Move;
use sobremesa::host::Role;
use sobremesa::host::{Reason, ReasonKind};

impl Language {
    /// "the 5", "the blank".
    pub fn end(self, number: u8) -> String {
        say!(self, end, number)
    }

    /// A move as players call it: with the number that it goes on, if its tile fits both `ends`.
    pub fn called(self, choice: Move, ends: Option<[u8; 2]>) -> String {
        match (choice, choice.chosen_end(ends)) {
            (Move::Place(tile, _), Some(number)) => {
                say!(self, tile_on, tile, number = self.end(number))
            }
            (Move::Place(tile, _), None) => tile.to_string(),
            (Move::TwoDoubles(_), _) => choice.to_string(),
            (Move::Pass, _) => say!(self, a_pass),
            (Move::Draw, _) => say!(self, a_draw),
            other => unworded(other),
        }
    }

    pub(super) fn suits(self, numbers: &[u8]) -> String {
        self.list(numbers.iter().map(|&number| say!(self, suit, number)))
    }

    pub(super) fn has_failed_on(self, numbers: &[u8], is_drawing: bool) -> String {
        let suits = self.suits(numbers);
        if is_drawing { say!(self, has_drawn_on, suits) } else { say!(self, has_passed_on, suits) }
    }

    fn in_tenths(self, chance: f64) -> String {
        match libm::round(10.0 * chance) as u8 {
            0 => say!(self, in_hardly_any_deal),
            1 => say!(self, in_one_deal),
            10.. => say!(self, in_nearly_every_deal),
            tenths => say!(self, in_some_deals, tenths),
        }
    }

    /// What the move does, without its subject.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn effect(self, reason: &Reason) -> String {
        use ReasonKind::*;
        let (wording, numbers) = (reason.wording, &reason.numbers);
        let (role, suits) =
            (<&str>::from(wording.role.unwrap_or(Role::OnlyRival)), self.suits(numbers));
        let end = self.end(numbers.first().copied().unwrap_or(0));
        let tile = reason.tile.map(|tile| tile.to_string()).unwrap_or_default();
        let other = reason.other.map(|it| self.called(it, wording.ends)).unwrap_or_default();
        let (count, out_of) = (reason.count.unwrap_or(0), reason.out_of.unwrap_or(0));
        let odds = self.in_tenths(reason.chance.unwrap_or(0.0));
        let must = if wording.is_drawing { say!(self, to_draw) } else { say!(self, to_pass) };
        let has_failed = self.has_failed_on(numbers, wording.is_drawing);
        match reason.kind {
            OnlyMove => say!(self, only_move),
            Equal => say!(self, equal_to, other),
            Unexplained => say!(self, unexplained, other),
            GoesOut => say!(self, goes_out),
            TwoTiles => say!(self, two_tiles),
            Blocks => say!(self, blocks, odds),
            LikelyBlock => say!(self, likely_block, odds),
            AllPass => say!(self, makes_all_pass, suits),
            ForcesPass if wording.pass_is_free => {
                say!(self, unless_bluffing, claim = say!(self, forces_pass, role, must, has_failed))
            }
            ForcesPass => say!(self, forces_pass, role, must, has_failed),
            LikelyPass => say!(self, likely_pass, role, must, odds),
            StopsGoingOut => say!(self, stops_going_out, role, odds),
            LeavesRivalVoid | LeavesPartnerVoid => {
                say!(self, leaves_void, number = end, role, has_failed)
            }
            CoversPartnerVoid | CoversRivalVoid => {
                say!(self, covers_void, number = end, role, has_failed)
            }
            LeavesPartnerSuit => say!(self, leaves_partners_suit, suits),
            CoversRivalSuit => say!(self, covers_suit, number = end, role),
            OwnSuit => say!(self, own_suit, suits, held = count, left = out_of),
            Squares => say!(self, squares_to, suits, held = count, left = out_of),
            KeepsLastOfSuit => say!(self, keeps_last_of_suit, number = end, tile, suits),
            KeepsOnlyOfSuit => say!(self, keeps_only_of_suit, tile, suits),
            SavesDouble => say!(self, saves_double, tile, others = say!(self, tiles, count)),
            ShedsDouble => say!(self, sheds_double, tile),
            OpensForDouble => say!(self, opens_for_double, number = end, tile),
            KillsDouble => say!(self, kills_double, tile, odds),
            SetsUpCapicua => say!(self, sets_up_capicua, tile),
            SetsUpChuchazo => say!(self, sets_up_chuchazo),
            ShedsPips => say!(self, sheds_pips, count, other),
            FewFit => say!(self, few_fit, few = count, many = out_of, other),
            ForTheScore => say!(self, for_the_score, points = say!(self, points, count), other),
            WastesTurn => say!(self, wastes_turn),
            BadBlock => say!(self, bad_block, odds),
            LetsPlay => say!(self, lets_play, role, odds),
            LetsGoOut => say!(self, lets_go_out, role, odds),
            CoversPartnerSuit => say!(self, covers_partners_suit, number = end),
            LeavesRivalSuit => say!(self, leaves_suit, suits, role),
            CoversOwnSuit => say!(self, covers_own_suit, number = end, held = count, left = out_of),
            OpensWeakSuit => say!(self, opens_weak_suit, suits, hidden = count),
            SpendsLastOfSuit => say!(self, spends_last_of_suit, tile, suits),
            SpendsOnlyOfSuit => say!(self, spends_only_of_suit, suits),
            KeepsDouble => say!(self, keeps_double, tile),
            KillsOwnDouble => say!(self, kills_own_double, tile),
            other => unworded(other),
        }
    }

    /// A reason as a clause: "it leaves your partner's fives open".
    pub fn reason(self, reason: &Reason) -> String {
        match reason.other.filter(|_| reason.is_drawback) {
            Some(other) => say!(
                self,
                reason_against,
                other = self.called(other, reason.wording.ends),
                does = self.effect(reason)
            ),
            None => say!(self, reason_for, does = self.effect(reason)),
        }
    }

    /// Each reason as a sentence.
    pub fn sentences<'a>(self, reasons: impl IntoIterator<Item = &'a Reason>) -> Vec<String> {
        reasons.into_iter().map(|it| format!("{}.", capitalised(&self.reason(it)))).collect()
    }
}

//! Why a move is good or bad, in words.

use sobremesa::dominoes::Move;
use sobremesa::host::{Reason, ReasonKind, Role};

use super::figures::{capitalised, percent};
use super::names::Narrator;
use crate::texts::unworded;
use crate::{Language, say};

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

    /// The same in the middle of a sentence, where a language may give a tile an article.
    pub fn mentioned(self, choice: Move, ends: Option<[u8; 2]>) -> String {
        let called = self.called(choice, ends);
        if choice.tiles().is_empty() { called } else { say!(self, the_tile, tile = called) }
    }

    pub(crate) fn suits(self, numbers: &[u8]) -> String {
        self.list(numbers.iter().map(|&number| say!(self, suit, number)))
    }

    pub(super) fn has_failed_on(self, numbers: &[u8], is_drawing: bool) -> String {
        let suits = self.suits(numbers);
        if is_drawing { say!(self, has_drawn_on, suits) } else { say!(self, has_passed_on, suits) }
    }

    fn in_tenths(self, chance: f64) -> String {
        say!(self, in_tenths, tenths = libm::round(10.0 * chance) as u8)
    }

    /// In tenths, unless those would hide or stretch a small gap.
    fn against(self, chance: f64, other: &str, other_chance: f64) -> String {
        let [odds, other_odds] = match (chance - other_chance).abs() >= 0.1 {
            true => [chance, other_chance].map(|it| self.in_tenths(it)),
            false => [say!(self, of_the_time, percent = percent(chance)), percent(other_chance)],
        };
        say!(self, against_other, odds, other, other_odds)
    }
}

impl Narrator {
    /// What the move does, without its subject.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn effect(&self, reason: &Reason) -> String {
        use ReasonKind::*;
        let (words, wording, numbers) = (self.words, &reason.wording, &reason.numbers);
        let name = reason.seat.map_or("", |seat| self.name(seat));
        let role = wording.role.unwrap_or(Role::OnlyRival);
        let named = if role == Role::Partner { "named_partner" } else { "named" };
        let role = if name.is_empty() { role.into() } else { named };
        let (suits, end) = (words.suits(numbers), words.end(numbers.first().copied().unwrap_or(0)));
        let tile = reason.tile.map(|tile| tile.to_string()).unwrap_or_default();
        let other = reason.other.map(|it| words.mentioned(it, wording.ends)).unwrap_or_default();
        let (count, out_of) = (reason.count.unwrap_or(0), reason.out_of.unwrap_or(0));
        let (chance, tiles) = (reason.chance.unwrap_or(0.0), say!(words, tiles, count));
        let (odds, odds_against) = (words.in_tenths(chance), words.in_tenths(1.0 - chance));
        let odds = reason.other_chance().map_or(odds, |it| words.against(chance, &other, it));
        let must = if wording.is_drawing { say!(words, to_draw) } else { say!(words, to_pass) };
        let has_failed = words.has_failed_on(numbers, wording.is_drawing);
        match reason.kind {
            OnlyMove => say!(words, only_move),
            Equal => say!(words, equal_to, other),
            Unexplained => say!(words, unexplained, other),
            GoesOut => say!(words, goes_out),
            TwoTiles => say!(words, two_tiles),
            Blocks => say!(words, blocks, odds),
            LikelyBlock => say!(words, likely_block, odds),
            RunsOut => say!(words, runs_out),
            ForcesBlock => say!(words, forces_block, tile, odds),
            AllPass => say!(words, makes_all_pass, suits),
            ForcesPass => {
                let claim = say!(words, forces_pass, role, name, must, has_failed);
                if wording.pass_is_free { say!(words, unless_bluffing, claim) } else { claim }
            }
            LikelyPass => say!(words, likely_pass, role, name, must, odds),
            StopsGoingOut => say!(words, stops_going_out, role, name, odds),
            LeavesRivalVoid | LeavesPartnerVoid => {
                say!(words, leaves_void, number = end, role, name, has_failed)
            }
            CoversPartnerVoid | CoversRivalVoid => {
                say!(words, covers_void, number = end, role, name, has_failed)
            }
            LeavesPartnerSuit | LeavesRivalSuit => say!(words, leaves_suit, suits, role, name),
            CoversRivalSuit | CoversPartnerSuit => {
                say!(words, covers_suit, number = end, role, name)
            }
            OwnSuit => say!(words, own_suit, suits, held = count, left = out_of),
            Squares => say!(words, squares_to, suits, held = count, left = out_of),
            KeepsLastOfSuit => say!(words, keeps_last_of_suit, number = end, tile, suits),
            KeepsOnlyOfSuit => say!(words, keeps_only_of_suit, tile, suits),
            KeepsBothEnds => say!(words, keeps_both_ends),
            SavesDouble => say!(words, saves_double, others = tiles),
            ShedsDouble => say!(words, sheds_double),
            OpensForDouble => say!(words, opens_for_double, number = end, tile),
            KillsDouble => say!(words, kills_double, tile, odds),
            SetsUpCapicua => say!(words, sets_up_capicua),
            SetsUpChuchazo => say!(words, sets_up_chuchazo),
            SetsUpDoubleOut => say!(words, sets_up_double_out, tile),
            SetsUpCruzada => say!(words, sets_up_cruzada, tile),
            ShedsPips => say!(words, sheds_pips, count, other),
            FewFit => say!(words, few_fit, few = count, many = out_of, other),
            ForTheScore if count == 0 => say!(words, for_a_little_more, other),
            ForTheScore => say!(words, for_the_score, points = say!(words, points, count), other),
            KeepsAReply => say!(words, keeps_a_reply, odds),
            KeepsGoing => say!(words, keeps_going, odds),
            SqueezesRival => say!(words, squeezes_rival, role, name, must, odds),
            SticksRival | SticksPartner => say!(words, sticks_player, role, name, must, odds),
            KeepsPartnerGoing => say!(words, keeps_player_going, role, name, odds),
            EndsLighter => say!(words, ends_lighter, count, other),
            MakesRivalDraw => say!(words, makes_rival_draw, role, name, tiles, other),
            HeadsForBlock => say!(words, heads_for_block, odds),
            WastesTurn => say!(words, wastes_turn),
            BadBlock if wording.more.is_certain => {
                say!(words, certain_bad_block, odds = odds_against)
            }
            BadBlock => say!(words, bad_block, odds = odds_against),
            LetsPlay => say!(words, lets_play, role, name, odds),
            LetsGoOut => say!(words, lets_go_out, role, name, odds),
            CoversOwnSuit => {
                say!(words, covers_own_suit, number = end, held = count, left = out_of)
            }
            OpensWeakSuit => say!(words, opens_weak_suit, suits, hidden = count),
            SpendsLastOfSuit => say!(words, spends_last_of_suit, suits),
            SpendsOnlyOfSuit => say!(words, spends_only_of_suit, suits),
            KeepsDouble => say!(words, keeps_double, tile),
            KillsOwnDouble => say!(words, kills_own_double, tile),
            KeepsNoEnd => say!(words, keeps_no_end),
            MayBeStuck => say!(words, may_be_stuck, must, odds),
            GetsStuck => say!(words, gets_stuck, must, odds),
            StrandsTile => say!(words, strands_tile, tile, odds),
            HeadsForBadBlock => say!(words, heads_for_bad_block, odds),
            Misses => {
                let does = reason.missed().map(|merit| self.effect(merit));
                say!(words, misses, does = does.unwrap_or_default())
            }
            other => unworded(other),
        }
    }

    /// A reason as a clause: "it leaves fives open, which your partner has been playing".
    pub fn reason(&self, reason: &Reason) -> String {
        let (words, does) = (self.words, self.effect(reason));
        match reason.other.filter(|_| reason.is_drawback) {
            Some(other) => {
                say!(
                    words,
                    reason_against,
                    other = words.mentioned(other, reason.wording.ends),
                    does
                )
            }
            None => say!(words, reason_for, does),
        }
    }

    /// Each reason as a sentence.
    pub fn sentences<'a>(&self, reasons: impl IntoIterator<Item = &'a Reason>) -> Vec<String> {
        reasons.into_iter().map(|it| format!("{}.", capitalised(&self.reason(it)))).collect()
    }
}

//! Why a move is good or bad, in words.

use crate::Language;
use crate::language::unworded;
use sobremesa::dominoes::Move;
use sobremesa::host::Role;
use sobremesa::host::{Reason, ReasonKind};

impl Language {
    /// "the 5", "the blank".
    pub fn end(self, number: u8) -> String {
        if number == 0 { self.the_number(self.blank()) } else { self.the_number(number) }
    }

    /// A move as players call it: with the number that it goes on, if its tile fits both `ends`.
    pub fn called(self, choice: Move, ends: Option<[u8; 2]>) -> String {
        match (choice, choice.chosen_end(ends)) {
            (Move::Place(tile, _), Some(number)) => self.tile_on(tile, self.end(number)),
            (Move::Place(tile, _), None) => tile.to_string(),
            (Move::TwoDoubles(_), _) => choice.to_string(),
            (Move::Pass, _) => self.a_pass(),
            (Move::Draw, _) => self.a_draw(),
            other => unworded(other),
        }
    }

    pub(super) fn suits(self, numbers: &[u8]) -> String {
        self.list(numbers.iter().map(|&number| self.suit(number)))
    }

    pub(super) fn has_failed_on(self, numbers: &[u8], is_drawing: bool) -> String {
        let suits = self.suits(numbers);
        if is_drawing { self.has_drawn_on(suits) } else { self.has_passed_on(suits) }
    }

    fn in_tenths(self, chance: f64) -> String {
        match libm::round(10.0 * chance) as u8 {
            0 => self.in_hardly_any_deal(),
            1 => self.in_one_deal(),
            10.. => self.in_nearly_every_deal(),
            tenths => self.in_some_deals(tenths),
        }
    }

    fn role(self, role: Option<Role>) -> String {
        match role {
            Some(Role::OnlyRival) | None => self.only_rival(),
            Some(Role::Next) => self.next_player(),
            Some(Role::Partner) => self.your_partner(),
            Some(Role::Opposite) => self.player_opposite(),
            Some(Role::Previous) => self.previous_player(),
        }
    }

    /// What the move does, without its subject.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn effect(self, reason: &Reason) -> String {
        use ReasonKind::*;
        let (wording, numbers) = (reason.wording, &reason.numbers);
        let (who, suits) = (self.role(wording.role), self.suits(numbers));
        let end = self.end(numbers.first().copied().unwrap_or(0));
        let tile = reason.tile.map(|tile| tile.to_string()).unwrap_or_default();
        let other = reason.other.map(|it| self.called(it, wording.ends)).unwrap_or_default();
        let (count, out_of) = (reason.count.unwrap_or(0), reason.out_of.unwrap_or(0));
        let odds = self.in_tenths(reason.chance.unwrap_or(0.0));
        let must = if wording.is_drawing { self.to_draw() } else { self.to_pass() };
        let has_failed = self.has_failed_on(numbers, wording.is_drawing);
        match reason.kind {
            OnlyMove => self.only_move(),
            Equal => self.equal_to(other),
            Unexplained => self.unexplained(other),
            GoesOut => self.goes_out(),
            TwoTiles => self.two_tiles(),
            Blocks => self.blocks(odds),
            LikelyBlock => self.likely_block(odds),
            AllPass => self.makes_all_pass(suits),
            ForcesPass if wording.pass_is_free => {
                self.unless_bluffing(self.forces_pass(who, must, has_failed))
            }
            ForcesPass => self.forces_pass(who, must, has_failed),
            LikelyPass => self.likely_pass(who, must, odds),
            StopsGoingOut => self.stops_going_out(who, odds),
            LeavesRivalVoid | LeavesPartnerVoid => self.leaves_void(end, who, has_failed),
            CoversPartnerVoid | CoversRivalVoid => self.covers_void(end, who, has_failed),
            LeavesPartnerSuit => self.leaves_partners_suit(suits),
            CoversRivalSuit => self.covers_suit(end, who),
            OwnSuit => self.own_suit(suits, count, out_of),
            Squares => self.squares_to(suits, count, out_of),
            KeepsLastOfSuit => self.keeps_last_of_suit(end, tile, suits),
            KeepsOnlyOfSuit => self.keeps_only_of_suit(tile, suits),
            SavesDouble => self.saves_double(tile, self.tiles(count)),
            ShedsDouble => self.sheds_double(tile),
            OpensForDouble => self.opens_for_double(end, tile),
            KillsDouble => self.kills_double(tile, odds),
            SetsUpCapicua => self.sets_up_capicua(tile),
            SetsUpChuchazo => self.sets_up_chuchazo(),
            ShedsPips => self.sheds_pips(count, other),
            FewFit => self.few_fit(count, out_of, other),
            ForTheScore => self.for_the_score(self.points(count), other),
            WastesTurn => self.wastes_turn(),
            BadBlock => self.bad_block(odds),
            LetsPlay => self.lets_play(who, odds),
            LetsGoOut => self.lets_go_out(who, odds),
            CoversPartnerSuit => self.covers_partners_suit(end),
            LeavesRivalSuit => self.leaves_suit(suits, who),
            CoversOwnSuit => self.covers_own_suit(end, count, out_of),
            OpensWeakSuit => self.opens_weak_suit(suits, count),
            SpendsLastOfSuit => self.spends_last_of_suit(tile, suits),
            SpendsOnlyOfSuit => self.spends_only_of_suit(suits),
            KeepsDouble => self.keeps_double(tile),
            KillsOwnDouble => self.kills_own_double(tile),
            other => unworded(other),
        }
    }

    /// A reason as a clause: "it leaves your partner's fives open".
    pub fn reason(self, reason: &Reason) -> String {
        let clause = match reason.other.filter(|_| reason.is_drawback) {
            Some(other) => self.beats(self.called(other, reason.wording.ends), self.effect(reason)),
            None => self.it(self.effect(reason)),
        };
        match self {
            Self::English => clause,
            Self::Spanish => clause.replace(" a el ", " al ").replace(" de el ", " del "),
        }
    }

    /// Each reason as a sentence.
    pub fn sentences<'a>(self, reasons: impl IntoIterator<Item = &'a Reason>) -> Vec<String> {
        reasons.into_iter().map(|it| format!("{}.", capitalised(&self.reason(it)))).collect()
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

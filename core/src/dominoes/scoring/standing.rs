//! How a hand changes a match: the scores, and who leads next.

use crate::Game as _;
use crate::dominoes::{Game, MAX_PLAYERS, Rules};

/// A match between two hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// By seat.
    pub scores: [i32; MAX_PLAYERS],
    pub hands_played: u32,
    /// What `tie_carries` owes to the next winners.
    pub carried: u32,
}

/// What an ended hand does to a match.
#[derive(Clone, Copy, Debug)]
pub struct Banking {
    pub after: Standing,
    /// Whether `love` returned every score to 0.
    pub is_wiped: bool,
}

impl Standing {
    /// Counts a hand that has ended.
    pub fn bank(self, game: &Game) -> Banking {
        let (rules, winners) = (&game.deal.rules, game.winners());
        let hand_bonus = rules.hand_bonus(self.hands_played);
        let extra = i32::from(hand_bonus).saturating_add_unsigned(self.carried);
        let mut scores = self.scores;
        for (seat, points) in game.points().enumerate() {
            let extra = if winners.contains(seat) { extra } else { 0 };
            scores[seat] = scores[seat].saturating_add(points.into()).saturating_add(extra);
        }
        let is_wiped = rules.love && all_have_scored(&scores, rules);
        let is_carried = rules.tie_carries && winners.is_empty();
        let after = Self {
            scores: if is_wiped { [0; MAX_PLAYERS] } else { scores },
            hands_played: self.hands_played.saturating_add(1),
            carried: if is_carried { self.carried.saturating_add(1) } else { 0 },
        };
        Banking { after, is_wiped }
    }

    /// Whether a match under `rules` could be here, with another hand to play.
    pub fn is_possible(&self, rules: &Rules) -> bool {
        let hands = i64::from(self.hands_played);
        let by_hand = rules.most_prize(rules.tiles()) + rules.most_bonuses(rules.tiles());
        let hand_bonuses = rules.hand_bonuses.iter().take(self.hands_played as usize);
        // A hand that carries a point gives no prize, so the prize's room covers it.
        let most = hands * i64::from(by_hand) + i64::from(hand_bonuses.sum::<u16>());
        let is_possible = |seat: usize| {
            let score = self.scores[seat];
            i64::from(score).abs() <= most
                && rules.target.map_or(hands == 0, |target| score < target.into())
                && rules.side(seat).iter().all(|partner| self.scores[partner] == score)
        };
        (0..rules.seats()).all(is_possible)
            && self.carried <= if rules.tie_carries { self.hands_played } else { 0 }
            && !(rules.love && all_have_scored(&self.scores, rules))
    }
}

impl Rules {
    /// What the winners get from `hand_bonuses`, in the hand after so many others.
    pub(crate) fn hand_bonus(&self, hands_before: u32) -> u16 {
        self.hand_bonuses.get(hands_before as usize).copied().unwrap_or(0)
    }
}

fn all_have_scored(scores: &[i32; MAX_PLAYERS], rules: &Rules) -> bool {
    !scores[..rules.seats()].contains(&0)
}

impl Banking {
    /// The seat that leads any tile after `game`, unless the next hand opens as a first one does.
    pub fn next_opener(&self, game: &Game) -> Option<usize> {
        let (rules, last_opener) = (&game.deal.rules, game.deal.first_to_move());
        if self.is_wiped || rules.love && game.winners().is_empty() {
            None
        } else if rules.winner_leads {
            Some(game.won_by().unwrap_or(last_opener))
        } else {
            rules.rotate_lead.then(|| (last_opener + 1) % rules.seats())
        }
    }
}

//! How each game looks on the console, and how the computer plays it. The person is seat 0.

use sobremesa::dominoes::bots;
use sobremesa::snakes::Event;
use sobremesa::{Game, Save, Stream, dominoes, snakes, sticks};

use crate::terminal::{Screen, show};

pub trait Playable: Game + Save {
    /// Shown once, when play starts or resumes.
    fn introduce(&self, screen: &mut dyn Screen);
    /// Shown before the person moves, and at the end.
    fn show(&self, screen: &mut dyn Screen);
    fn think(&self, rng: &mut Stream) -> Option<Self::Move>;
    /// Tells the move that has just been made.
    fn tell(&self, outcome: Self::Outcome, screen: &mut dyn Screen);
}

impl Playable for sticks::Game {
    fn introduce(&self, screen: &mut dyn Screen) {
        let fate = if self.last_wins() { "wins" } else { "loses" };
        show!(screen, "Take 1 to {} sticks. Whoever takes the last one {fate}.\n", self.max_take());
    }

    fn show(&self, screen: &mut dyn Screen) {
        (0..self.remaining().min(60)).for_each(|_| show!(screen, "|"));
        show!(screen, " {} left\n", self.remaining());
    }

    fn think(&self, _: &mut Stream) -> Option<sticks::Move> {
        sticks::best_move(self)
    }

    fn tell(&self, outcome: sticks::Outcome, screen: &mut dyn Screen) {
        show!(screen, "{}", outcome.played);
    }
}

impl Playable for snakes::Game {
    fn introduce(&self, screen: &mut dyn Screen) {
        let real = if self.rules().dice == 1 { "N (a real die)" } else { "N+N (real dice)" };
        show!(screen, "Moves: roll, roll {real}, pass, advance N. Jumps:");
        for (index, jump) in self.board().jumps().iter().enumerate() {
            show!(screen, "{}{}>{}", if index % 8 == 0 { "\n" } else { "  " }, jump.from, jump.to);
        }
        show!(screen, "\n");
    }

    fn show(&self, screen: &mut dyn Screen) {
        for (number, player) in (1u32..).zip(&self.position().players) {
            let lock = if player.locked { " (locked)" } else { "" };
            show!(screen, "Player {number} is on {}{lock}. ", player.square);
        }
        show!(screen, "The finish is {}.\n", self.board().size());
    }

    fn think(&self, _: &mut Stream) -> Option<snakes::Move> {
        Some(snakes::Move::Roll)
    }

    fn tell(&self, outcome: snakes::Outcome, screen: &mut dyn Screen) {
        let snakes::Outcome { played, event, landed, square, .. } = outcome;
        let how = match event {
            Event::Overshot => "too many, stays on",
            Event::Bounced => "bounces to",
            Event::ThirdSix => "a third six, locked on",
            Event::StillLocked | Event::Passed => "stays on",
            _ => "to",
        };
        show!(screen, "{played}, {how} {landed}");
        if square != landed {
            show!(screen, ", {} to {square}", if square > landed { "ladder" } else { "snake" });
        }
    }
}

impl Playable for dominoes::Game {
    fn introduce(&self, screen: &mut dyn Screen) {
        show!(screen, "Type one of the moves listed. L and R are the ends of the line.\n");
    }

    fn show(&self, screen: &mut dyn Screen) {
        for (index, [left, right]) in self.line().into_iter().enumerate() {
            show!(screen, "{}[{left}|{right}]", if index % 15 == 0 { "\n" } else { "" });
        }
        for ((seat, hand), points) in self.hands().iter().enumerate().zip(self.points()) {
            show!(screen, "\nPlayer {} holds", seat + 1);
            if seat == 0 || self.is_over() {
                hand.sorted().for_each(|tile| show!(screen, " {tile}"));
                show!(screen, " ({} pips)", hand.pips());
            } else {
                show!(screen, " {}", hand.len());
            }
            if points != 0 {
                // Printing a signed type would take 380 bytes more.
                let sign = if points < 0 { "-" } else { "" };
                show!(screen, " and scores {sign}{}", u32::from(points.unsigned_abs()));
            }
        }
        for (index, choice) in self.legal_moves().enumerate() {
            show!(screen, "{}{choice}", if index == 0 { "\nMoves: " } else { ", " });
        }
        show!(screen, "\n");
    }

    // Kept whole so that a debugger can count its instructions.
    #[inline(never)]
    fn think(&self, rng: &mut Stream) -> Option<dominoes::Move> {
        bots::medium(self.view_to_move()?, rng)
    }

    fn tell(&self, outcome: dominoes::Outcome, screen: &mut dyn Screen) {
        show!(screen, "{}", outcome.played);
        for dominoes::Bonus { seat, kind, points, .. } in self.last_bonuses() {
            show!(screen, ", {kind}: {} for player {}", u32::from(points.unsigned_abs()), seat + 1);
        }
    }
}

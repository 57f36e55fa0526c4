//! The console on a simulated UART with real timing. QEMU holds input back until it is read, so
//! it never shows an overrun.

use std::cell::RefCell;
use std::collections::VecDeque;

use sobremesa::{Game as _, Purpose, Save, Stream, dominoes};

use super::{Inbox, Port, Uart};
use crate::{Store, StoreError};

/// Ten bits at 115,200 baud, in nanoseconds.
const BYTE_TIME: u64 = 86_806;
/// The sender's clock is 2% faster than ours, so an echo falls behind.
const SENDER_BYTE_TIME: u64 = BYTE_TIME * 98 / 100;
/// The nRF51's processor stops while a page of flash is erased.
const ERASE_TIME: u64 = 22_000_000;
const SECOND: u64 = 1_000_000_000;
const QUEUE: usize = 256;
const LOSS: &str = "some was lost";

#[derive(Clone, Copy)]
struct Chip {
    fifo_depth: usize,
    flags_overruns: bool,
    has_interrupt: bool,
}

const NRF51: Chip = Chip { fifo_depth: 6, flags_overruns: true, has_interrupt: true };
const FE310: Chip = Chip { fifo_depth: 8, flags_overruns: false, has_interrupt: true };

#[derive(Default)]
struct Wires {
    now: u64,
    /// Each byte still to come, with the time at which it has arrived.
    incoming: VecDeque<(u64, u8)>,
    fifo: VecDeque<u8>,
    has_overrun: bool,
    is_listening: bool,
    sent: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Simulated<'a> {
    chip: Chip,
    wires: &'a RefCell<Wires>,
    inbox: &'a Inbox<QUEUE>,
}

impl Simulated<'_> {
    fn interrupt(mut self) {
        if self.wires.borrow().is_listening {
            self.inbox.fill(&mut self);
        }
    }

    fn pass(self, time: u64, takes_interrupts: bool) {
        self.wires.borrow_mut().now += time;
        loop {
            let mut wires = self.wires.borrow_mut();
            let now = wires.now;
            let Some((_, byte)) = wires.incoming.pop_front_if(|(at, _)| *at <= now) else { return };
            if wires.fifo.len() < self.chip.fifo_depth {
                wires.fifo.push_back(byte);
            } else {
                wires.has_overrun = true;
            }
            drop(wires);
            if takes_interrupts {
                self.interrupt();
            }
        }
    }
}

impl Uart for Simulated<'_> {
    fn take(&mut self) -> Option<u8> {
        self.wires.borrow_mut().fifo.pop_front()
    }

    fn has_overrun(&mut self, was_paused: bool) -> bool {
        let flag = std::mem::take(&mut self.wires.borrow_mut().has_overrun);
        if self.chip.flags_overruns { flag } else { was_paused }
    }

    fn listen(&mut self, is_on: bool) {
        self.wires.borrow_mut().is_listening = is_on;
        self.interrupt();
    }

    fn send(&mut self, byte: u8) {
        self.wires.borrow_mut().sent.push(byte);
        self.pass(BYTE_TIME, self.chip.has_interrupt);
    }

    fn wait(&mut self) -> bool {
        let is_open = !self.wires.borrow().incoming.is_empty();
        self.pass(BYTE_TIME, true);
        is_open
    }
}

impl Store for Simulated<'_> {
    fn save(&mut self, _: &[u8], _: &mut [u8]) -> Result<(), StoreError> {
        self.pass(ERASE_TIME, false);
        Ok(())
    }

    fn load(&mut self, _: &mut [u8]) -> Result<usize, StoreError> {
        Err(StoreError::Empty)
    }
}

/// What the console prints when these texts are pasted, a second apart.
fn printed(chip: Chip, pastes: &[&str]) -> String {
    let timed = (1..).zip(pastes).flat_map(|(second, paste)| {
        let times = (0..).map(move |place| second * SECOND + place * SENDER_BYTE_TIME);
        times.zip(paste.bytes())
    });
    let wires = RefCell::new(Wires { incoming: timed.collect(), ..Wires::default() });
    let inbox = Inbox::new();
    let uart = Simulated { chip, wires: &wires, inbox: &inbox };
    crate::run(Port::new(&inbox, uart), Stream::new(1, Purpose::Chance), uart);
    String::from_utf8(wires.into_inner().sent).unwrap()
}

fn long_save() -> String {
    let rules = dominoes::Rules::DUEL.with(|rules| (rules.max_pips, rules.hand_size) = (9, 13));
    let mut game = dominoes::Game::new(rules.unwrap(), &mut Stream::new(1, Purpose::Chance));
    while game.history().count() < 200 || game.player() != Some(0) {
        game.play(game.legal_moves().last().unwrap()).unwrap();
    }
    let mut buffer = [0; dominoes::Game::MAX_BYTES];
    game.to_bytes(&mut buffer).unwrap().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_pasted_save_arrives_whole_while_the_console_prints() {
    let save = long_save();
    assert!(save.len() > 2 * QUEUE);
    for chip in [NRF51, FE310] {
        let screen = printed(chip, &[&format!("import\r\n{save}\r\n"), "export\r"]);
        assert_eq!(screen.matches(&save).count(), 2, "{screen}");
    }
}

#[test]
fn without_the_interrupt_the_same_paste_overruns() {
    let paste = format!("import\r\n{}\r\n", long_save());
    assert!(printed(Chip { has_interrupt: false, ..NRF51 }, &[&paste]).contains(LOSS));
}

#[test]
fn a_paste_that_fills_the_queue_is_reported_and_no_damaged_line_is_obeyed() {
    // Each blank line brings the menu, which takes far longer to print than to ask for.
    let flood = format!("\r\r\r{}", "1 1x0\r".repeat(300));
    for chip in [NRF51, FE310] {
        let screen = printed(chip, &[&flood, "\r", "1 12\r"]);
        assert!(screen.contains(LOSS));
        assert_eq!(screen.matches(" left").count(), 1);
        assert!(screen.contains(" 12 left"));
    }
}

#[test]
fn what_is_lost_while_flash_is_erased_is_reported() {
    let screen = printed(NRF51, &["1 20\r", "save\r       3                \r", "\r", "2\r"]);
    assert!(screen.contains("Saved.") && screen.contains(LOSS), "{screen}");
    assert!(!screen.contains("Player 1: 3") && screen.contains("Player 1: 2"));
}

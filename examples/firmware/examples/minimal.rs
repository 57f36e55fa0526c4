//! All that it takes to embed a game: snakes and ladders on a micro:bit, with your own generator.

#![no_std]
#![no_main]

use core::convert::Infallible;

use panic_halt as _;
use sobremesa::Game as _;
use sobremesa::rand_core::{TryRng, utils};
use sobremesa::snakes::{Board, BoardPreset, Game, Move, Rules};

/// The core asks only for 32-bit words. Here they come from the chip's noise source.
struct Dice(nrf51_hal::Rng);

impl TryRng for Dice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.random_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.random_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || Ok(self.0.random_u32()))
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = nrf51_hal::pac::Peripherals::take().unwrap();
    let board: Board = Board::preset(BoardPreset::Classic);
    let mut game =
        Game::new(board, Rules::CLASSIC, 2, Dice(nrf51_hal::Rng::new(chip.RNG))).unwrap();
    while !game.is_over() {
        game.play(Move::Roll).unwrap();
    }

    // Light the winner's LED in the top row. Its row is pin 13, and its column 4 or 5.
    let column = if game.winners().contains(0) { 4 } else { 5 };
    chip.GPIO.dirset.write(|pins| unsafe { pins.bits(1 << 13 | 1 << column) });
    chip.GPIO.outset.write(|pins| pins.pin13().set());
    loop {
        cortex_m::asm::wfi();
    }
}

//! Plays a hand on a micro:bit with a level that is known only at run time, so that its stack can
//! be measured. The level's number is read from the first word of the saves' flash.

#![no_std]
#![no_main]

use panic_halt as _;
use sobremesa::dominoes::bots::{Bot, Level};
use sobremesa::dominoes::{Game, Rules};
use sobremesa::{Game as _, Purpose, Stream};

const LEVELS: [Level; 4] = [Level::Random, Level::Easy, Level::Medium, Level::Expert];

unsafe extern "C" {
    static _saves_start: u8;
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: the linker script puts this symbol in flash, which can always be read.
    let number = unsafe { (&raw const _saves_start).read_volatile() };
    let bot = Bot { level: LEVELS[usize::from(number)], budget: 500 };
    let mut rng = Stream::new(1, Purpose::Chance);
    let mut game = Game::new(Rules::CUBAN, &mut rng);
    while let Some(choice) = game.view_to_move().and_then(|view| bot.choose(view, &mut rng)) {
        game.play(choice).unwrap();
    }

    // A pin made an output shows that the hand was played to its end.
    let chip = nrf51_hal::pac::Peripherals::take().unwrap();
    chip.GPIO.dirset.write(|pins| pins.pin13().set());
    loop {
        cortex_m::asm::wfi();
    }
}

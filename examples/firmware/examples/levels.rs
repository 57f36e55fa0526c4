//! Plays hands of a match on a micro:bit, thinking a slice at a time, so that the slices and the
//! stack can be measured. What to play is read from the start of the saves' flash.

#![no_std]
#![no_main]

use panic_halt as _;
use sobremesa::dominoes::bots::{Bot, Level, Search};
use sobremesa::dominoes::{Match, Move, Rules, View};
use sobremesa::{Game as _, Purpose, Stream};

const BUDGET: u32 = 500;

/// As `levels.py` writes it.
#[repr(C)]
#[derive(Clone, Copy)]
struct Order {
    /// Its place in `Level::LADDER`.
    level: u8,
    /// See [`table`].
    rules: u8,
    seed: u8,
    is_stepped: u8,
}

unsafe extern "C" {
    static _saves_start: Order;
}

/// What has been found so far, for the emulator to read.
#[unsafe(no_mangle)]
static mut REPORT: Report = Report { longest_slice: 0, moves: 0, places: [0; 512] };

#[repr(C)]
struct Report {
    /// In ticks of the 16 MHz timer.
    longest_slice: u32,
    moves: u32,
    /// The place of each move among the legal ones.
    places: [u8; 512],
}

struct Stopwatch(nrf51_hal::pac::TIMER0);

impl Stopwatch {
    fn start(timer: nrf51_hal::pac::TIMER0) -> Self {
        timer.bitmode.write(|mode| mode.bitmode()._32bit());
        // SAFETY: 0 is a valid prescaler, and writing 1 is what starts a task.
        timer.prescaler.write(|divider| unsafe { divider.bits(0) });
        timer.tasks_start.write(|task| unsafe { task.bits(1) });
        Self(timer)
    }

    fn now(&self) -> u32 {
        // SAFETY: writing 1 is what starts a task.
        self.0.tasks_capture[0].write(|task| unsafe { task.bits(1) });
        self.0.cc[0].read().bits()
    }

    /// Notes a slice that began at `since`.
    fn lap(&self, since: u32) {
        // SAFETY: there is one thread, and no interrupt.
        unsafe { REPORT.longest_slice = REPORT.longest_slice.max(self.now() - since) };
    }
}

/// The presets, and after them the tables that have the most draws and the largest hands.
fn table(number: usize) -> Rules {
    let most_draws = Rules::DRAW.with(|rules| (rules.max_pips, rules.reserve) = (9, 0));
    let largest_hands = Rules::BLOCK.with(|rules| (rules.max_pips, rules.hand_size) = (9, 27));
    let presets = Rules::PRESETS.iter().map(|&(_, rules)| rules);
    presets.chain(most_draws).chain(largest_hands).nth(number).unwrap()
}

#[inline(never)]
fn think_in_slices(bot: Bot, view: View<'_>, rng: &mut Stream, watch: &Stopwatch) -> Option<Move> {
    let since = watch.now();
    let search = &mut Search::new(bot, view);
    watch.lap(since);
    let search = search.as_mut()?;
    while !search.is_done() {
        let since = watch.now();
        search.step(rng);
        // A real program would serve its other work here, and could take `search.best()` at any time.
        watch.lap(since);
    }
    Some(search.best())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: the linker script puts this symbol in flash, which can always be read.
    let order = unsafe { (&raw const _saves_start).read_volatile() };
    let chip = nrf51_hal::pac::Peripherals::take().unwrap();
    let watch = Stopwatch::start(chip.TIMER0);
    let bot = Bot { level: Level::LADDER[usize::from(order.level)], budget: BUDGET };
    let rules = table(order.rules.into());
    let mut rng = Stream::new(order.seed.into(), Purpose::Bots);
    let mut series = Match::new(rules, Stream::new(order.seed.into(), Purpose::Chance));

    // The second hand has a score and, under most rules, a free lead.
    while series.hands_before() < 2 {
        while let Some(view) = series.view_to_move() {
            let choice = match order.is_stepped {
                0 => bot.choose(view, &mut rng),
                _ => think_in_slices(bot, view, &mut rng, &watch),
            };
            let place = view.legal_moves().position(|legal| Some(legal) == choice).unwrap();
            // SAFETY: there is one thread, and no interrupt.
            unsafe {
                REPORT.places[REPORT.moves as usize] = place as u8;
                REPORT.moves += 1;
            }
            series.game_mut().play(choice.unwrap()).unwrap();
        }
        if series.next_hand().is_err() {
            break;
        }
    }

    // A pin made an output shows that the hands were played to their end.
    chip.GPIO.dirset.write(|pins| pins.pin13().set());
    loop {
        cortex_m::asm::wfi();
    }
}

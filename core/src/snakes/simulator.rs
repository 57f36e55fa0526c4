//! Many games of one token, quickly: one random byte makes several throws, by table.

use core::ops::ControlFlow;

use rand_core::Rng;

use super::analysis::Chain;
use super::{Analysis, Board, Rules, SetupError};

/// Tokens played side by side, so that one need not wait for another's lookup.
const LANES: usize = 8;
/// The rounds between polls; each can end a game in every lane.
const ROUNDS: usize = 256;

// An entry of the table holds, from the top: the turns taken, whether the game ended, and the row
// to go on from, which is the start's if it did.
const TURNS_SHIFT: u32 = 24;
const ENDED_SHIFT: u32 = 23;
const ROW_MASK: u32 = (1 << ENDED_SHIFT) - 1;

/// Why a simulation could not be run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// A token might never finish.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The table has fewer words than [`Simulator::words_needed`].
    #[error("the table is too small")]
    Table,
    /// A game went past [`Simulator::MAX_TURNS`].
    #[error("a game went past {} turns: analyse this board instead", Simulator::MAX_TURNS)]
    TooLong,
    /// The caller broke off.
    #[error("the simulation was stopped")]
    Stopped,
}

/// Plays one token from the start to the finish, over and over.
///
/// ```
/// use core::ops::ControlFlow;
/// use sobremesa::snakes::{Board, BoardPreset, Rules, Simulator};
/// use sobremesa::{Purpose, Stream};
///
/// let board: Board = Board::preset(BoardPreset::MiltonBradley);
/// let table = vec![0; Simulator::words_needed(&board, Rules::PLAIN)];
/// let mut turns = 0;
/// Simulator::new(board, Rules::PLAIN, table)?.run(10_000, &mut Stream::new(1, Purpose::Chance), |games| {
///     turns += games.iter().sum::<u32>();
///     ControlFlow::Continue(())
/// })?;
/// assert!((380_000..405_000).contains(&turns));
/// # Ok::<(), sobremesa::snakes::SimulationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulator<S> {
    /// For each state, a row with an entry for each byte.
    table: S,
    start: u32,
}

impl Simulator<()> {
    /// The length at which a game is given up.
    pub const MAX_TURNS: u32 = 10_000_000;

    /// The words of table for this board and these rules.
    pub fn words_needed<const J: usize>(board: &Board<J>, rules: Rules) -> usize {
        256 * super::states::States { board, rules }.len()
    }
}

impl<S: AsRef<[u32]> + AsMut<[u32]>> Simulator<S> {
    /// For a player who never passes. A board on which the token might never finish is refused.
    pub fn new<const J: usize>(
        board: Board<J>,
        rules: Rules,
        table: S,
    ) -> Result<Self, SimulationError> {
        board.check_no_trap(rules)?;
        Self::tabulate(&Chain::never_passing(board, rules), table)
    }

    /// For a player who passes where `analysis` does.
    pub fn following<F, const J: usize>(
        analysis: &Analysis<F, J>,
        table: S,
    ) -> Result<Self, SimulationError>
    where
        F: AsRef<[f64]> + AsMut<[f64]>,
    {
        analysis.check_no_trap()?;
        Self::tabulate(&analysis.chain, table)
    }

    fn tabulate<const J: usize>(chain: &Chain<J>, mut table: S) -> Result<Self, SimulationError> {
        let states = chain.states();
        let rows = table.as_mut().get_mut(..256 * states.len()).ok_or(SimulationError::Table)?;
        let faces = usize::from(chain.rules.die);
        let throws = 256usize.ilog(faces);
        // The bytes left over after whole sets of throws do nothing, which keeps the die fair.
        let usable = 256 - 256 % faces.pow(throws);
        let row_of = |state: usize| 256 * state as u32;
        for (index, entry) in rows.iter_mut().enumerate() {
            let (mut state, mut digits, mut turns) = (index / 256, index % 256, 0);
            for _ in 0..if digits < usable { throws } else { 0 } {
                if state != states.finish() {
                    let link = chain.link(state, (digits % faces) as u8 + 1);
                    (state, digits) = (link.target, digits / faces);
                    turns += u32::from(link.ends_turn);
                }
            }
            let ended = state == states.finish();
            let next = row_of(if ended { states.start() } else { state });
            *entry = turns << TURNS_SHIFT | u32::from(ended) << ENDED_SHIFT | next;
        }
        Ok(Self { table, start: row_of(states.start()) })
    }

    /// Plays `games`, and hands their lengths in turns to `record`, some hundreds at a time. It is
    /// also called, perhaps with none, often enough to stop the run by breaking.
    #[inline]
    pub fn run(
        &self,
        games: u64,
        rng: &mut impl Rng,
        mut record: impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<(), SimulationError> {
        let table = self.table.as_ref();
        let mut lanes = [(self.start, 0u32); LANES];
        let mut lengths = [0; LANES * ROUNDS];
        let mut report = |lengths: &[u32], lanes: &[(u32, u32)]| {
            if lanes.iter().any(|&(_, turns)| turns > Simulator::MAX_TURNS) {
                return Err(SimulationError::TooLong);
            }
            record(lengths).continue_value().ok_or(SimulationError::Stopped)
        };
        let step = |lane: &mut (u32, u32),
                    byte: u8,
                    ended: &mut usize,
                    lengths: &mut [u32; LANES * ROUNDS]| {
            let entry = table[(lane.0 + u32::from(byte)) as usize];
            let (turns, has_ended) = (lane.1 + (entry >> TURNS_SHIFT), entry >> ENDED_SHIFT & 1);
            lengths[*ended % (LANES * ROUNDS)] = turns;
            *ended += has_ended as usize;
            *lane = (entry & ROW_MASK, turns & has_ended.wrapping_sub(1));
        };

        // Every game that starts is played out, or the short ones would count for too much.
        let mut left = games;
        while left >= 2 * LANES as u64 {
            let mut ended = 0;
            for _ in 0..(left / LANES as u64 - 1).min(ROUNDS as u64) {
                let bytes =
                    (u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32())).to_le_bytes();
                for (lane, byte) in lanes.iter_mut().zip(bytes) {
                    step(lane, byte, &mut ended, &mut lengths);
                }
            }
            left -= ended as u64;
            report(&lengths[..ended], &lanes)?;
        }
        for game in 0..left as usize {
            let (lane, mut ended) = (&mut lanes[game % LANES], 0);
            while ended == 0 {
                step(lane, rng.next_u32() as u8, &mut ended, &mut lengths);
                report(&lengths[..ended], &[*lane])?;
            }
        }
        Ok(())
    }
}

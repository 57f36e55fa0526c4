use pyo3::prelude::*;
use sobremesa::snakes::{SimulationError, Simulator};
use sobremesa::{Purpose, Stream};

use super::analysis::Chain;
use super::board::unplayable;
use crate::arguments::Int;
use crate::errors::invalid;
use crate::work::{share, thread_count};

/// Each job has its own stream, so this number is part of what a seed means.
const GAMES_PER_JOB: u64 = 1 << 16;
/// The batches of games between looks at the clock.
const POLL_EVERY: u32 = 16;

fn refused(error: SimulationError) -> PyErr {
    if let SimulationError::Setup(error) = error { unplayable(error) } else { invalid(error) }
}

/// The number of games of each length, as native 64-bit integers.
#[pyfunction]
pub fn simulate_lengths(
    chain: &Bound<'_, Chain>,
    games: u64,
    seed: u64,
    threads: Int,
    progress: bool,
) -> PyResult<Vec<u8>> {
    let (py, analysis) = (chain.py(), &chain.try_borrow()?.0);
    let table = vec![0; Simulator::words_needed(analysis.board(), analysis.rules())];
    let simulator = py.detach(|| Simulator::following(analysis, table)).map_err(refused)?;
    let jobs = (games.div_ceil(GAMES_PER_JOB), thread_count(threads)?);
    let histograms = share(
        py,
        progress.then_some("progress_simulating"),
        jobs,
        |histogram: &mut Vec<u64>, job, poll| {
            let (mut rng, mut batches) = (Stream::numbered(seed, Purpose::Chance, job), 0u32);
            let run = simulator.run(
                GAMES_PER_JOB.min(games - job * GAMES_PER_JOB),
                &mut rng,
                |lengths| {
                    for &turns in lengths {
                        if turns as usize >= histogram.len() {
                            histogram.resize(turns as usize + 1, 0);
                        }
                        histogram[turns as usize] += 1;
                    }
                    batches = batches.wrapping_add(1);
                    if batches % POLL_EVERY == 0 {
                        poll()
                    } else {
                        std::ops::ControlFlow::Continue(())
                    }
                },
            );
            run.map_err(refused)
        },
    )?;
    let longest = histograms.iter().map(Vec::len).max().unwrap_or(0);
    let games_of =
        |turns| histograms.iter().filter_map(|histogram| histogram.get(turns)).sum::<u64>();
    Ok((0..longest).flat_map(|turns| games_of(turns).to_ne_bytes()).collect())
}

"""The bots' win shares against their targets. It takes about an hour of one core."""

import argparse
import random
import time

from peer import peer_search

from sobremesa import dominoes

# No tuning or training used this seed.
SEED = 2026


def matchups() -> dict[str, tuple[list[dominoes.Player], str, int, float]]:
    """For each: the players, the rules, the hands and the win share to reach."""
    return {
        "medium-easy": (["medium", "easy", "easy", "easy"], "duel", 10_000, 0.35),
        "expert-easy": (["expert", "easy", "easy", "easy"], "duel", 10_000, 0.45),
        "expert-random": (["expert", "random", "random", "random"], "duel", 10_000, 0.47),
        "expert-medium": (["expert", "medium", "medium", "medium"], "duel", 10_000, 0.30),
        "pair-random": (["expert", "random", "expert", "random"], "partners", 10_000, 0.75),
        "pair-peer": (["expert", peer_search, "expert", peer_search], "partners", 1_000, 0.60),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"some of: {', '.join(matchups())}")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    for name in options.only or matchups():
        players, rules, games, target = matchups()[name]
        # The peer draws from the global generator, so it repeats only on one thread.
        random.seed(SEED)
        threads = 1 if peer_search in players else options.threads
        started = time.perf_counter()
        result = dominoes.arena(players, rules, games, SEED, threads)
        share, (low, high) = result.win_share[0], result.interval[0]
        print(
            f"{name:14} {share:.1%} ({low:.1%} to {high:.1%}) in {games:,} hands; "
            f"target {target:.0%} {'met' if share >= target else 'MISSED'}; "
            f"{time.perf_counter() - started:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()

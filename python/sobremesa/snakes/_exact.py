"""The mean as a fraction: the core's own throws, solved in Python's unbounded integers."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import gcd

from .._native import Chain

# An equation says that the sum of each state's turns to come, times its coefficient, is zero.
# This key holds the constant term.
_ONE = -1
_Equation = dict[int, int]


def exact_turns(chain: Chain) -> Fraction:
    board = chain.board
    states = [state for state in chain.states() if state[0] != board.size]
    number = {state: index for index, state in enumerate(states)}
    equations: dict[int, _Equation] = {}
    users: defaultdict[int, set[int]] = defaultdict(set)
    for state, index in number.items():
        throws = chain.throws_from(state)
        terms = Counter({index: -len(throws)})
        for target, ends_turn in throws:
            terms[_ONE] += ends_turn
            if target in number:
                terms[number[target]] += 1
        equations[index] = dict(terms)
        for other in terms:
            users[other].add(index)

    start = number[chain.start()]
    waiting = set(equations) - {start}
    while waiting:
        # Taking first the state that adds fewest terms keeps the equations short.
        gone = min(waiting, key=lambda state: len(equations[state]) * len(users[state]))
        waiting.remove(gone)
        pivot = equations.pop(gone)
        for other in pivot:
            users[other].discard(gone)
        for user in users.pop(gone):
            equations[user] = _eliminate(equations[user], pivot, gone)
            for other in pivot.keys() - {gone}:
                users[other].add(user)
    return Fraction(equations[start][_ONE], -equations[start][start])


def _eliminate(equation: _Equation, pivot: _Equation, state: int) -> _Equation:
    common = gcd(equation[state], pivot[state])
    keep, take = pivot[state] // common, equation[state] // common
    terms = {
        other: keep * equation.get(other, 0) - take * pivot.get(other, 0)
        for other in (equation.keys() | pivot.keys()) - {state}
    }
    common = gcd(*terms.values())
    return {other: term // common for other, term in terms.items()}

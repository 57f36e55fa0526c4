"""Going over a hand or a match of dominoes, a choice at a time, with a second try at each."""

from contextlib import suppress

from sobremesa import Computer, Narrator, Person, Sitting, dominoes
from sobremesa.examples import dominoes_screen as screen
from sobremesa.examples import rule_sets
from sobremesa.examples.dominoes_turns import Party, is_guessed, play_hand
from sobremesa.examples.keeping import Desk, QuitError
from sobremesa.examples.keyboard import NO, QUIT_KEYS
from sobremesa.examples.terminal import Terminal

RETRY_KEYS = ("r", "retry", "reintentar", "t", "try")
# Where nobody is at the keyboard to ask for more.
MOST_UNASKED = 5


def show_lesson(terminal: Terminal, lesson: dominoes.Decision, names: list[str]) -> None:
    heading, *paragraphs = lesson.explanation(terminal.language)
    terminal.show()
    terminal.tell(heading, names, "bold")
    screen.show_position(terminal, lesson.view, names)
    for paragraph in paragraphs:
        terminal.tell(paragraph, style="cyan")


def is_in_play(lesson: dominoes.Decision, party: Party) -> bool:
    latest = rule_sets.latest_hand(party.sitting.game)
    return not latest.is_over and latest.view(0).hand_number == lesson.hand_number


def retry(terminal: Terminal, lesson: dominoes.Decision, party: Party) -> None:
    """Plays on from the choice in a copy, so that the real game stays as it was."""
    copy, seating = lesson.retry(), party.sitting.seating
    rival = Computer(next((it.level for it in seating if isinstance(it, Computer)), None))
    alone = [Person() if seat == lesson.seat else rival for seat in range(len(seating))]
    hand = rule_sets.latest_hand(copy)
    # Playing on would show tiles that are made up, or that are still hidden in the real game.
    plays_on = not (is_guessed(hand, party) or is_in_play(lesson, party))
    aside = Party(
        Desk(terminal, copy, party.desk.folder, is_aside=True),
        Sitting(copy, alone, seed=party.sitting.seed),
        Narrator(copy, names=party.narrator.names, lang=terminal.language),
        lesson,
        plays_on=plays_on,
    )
    aside.sitting.lock_history()
    terminal.say("dominoes.retry" if plays_on else "dominoes.retry_one_move", "bold")
    with suppress(QuitError):
        play_hand(terminal, hand, aside)


def go_over(terminal: Terminal, review: dominoes.Review, party: Party) -> None:
    names, lessons = list(party.narrator.names), review.lessons
    with terminal.paging():
        for line in review.summary(terminal.language):
            terminal.tell(line, names)
    if not terminal.is_attended:
        for lesson in lessons[:MOST_UNASKED]:
            show_lesson(terminal, lesson, names)
        return
    if not lessons:
        terminal.wait_for_key("more")
    for number, lesson in enumerate(lessons, 1):
        with terminal.paging():
            show_lesson(terminal, lesson, names)
        place = {"number": number, "count": len(lessons)}
        while (answer := terminal.ask("dominoes.ask_lesson", **place).lower()) in RETRY_KEYS:
            retry(terminal, lesson, party)
        if answer in QUIT_KEYS + NO:
            return

"""Going over a hand or a match of dominoes, a choice at a time, with a second try at each."""

from contextlib import suppress

from sobremesa import Narrator, dominoes
from sobremesa.examples import dominoes_screen as screen
from sobremesa.examples.dominoes_turns import Sitting, play_hand
from sobremesa.examples.keeping import Desk, QuitError
from sobremesa.examples.terminal import NO, QUIT_KEYS, Terminal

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


def retry(terminal: Terminal, lesson: dominoes.Decision, sitting: Sitting) -> None:
    """Plays on from the choice in a copy, so that the real game stays as it was."""
    copy = lesson.retry()
    aside = sitting._replace(
        desk=Desk(terminal, copy, sitting.desk.folder, is_aside=True),
        narrator=Narrator(copy, names=sitting.narrator.names, lang=terminal.language),
        people=[lesson.seat],
        retried=lesson,
    )
    terminal.say("dominoes.retry", "bold")
    with suppress(QuitError):
        play_hand(terminal, copy.game if isinstance(copy, dominoes.Match) else copy, aside)


def go_over(terminal: Terminal, review: dominoes.Review, sitting: Sitting) -> None:
    names, lessons = list(sitting.narrator.names), review.lessons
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
            retry(terminal, lesson, sitting)
        if answer in QUIT_KEYS + NO:
            return

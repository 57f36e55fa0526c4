//! A game in words and in pictures, with its names and its language.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use sobremesa::host::{Play, Seen};
use sobremesa_ui::narrator::refusal;
use sobremesa_ui::{self as ui, Language, pictures};

use crate::arguments::{Any, Int, items, seed_or_random, wrong_type};
use crate::errors::invalid;
use crate::language::{default_language, language};
use crate::notation::Notation;
use crate::savable::{Content, Savable};
use crate::tuples::tuple;
use crate::work::Watch;

pub fn play_of(game: &Any) -> PyResult<Play> {
    let content = game.cast::<Savable>().ok().map(Content::of).transpose()?;
    content.and_then(Play::of).ok_or_else(|| wrong_type("game", "a Game or a Match", game))
}

/// The hands whose hidden tiles were made up to fit the notes of a real table.
pub fn guessed_hands(game: &Any) -> PyResult<Vec<u32>> {
    let listed = game.getattr("metadata")?.call_method1("get", ("guessed_hands",))?;
    let numbers = listed.cast::<PyList>().into_iter().flat_map(|listed| listed.iter());
    Ok(numbers.filter_map(|number| number.extract().ok()).collect())
}

pub fn read_seats(name: &str, seats: &Any, players: usize) -> PyResult<Vec<usize>> {
    const MOST_LISTED: usize = 100;
    items(name, seats, MOST_LISTED, |seat| {
        Int::read("a seat", seat)?.within("a seat", 0..=players - 1)
    })
}

/// The names given; else those kept in the thing's metadata; else the seats' numbers.
pub fn narrator_for(
    thing: &Any,
    players: usize,
    names: Option<&Any>,
    words: Language,
    is_computer: impl Fn(usize) -> bool,
) -> PyResult<ui::Narrator> {
    let kept = match thing.cast::<Savable>() {
        Ok(game) => {
            game.try_borrow_mut()?.get_metadata(thing.py()).bind(thing.py()).get_item("names")?
        }
        Err(_) => None,
    };
    let kept = kept.filter(|kept| kept.cast::<PyList>().is_ok_and(|kept| kept.len() == players));
    let numbered = ui::Narrator::numbering(words, players, is_computer);
    let Some(listed) = names.or(kept.as_ref()) else { return Ok(numbered) };
    let text = |name: &Any| Ok(name.str()?.to_string_lossy().into_owned());
    let listed = items("names", listed, players, text).ok().filter(|it| it.len() == players);
    let listed = listed.ok_or_else(|| invalid(format!("names must be a list of {players}")))?;
    // A sitting keeps an empty name for a seat that has none.
    let or_numbered = |(own, number): (&String, &String)| {
        if names.is_none() && own.is_empty() { number.clone() } else { own.clone() }
    };
    Ok(ui::Narrator::new(words, listed.iter().zip(numbered.names()).map(or_numbered)))
}

/// With the `names` given, or else with the seats' numbers.
pub fn narrator_named(names: &Any, players: usize, lang: &Any) -> PyResult<ui::Narrator> {
    let given = Some(names).filter(|names| !names.is_none());
    narrator_for(names, players, given, language(Some(lang))?, |_| false)
}

/// A game or a match as it shows in a notebook. Nothing else has a picture.
pub fn picture(game: &Bound<'_, Savable>) -> PyResult<Option<String>> {
    let Some(play) = Play::of(Content::of(game)?) else { return Ok(None) };
    let narrator = narrator_for(game, play.players(), None, default_language(), |_| false)?;
    Ok(Some(pictures::of_play(&play, &guessed_hands(game)?, &narrator, None)))
}

/// Puts a game or a match into words, in English (`en`) or Spanish (`es`), as it goes on.
///
/// `names` are those of the seats; by default, `metadata["names"]`. Without either, the seats are
/// numbered, and those among `computers` are called so.
///
/// >>> game = snakes.Game(seed=1)
/// >>> narrator = sobremesa.Narrator(game, names=["Ana", "Luis"], lang="es")
/// >>> _ = game.play("roll 2")
/// >>> narrator.last_move()
/// 'Ana saca 2 y va a la casilla 3.'
#[pyclass(frozen, module = "sobremesa")]
pub struct Narrator {
    game: Py<PyAny>,
    narrator: ui::Narrator,
}

impl Narrator {
    fn play(&self, py: Python<'_>) -> PyResult<Play> {
        play_of(self.game.bind(py))
    }

    /// As the seat to move has it.
    fn seen(&self, py: Python<'_>) -> PyResult<Seen> {
        let (play, guessed) = (self.play(py)?, guessed_hands(self.game.bind(py))?);
        Ok(Seen::of(&play, &[], play.player()).with_guessed_hands(&guessed))
    }
}

#[pymethods]
impl Narrator {
    #[new]
    #[pyo3(signature = (game, *, names = None, lang = None, computers = None))]
    #[pyo3(text_signature = "(game, *, names=None, lang=None, computers=())")]
    fn new(
        game: &Any,
        names: Option<&Any>,
        lang: Option<&Any>,
        computers: Option<&Any>,
    ) -> PyResult<Self> {
        let players = play_of(game)?.players();
        let computers =
            computers.map(|seats| read_seats("computers", seats, players)).transpose()?;
        let is_computer = |seat| computers.iter().flatten().any(|&computer| computer == seat);
        let narrator = narrator_for(game, players, names, language(lang)?, is_computer)?;
        Ok(Self { game: game.clone().unbind(), narrator })
    }

    /// The name of each seat.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.narrator.names())
    }

    /// The names of some seats, as a list in a sentence.
    fn together(&self, seats: &Any) -> PyResult<String> {
        let seats = read_seats("seats", seats, self.narrator.names().len())?;
        Ok(self.narrator.words.list(seats.into_iter().map(|seat| self.narrator.name(seat))))
    }

    /// What the last move did, if there is one. A domino that was drawn is named only to `viewer`,
    /// the seat that drew it.
    #[pyo3(signature = (viewer = None))]
    fn last_move(&self, py: Python<'_>, viewer: Option<Int>) -> PyResult<Option<String>> {
        let play = self.play(py)?;
        let viewer =
            viewer.map(|seat| seat.within("viewer", 0..=play.players() - 1)).transpose()?;
        let last = play.steps().saturating_sub(1)..play.steps();
        Ok(self.narrator.account(&Seen::of(&play, &[], viewer), last).pop())
    }

    /// Why a move would be refused now, or `None` if it would not be.
    fn refusal(&self, r#move: &Any) -> PyResult<Option<String>> {
        let refused = self.play(r#move.py())?.play(&r#move.str()?.to_string_lossy()).err();
        Ok(refused.map(|why| self.narrator.words.say(&refusal(why))))
    }

    /// Advice for the seat to move. The first line is enough by itself.
    #[pyo3(signature = (seed = None))]
    fn hint(&self, py: Python<'_>, seed: Option<Int>) -> PyResult<String> {
        let (seen, seed) = (self.seen(py)?, seed_or_random(seed)?);
        let hint = Watch::over(py, None, |watch| {
            self.narrator.hint(&seen, seed, &mut || watch.poll(None))
        });
        Ok(hint?.told.lines().join("\n"))
    }

    /// The lines that say why the game or the hand ended and what came of it; none until then.
    fn summary(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        Ok(self.narrator.summary(&self.seen(py)?))
    }

    /// The hand's number, the target and each side's score, or `None` if this is no match.
    fn score(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.narrator.score_line(&self.seen(py)?))
    }

    /// A domino move as a person would say it.
    fn spoken(&self, r#move: &Any) -> PyResult<String> {
        Ok(self.narrator.spoken(Notation::parse("move", r#move)?))
    }

    /// The virtue or the vice of the jump from `square`, on the classic board; otherwise `None`.
    fn jump_name(&self, py: Python<'_>, square: Int) -> PyResult<Option<String>> {
        let Play::Snakes(game) = self.play(py)? else { return Ok(None) };
        Ok(self.narrator.jump_name(game.game().board(), square.or(0)))
    }

    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        visit.call(&self.game)
    }
}

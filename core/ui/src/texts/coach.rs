//! Hints, what the table has shown, review, puzzles and notes.

use std::fmt::Display;

use crate::Language;

texts! {
    tile_on(tile, number) "{tile} on {number}", "{tile} por {number}";
    a_pass() "a pass", "pasar";
    a_draw() "a draw", "robar";
    best_is(choice) "Best: {choice}.", "Lo mejor: {choice}.";
    hand_chance(chance) "Of the hand: {chance}", "De la mano: {chance}";
}

// What the table has shown.
texts! {
    shown_button() "Tiles seen", "Lo visto";
    shown_title() "What the table has shown", "Lo que ha mostrado la mesa";
    holds(name, tiles, facts) "{name}, with {tiles}, {facts}.", "{name}, con {tiles}, {facts}.";
    has_shown_nothing() "has shown nothing yet", "aún no ha mostrado nada";
    favours(suits) "has favoured {suits}", "ha preferido los {suits}";
    must_hold(tiles) "holds {tiles}", "tiene {tiles}";
    likely_holds(tiles) "probably holds {tiles}", "probablemente tiene {tiles}";
    passes_are_believed()
        "A player may pass by choice here. These figures believe the passes.",
        "Aquí se puede pasar teniendo ficha. Estas cifras dan por ciertos los pases.";
    hidden_on_average()
        "Under each name is how many of the suit that player holds, on average.",
        "Bajo cada nombre, cuántas fichas del palo tiene de media.";
    suit_column() "suit", "palo";
    played_column() "out", "jugadas";
    own_column() "yours", "suyas";
    stock_column() "stock", "pozo";
}

// Review.
texts! {
    review_the_hand() "Review", "Repasar";
    review_the_match() "Review the match", "Repasar la partida";
    review_title() "Review", "Repaso";
    review_page(page, pages) "Review: {page} of {pages}", "Repaso: {page} de {pages}";
    previous_page() "Previous", "Anterior";
    next_page() "Next", "Siguiente";
    try_again() "Try again", "Reintentar";
    back_to_the_review() "Back to the review", "Volver al repaso";
    find_a_better_move() "Find a better move.", "Busque una jugada mejor.";
    grade_best() "best", "óptima";
    grade_good() "good", "buena";
    grade_inaccuracy() "inaccuracy", "imprecisión";
    grade_mistake() "mistake", "error";
    grade_blunder() "blunder", "error grave";
    at_move(number, name, choice) "Move {number}, {name}: {choice}.", "Jugada {number}, {name}: {choice}.";
    in_hand_at_move(hand, number, name, choice)
        "Hand {hand}, move {number}, {name}: {choice}.", "Mano {hand}, jugada {number}, {name}: {choice}.";
    was_best() "That is the best move.", "Es la mejor jugada.";
    was_good(best) "That is as good as {best}, within the margin.", "Vale lo mismo que {best}, dentro del margen.";
    lost_of_the_hand(grade, loss, margin)
        "{grade}: it gives up {loss} (±{margin}) of the hand.",
        "{grade}: cede un {loss} (±{margin}) de la mano.";
    lost_of_the_match(grade, loss, margin)
        "{grade}: it gives up {loss} (±{margin}) of the match.",
        "{grade}: cede un {loss} (±{margin}) de la partida.";
    better_was(choice, chance, played)
        "Better: {choice}, with {chance} against {played}.", "Mejor: {choice}, con {chance} frente a {played}.";
    was_unlucky()
        "Bad luck: as the tiles lay, another move would have won, but you could not know that.",
        "Mala suerte: tal como estaban las fichas, otra jugada habría ganado, pero no podía saberlo.";
    was_lucky()
        "Good luck: as the tiles lay, your move happened to be the one that could win.",
        "Buena suerte: tal como estaban las fichas, su jugada resultó ser la que podía ganar.";
    had_no_choice() "There was no choice to make.", "No hubo nada que decidir.";
    tally(name, choices, grades) "{name}, {choices}: {grades}.", "{name}, {choices}: {grades}.";
    chance_went(before, after) "Your chance went from {before} to {after}.", "Su probabilidad pasó del {before} al {after}.";
    faults_and_luck(lost, luck)
        "Faults cost {lost}; the tiles and the others' play made {luck}.",
        "Los fallos costaron un {lost}; las fichas y el juego de los demás, un {luck}.";
    only_bad_luck() "That was bad luck, not bad play.", "Fue mala suerte, no mal juego.";
    no_faults() "The expert would have played no better.", "El experto no habría jugado mejor.";
}

// Puzzles.
texts! {
    puzzle_task(difficulty)
        "Puzzle ({difficulty}): find the move that gives the best chance of winning the hand.",
        "Problema ({difficulty}): busque la jugada con más probabilidad de ganar la mano.";
    easy() "easy", "fácil";
    medium() "medium", "medio";
    hard() "hard", "difícil";
    undo_to_try_another() "Undo it to try another.", "Deshágala para probar otra.";
}

// A real table.
texts! {
    plays_on(name, tile, number) "{name} plays {tile} on {number}.", "{name} juega {tile} por {number}.";
    ask_tiles(count) "Your {count} tiles", "Sus {count} fichas";
    ask_opener(number) "You are player {number}. Who opens?", "Usted es el jugador {number}. ¿Quién sale?";
    you(name) "{name} (you)", "{name} (usted)";
    ask_end(tile, low, high)
        "Was {tile} played on the {low} or on the {high}?", "¿El {tile} se jugó por el {low} o por el {high}?";
    ask_drawn() "The tile that you drew", "La ficha que robó";
    ask_left(name, tiles)
        "{name} is left with {tiles}. Which, or how many pips?",
        "{name} se queda con {tiles}. ¿Cuáles, o cuántos tantos?";
    tap_your_tiles(tiles) "Tap your {tiles}", "Toque sus {tiles}";
    who_opens() "Who opens?", "¿Quién sale?";
    tap_your_move() "Your turn: tap the tile that you play", "Su turno: toque la ficha que juega";
    tap_the_move_of(name) "What does {name} play?", "¿Qué juega {name}?";
    tap_what_is_left(name, tiles) "{name} is left with {tiles}: which?", "{name} se queda con {tiles}: ¿cuáles?";
    done_choosing(chosen, wanted) "Done ({chosen} of {wanted})", "Listo ({chosen} de {wanted})";
    nobody_can_play() "Blocked", "Tranque";
    hand_is_counted() "The hand is counted", "La mano está contada";
    not_noted(why) "That was not noted: {why}.", "No se anotó: {why}.";
    ask_ends() "The two ends", "Las dos puntas";
    ask_counts() "How many tiles each player holds, from player 1", "Cuántas fichas tiene cada jugador, desde el 1";
}

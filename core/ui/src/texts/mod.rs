//! The one catalogue of texts: each in English, then in Spanish.
//!
//! A text is a method of [`Language`], so the compiler checks its name and its fields.

use std::fmt::Display;

use super::Language;

macro_rules! texts {
    ($($name:ident($($field:ident),*) $english:literal, $spanish:literal;)+) => {
        impl Language {$(
            pub fn $name(self, $($field: impl Display),*) -> String {
                match self {
                    Self::English => format!($english, $($field = $field),*),
                    Self::Spanish => format!($spanish, $($field = $field),*),
                }
            }
        )+}
    };
}

/// A number with its noun, in the singular or the plural.
macro_rules! counted {
    ($($name:ident: $one:literal / $many:literal, $uno:literal / $muchos:literal;)+) => {
        impl Language {$(
            pub fn $name(self, count: impl TryInto<i128>) -> String {
                let count = count.try_into().unwrap_or(i128::MAX);
                let noun = match (self, count.abs() == 1) {
                    (Self::English, true) => $one,
                    (Self::English, false) => $many,
                    (Self::Spanish, true) => $uno,
                    (Self::Spanish, false) => $muchos,
                };
                format!("{} {noun}", self.number(count))
            }
        )+}
    };
}

/// A text that is kept as data, in English and in Spanish.
#[derive(Clone, Copy, Debug)]
pub struct Text(&'static str, &'static str);

impl Text {
    pub const fn said_in(self, words: Language) -> &'static str {
        match words {
            Language::English => self.0,
            Language::Spanish => self.1,
        }
    }
}

pub(super) mod app;
mod coach;
pub(super) mod errors;
pub(super) mod guide;
mod reasons;

counted! {
    best_moves: "best" / "best", "óptima" / "óptimas";
    good_moves: "good" / "good", "buena" / "buenas";
    inaccuracies: "inaccuracy" / "inaccuracies", "imprecisión" / "imprecisiones";
    mistakes: "mistake" / "mistakes", "error" / "errores";
    blunders: "blunder" / "blunders", "error grave" / "errores graves";
    choices: "choice" / "choices", "decisión" / "decisiones";
    deals: "deal" / "deals", "reparto" / "repartos";
    matches: "match" / "matches", "partida" / "partidas";
    games: "game" / "games", "partida" / "partidas";
    hands: "hand" / "hands", "mano" / "manos";
    hats: "hat" / "hats", "sombrero" / "sombreros";
    pips: "pip" / "pips", "tanto" / "tantos";
    points: "point" / "points", "punto" / "puntos";
    squares: "square" / "squares", "casilla" / "casillas";
    sticks: "stick" / "sticks", "palito" / "palitos";
    tiles: "tile" / "tiles", "ficha" / "fichas";
}

// Every game.
texts! {
    player(number) "Player {number}", "Jugador {number}";
    computer(number) "Computer {number}", "Computadora {number}";
    to_move(name) "{name} to move", "Turno de {name}";
    one_won(name) "{name} won", "Ganó {name}";
    several_won(names) "{names} won", "Ganaron {names}";
    nobody_won() "Nobody won", "Nadie ganó";
    game_over() "The game is over.", "El juego ya terminó.";
    not_a_move() "That is not a move of this game.", "Esa no es una jugada de este juego.";
    win_chance(chance) "Chance of winning: {chance}", "Probabilidad de ganar: {chance}";
    match_chance(chance) "Chance of winning the match: {chance}", "Probabilidad de ganar la partida: {chance}";
}

// The table.
texts! {
    hint() "Hint", "Pista";
    undo() "Undo", "Deshacer";
    history() "History", "Historial";
    next_hand() "Next hand", "Siguiente mano";
    previous_hand() "Hand before", "Mano anterior";
    following_hand() "Hand after", "Mano posterior";
    step_back() "One move back", "Una jugada atrás";
    step_on() "One move on", "Una jugada adelante";
    chosen(tile) "{tile}, chosen", "{tile}, elegida";
    back_to_the_game() "Back to the game", "Volver al juego";
    looking_back(step, steps) "Looking back: move {step} of {steps}", "Repasando: jugada {step} de {steps}";
    looking_at_the_start() "Looking back: before the first move", "Repasando: antes de la primera jugada";
    hand_over(name) "Hand the screen to {name}.", "Pase la pantalla a {name}.";
    reveal(name) "I am {name}: show my tiles", "Soy {name}: ver mis fichas";
    taken_back() "The move was taken back.", "Se deshizo la jugada.";
    changed_from_a_cell() "The game was changed from a cell.", "El juego cambió desde una celda.";
    has_learned(games) "The computer has now learned from {games}.", "La computadora ya aprendió de {games}.";
    no_answer()
        "The kernel is not answering. If it is busy, wait. If it has stopped, run the cell again.",
        "El núcleo no responde. Si está ocupado, espere. Si se detuvo, ejecute la celda de nuevo.";
}

// Sticks.
texts! {
    sticks_title() "Sticks", "Palitos";
    sticks_left(count) "Sticks left: {count}", "Quedan: {count}";
    take(count) "Take {count}", "Retirar {count}";
    takes(name, sticks) "{name} takes {sticks}.", "{name} retira {sticks}.";
    took_the_last(name) "{name} took the last stick.", "{name} retiró el último palito.";
    winning_take(count) "Take {count}: with best play, you win.", "Retire {count}: si juega bien, gana.";
    losing_take(count)
        "Against best play, this game is lost. Take {count}, and hope for a slip.",
        "Si el rival juega bien, este juego está perdido. Retire {count} y espere un error.";
    take_at_least() "A move takes at least 1 stick.", "Hay que retirar al menos 1 palito.";
    take_at_most(sticks) "A move takes at most {sticks} now.", "Ahora el máximo es {sticks}.";
}

// Snakes and ladders.
texts! {
    snakes_title() "Snakes and ladders", "Serpientes y escaleras";
    board(squares, ladders, snakes)
        "{squares}. Ladders: {ladders}. Snakes: {snakes}.",
        "{squares}. Escaleras: {ladders}. Serpientes: {snakes}.";
    on_square(square) "square {square}", "casilla {square}";
    off_board() "not on the board yet", "aún fuera del tablero";
    needs_a_six() "needs a six", "necesita un seis";
    needs_a_double() "needs a double", "necesita un doble";
    roll() "Roll", "Lanzar";
    end_the_turn() "Pass", "Pasar";
    advances(name, count, square)
        "{name} advances {count}, to square {square}.", "{name} avanza {count}, a la casilla {square}.";
    goes(name, throw, square)
        "{name} throws {throw} and goes to square {square}.",
        "{name} saca {throw} y va a la casilla {square}.";
    bounces(name, throw, square)
        "{name} throws {throw} and bounces to square {square}.",
        "{name} saca {throw} y rebota a la casilla {square}.";
    overshoots(name, throw, needed, square)
        "{name} throws {throw}, too many: needs {needed} and stays on square {square}.",
        "{name} saca {throw} y se pasa: necesita {needed} y sigue en la casilla {square}.";
    ends_the_turn(name) "{name} ends the turn.", "{name} cede el turno.";
    stays_locked(name, throw)
        "{name} throws {throw} and stays locked.", "{name} saca {throw} y sigue sin salir.";
    throws_a_third(name, throw)
        "{name} throws a third {throw} in a row and goes back to the start.",
        "{name} saca el tercer {throw} seguido y vuelve a la salida.";
    throws_a_third_double(name, throw)
        "{name} throws {throw}, a third double in a row, and goes back to the start.",
        "{name} saca {throw}, el tercer doble seguido, y vuelve a la salida.";
    gets_out(name, throw, square)
        "{name} throws {throw} and gets out, to square {square}.",
        "{name} saca {throw} y sale a la casilla {square}.";
    ladder_leads(title, square)
        "The ladder{title} leads up to {square}!", "¡La escalera{title} sube a la {square}!";
    snake_leads(title, square)
        "The snake{title} leads down to {square}!", "¡La serpiente{title} baja a la {square}!";
    earns_a_throw(face) "A {face} earns another throw.", "Con un {face} lanza otra vez.";
    double_earns_a_throw() "A double earns another throw.", "Con un doble lanza otra vez.";
    hint_roll_two() "Hint: throw the dice.", "Pista: lance los dados.";
    hint_pass_two()
        "Hint: end the turn rather than risk a third double.",
        "Pista: ceda el turno, no arriesgue el tercer doble.";
    hint_roll() "Hint: throw the die.", "Pista: lance el dado.";
    hint_pass()
        "Hint: end the turn rather than risk a third six.",
        "Pista: ceda el turno, no arriesgue el tercer seis.";
    no_such_face(faces) "The die shows 1 to {faces}.", "El dado va del 1 al {faces}.";
    past_finish(squares)
        "That would pass the finish, which is {squares} away.", "Así pasaría la meta, que está a {squares}.";
    advance_at_least() "An advance is of at least 1 square.", "Hay que avanzar al menos 1 casilla.";
    token_locked()
        "That token moves only on a six, or with two dice on a double.",
        "Esa ficha solo sale con un seis o, con dos dados, con un doble.";
    enter_two_dice() "Two dice are thrown: enter both, as in 3+4.", "Se lanzan dos dados: anote los dos, como en 3+4.";
    enter_one_die() "Only one die is thrown.", "Solo se lanza un dado.";
}

// Dominoes.
texts! {
    dominoes_title() "Dominoes", "Dominó";
    left() "L", "I";
    right() "R", "D";
    line(tiles) "Line: {tiles}.", "Cadena: {tiles}.";
    face_down(tiles) "{tiles} face down", "{tiles} boca abajo";
    stock(count) "Stock: {count}", "Pozo: {count}";
    partner() "partner", "pareja";
    passed() "passed", "pasó";
    tiles_of(name) "Tiles of {name}", "Fichas de {name}";
    pass() "Pass", "Pasar";
    draw() "Draw", "Robar";
    two_doubles() "Tapicú", "Tapicú";
    play_on(tile, end) "Play {tile} on the {end}", "Jugar {tile} por el {end}";
    which_end(tile) "{tile} fits both ends: choose one.", "{tile} encaja en los dos extremos: elija uno.";
    opens(name, tile) "{name} opens with {tile}.", "{name} sale con {tile}.";
    plays_left(name, tile) "{name} plays {tile} on the left.", "{name} juega {tile} por la izquierda.";
    plays_right(name, tile) "{name} plays {tile} on the right.", "{name} juega {tile} por la derecha.";
    plays_two_doubles(name, tiles) "{name} plays {tiles}: tapicú!", "{name} hace ¡tapicú! con {tiles}.";
    passes(name) "{name} passes.", "{name} pasa.";
    draws_a_tile(name) "{name} draws a tile.", "{name} roba una ficha.";
    draws(name, tile) "{name} draws {tile}.", "{name} roba {tile}.";
    blocked() "Blocked: nobody can play.", "Juego trancado: nadie puede jugar.";
    went_out(name) "{name} has played every tile.", "{name} se quedó sin fichas.";
    tied() "A tie: nobody wins this hand.", "Empate: nadie gana esta mano.";
    one_wins_hand(name, points) "{name} wins! Points: {points}.", "¡Ganó {name}! Puntos: {points}.";
    several_win_hand(names, points) "{names} win! Points: {points}.", "¡Ganaron {names}! Puntos: {points}.";
    one_wins_match(name, points)
        "{name} wins the match with {points}!", "¡{name} gana la partida con {points}!";
    several_win_match(names, points)
        "{names} win the match with {points}!", "¡{names} ganan la partida con {points}!";
    hand_number(number) "Hand {number}", "Mano {number}";
    score() "Score", "Marcador";
    score_to(target) "Score (to {target})", "Marcador (a {target})";
    cannot_draw() "Nothing can be drawn.", "No se puede robar.";
    does_not_fit(tile) "{tile} fits neither end.", "La ficha {tile} no encaja en ningún extremo.";
    doubles_do_not_fit()
        "Tapicú needs two different ends, and the double of each.",
        "El tapicú necesita dos extremos distintos y el doble de cada uno.";
    must_draw()
        "You cannot pass while the stock is open: draw a tile.",
        "No puede pasar mientras quede pozo: robe una ficha.";
    must_lead(tile) "The hand must be opened with {tile}.", "Hay que salir con {tile}.";
    must_open() "The opening move is one tile, with no side.", "Hay que salir con una ficha, sin indicar lado.";
    must_play() "You hold a tile that fits, and must play.", "Tiene una ficha que encaja y debe jugar.";
    not_in_hand(tile) "You do not hold {tile}.", "No tiene la ficha {tile}.";
    two_doubles_off() "These rules do not have tapicú.", "Estas reglas no permiten el tapicú.";
    wrong_side(tile) "{tile} fits only the other end.", "La ficha {tile} solo encaja en el otro extremo.";
}

// Dominoes: the house rules.
texts! {
    capicua() "capicúa", "capicúa";
    key_tile() "key tile", "ficha llave";
    chuchazo() "chuchazo", "chuchazo";
    all_pass() "all pass", "pase corrido";
    first_pass() "first pass", "pase de salida";
    earns(name, points, bonus) "{name} earns {points}: {bonus}!", "{name} gana {points}: ¡{bonus}!";
    bonuses_to_come(points) "+{points} in this hand", "+{points} en esta mano";
    lightest_seat(name, pips)
        "{name} has the lightest hand, with {pips}.", "{name} tiene la mano más baja, con {pips}.";
    blocker_and_next(blocker, pips, next, next_pips)
        "{blocker} blocked with {pips}, against {next} with {next_pips}.",
        "{blocker} trancó con {pips}, contra {next} con {next_pips}.";
    losers_pips() "the losers' pips", "tantos de quienes pierden";
    all_pips() "all the pips left", "todos los tantos que quedan";
    net_pips() "the difference in pips", "diferencia de tantos";
    the_hand() "the hand", "la mano";
    hand_bonus(number) "bonus for hand {number}", "premio de la mano {number}";
    carried() "carried from ties", "de los empates";
    carries(points) "The next winners get {points} more.", "Quienes ganen la próxima suman {points} más.";
    scores_are_wiped()
        "Every side has scored, so all go back to 0.", "Todos han anotado, así que vuelven a 0.";
}

impl Language {
    /// A line on a preset of any game.
    pub fn about_preset(self, name: &str) -> Option<&'static str> {
        let (english, spanish) = match name {
            "classic" => (
                "Classic: a six throws again, and a third locks you at the start",
                "Clásicas: un seis repite, y el tercero devuelve a la salida",
            ),
            "plain" => ("Plain: one throw a turn", "Sencillas: un lanzamiento por turno"),
            "two-dice" => (
                "Two dice: a double throws again, and too many bounces back",
                "Dos dados: un doble repite, y lo que sobra rebota",
            ),
            "duel" => (
                "A duel with the PatoEquipo: one hand, each alone, with tapicú",
                "Duelo contra el PatoEquipo: una mano, sin parejas, con tapicú",
            ),
            "partners" => (
                "Partners: two pairs score the losers' pips, to 100",
                "Por parejas: se anotan los tantos de quienes pierden, a 100",
            ),
            "block" => ("Block: for two, with no drawing, to 100", "Mano a mano, sin robar, a 100"),
            "draw" => (
                "Draw: for two, who draw when they cannot play, to 100",
                "Mano a mano, robando, a 100",
            ),
            "cuban" => (
                "Cuban: double-nine, and the lighter pair wins a block, to 150",
                "Cubano: doble nueve, y el tranque es de la pareja más baja, a 150",
            ),
            "spanish" => (
                "Spanish: pairs score all the pips left, to 300",
                "Español: por parejas, se anotan todos los tantos, a 300",
            ),
            "dominican" => (
                "Dominican: 25 for a capicúa and for making others pass, to 200",
                "Dominicano: 25 por capicúa, pase corrido y pase de salida, a 200",
            ),
            "puerto-rican" => (
                "Puerto Rican: bonuses for early hands, capicúa and chuchazo, to 500",
                "Puertorriqueño: con premios, capicúa y chuchazo, a 500",
            ),
            "havana" => (
                "Havana: double-nine, and the lightest seat wins a block, to 100",
                "Habanero: doble nueve, y el tranque es de la mano más baja, a 100",
            ),
            "jamaican" => (
                "Jamaican: six love, which is six points while the rivals have none",
                "Jamaicano: hay que llegar a seis con los rivales a cero",
            ),
            _ => return None,
        };
        Some(if self == Self::English { english } else { spanish })
    }

    /// The virtue or the vice of the classic board's jump from `square`.
    pub fn classic_jump(self, square: u16) -> Option<&'static str> {
        let (english, spanish) = match square {
            4 => ("Faith", "Fe"),
            9 => ("Hope", "Esperanza"),
            20 => ("Humility", "Humildad"),
            28 => ("Charity", "Caridad"),
            40 => ("Patience", "Paciencia"),
            51 => ("Temperance", "Templanza"),
            63 => ("Generosity", "Generosidad"),
            71 => ("Diligence", "Diligencia"),
            17 => ("Sloth", "Pereza"),
            54 => ("Gluttony", "Gula"),
            62 => ("Envy", "Envidia"),
            64 => ("Deceit", "Mentira"),
            87 => ("Pride", "Soberbia"),
            93 => ("Wrath", "Ira"),
            95 => ("Greed", "Avaricia"),
            99 => ("Vanity", "Vanidad"),
            _ => return None,
        };
        Some(if self == Self::English { english } else { spanish })
    }
}

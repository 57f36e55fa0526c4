//! The games, their rules and their terms, explained for a player.

use super::Text;

/// Something by its name in code, with a title and perhaps a line on it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub name: &'static str,
    pub title: Text,
    pub about: Text,
}

macro_rules! entries {
    ($($name:literal $title:literal, $titulo:literal $(: $about:literal, $acerca:literal)?;)+) => {
        &[$(Entry {
            name: $name,
            title: Text($title, $titulo),
            about: Text(concat!($($about)?), concat!($($acerca)?)),
        }),+]
    };
}

pub const PASTIMES: &[Entry] = entries! {
    "dominoes" "Dominoes", "Dominó":
        "Whole matches, under your table’s rules.", "Partidas completas, con las reglas de su mesa.";
    "snakes" "Snakes and ladders", "Serpientes y escaleras":
        "A race to square 100.", "Una carrera hasta la casilla 100.";
    "sticks" "Sticks", "Palitos":
        "Who takes the last one?", "¿Quién se lleva el último?";
    "real-table" "Beside a real table", "Junto a una mesa real":
        "Tap in the moves, for advice and the score.", "Anote las jugadas: le aconseja y lleva la cuenta.";
    "puzzle" "Puzzles", "Problemas":
        "Find the one best move.", "Encuentre la mejor jugada.";
};

/// The line on most presets is [`Language::about_preset`](crate::Language::about_preset).
pub const PRESETS: &[Entry] = entries! {
    "duel" "Duel", "Duelo";
    "partners" "Partners", "Por parejas";
    "block" "Block", "Sin robar";
    "draw" "Draw", "Robando";
    "cuban" "Cuban", "Cubano";
    "spanish" "Spanish", "Español";
    "dominican" "Dominican", "Dominicano";
    "puerto-rican" "Puerto Rican", "Puertorriqueño";
    "havana" "Havana", "Habanero";
    "jamaican" "Jamaican", "Jamaicano";
    "classic" "Classic", "Clásicas";
    "plain" "Plain", "Sencillas";
    "two-dice" "Two dice", "Dos dados";
    "last-loses" "The last loses", "Pierde el último":
        "Whoever takes the last stick loses", "Pierde quien retira el último palito";
    "last-wins" "The last wins", "Gana el último":
        "Whoever takes the last stick wins", "Gana quien retira el último palito";
};

pub const LEVELS: &[Entry] = entries! {
    "random" "Random", "Al azar": "It makes any move.", "Hace cualquier jugada.";
    "easy" "Easy", "Fácil": "It sheds doubles, then heavy tiles.", "Suelta los dobles y luego las fichas altas.";
    "casual" "Casual", "Aficionado": "It avoids the worst mistakes.", "Evita los peores errores.";
    "medium" "Medium", "Medio": "It looks a little way ahead.", "Calcula un poco.";
    "hard" "Hard", "Difícil": "It reads the table, and seldom slips.", "Lee la mesa y rara vez falla.";
    "veteran" "Veteran", "Veterano": "It plays by long practice.", "Juega con mucho oficio.";
    "expert" "Expert", "Experto": "It tries each move in thousands of deals.", "Prueba cada jugada en miles de repartos.";
    "perfect" "Perfect", "Perfecto": "It never makes a mistake.", "Nunca se equivoca.";
};

pub const DIFFICULTIES: &[Entry] = entries! {
    "easy" "Easy", "Fácil": "One move is far better.", "Una jugada es mucho mejor.";
    "medium" "Medium", "Medio": "The best move leads by less.", "La mejor jugada saca menos ventaja.";
    "hard" "Hard", "Difícil": "It takes working out.", "Hay que calcular.";
};

pub const BOARDS: &[Entry] = entries! {
    "classic" "Virtues and vices", "Virtudes y vicios":
        "Eight ladders and eight snakes, each with a name.", "Ocho escaleras y ocho serpientes, cada una con su nombre.";
    "milton-bradley" "Milton Bradley", "Milton Bradley":
        "The board of Chutes and Ladders.", "El tablero de Chutes and Ladders.";
};

pub const FIELDS: &[Entry] = entries! {
    "players" "Players", "Jugadores": "From 2 to 4. Pairs need 4.", "De 2 a 4. Por parejas hacen falta 4.";
    "partners" "In pairs", "Por parejas":
        "Those who sit opposite win and lose together.", "Quienes se sientan enfrente ganan y pierden juntos.";
    "max_pips" "Highest number", "Número más alto":
        "6 for a double-six set, and 9 for a double-nine.", "6 para el doble seis y 9 para el doble nueve.";
    "hand_size" "Tiles each", "Fichas por jugador": "The rest stay face down.", "Las demás quedan boca abajo.";
    "opening" "First lead", "Primera salida": "Who opens the first hand.", "Quién sale en la primera mano.";
    "rotate_lead" "The lead goes round", "La salida rota":
        "The next player opens each new hand, with any tile.", "En cada mano sale el siguiente, con cualquier ficha.";
    "blocked_tie" "A tied block", "Tranque empatado":
        "Who wins when the pips are equal.", "Quién gana cuando hay los mismos tantos.";
    "scoring" "The winners score", "Quien gana anota": "What a hand is worth.", "Lo que vale una mano.";
    "target" "Target", "Meta":
        "The points that win the match. Leave it empty for one hand.",
        "Los puntos que ganan la partida. Vacía, se juega una sola mano.";
    "two_doubles" "Tapicú", "Tapicú":
        "The doubles of both ends may be played at once.", "Se pueden jugar a la vez los dobles de las dos puntas.";
    "free_pass" "Free pass", "Pase libre":
        "You may pass though you could play.", "Se puede pasar aunque se tenga ficha.";
    "draw" "Drawing", "Robar":
        "Whoever cannot play draws until they can.", "Quien no puede jugar roba hasta que puede.";
    "block_winner" "A block goes to", "El tranque es de":
        "Whose pips are compared when nobody can play.", "Qué tantos se comparan cuando nadie puede jugar.";
    "winner_leads" "The winner leads", "Sale quien gana":
        "Whoever won a hand opens the next.", "Quien gana una mano sale en la siguiente.";
    "capicua" "Capicúa", "Capicúa":
        "Points for going out with a tile that fits two different ends.",
        "Puntos por terminar con una ficha que encaja en dos puntas distintas.";
    "key_tile" "Key tile", "Ficha llave":
        "Points for a capicúa with the last tile of both its numbers.",
        "Puntos por una capicúa con la última ficha de sus dos números.";
    "chuchazo" "Chuchazo", "Chuchazo":
        "Points for going out with the double blank.", "Puntos por terminar con la blanca doble.";
    "all_pass" "All pass", "Pase corrido":
        "Points for a tile after which all the others pass.", "Puntos por una ficha tras la que pasan todos los demás.";
    "first_pass" "First pass", "Pase de salida":
        "Points for a lead on which only the next player passes; twice as many if it is no double.",
        "Puntos por una salida a la que solo pasa el siguiente; el doble si no es un doble.";
    "hand_bonuses" "Early hands", "Premios":
        "Extra points for winning each of the first four hands, such as 100,75,50,25.",
        "Puntos extra por ganar cada una de las cuatro primeras manos, como 100,75,50,25.";
    "tie_carries" "Ties carry over", "Los empates se arrastran":
        "Each tied hand adds a point for the next winners.", "Cada mano empatada suma un punto a quien gane después.";
    "love" "Love", "A cero":
        "Once every side has scored, all go back to 0.", "Cuando todos han anotado, vuelven a 0.";
    "reserve" "Tiles never drawn", "Fichas que no se roban":
        "So many stay in the stock.", "Las que se quedan siempre en el pozo.";
    "die" "Faces of the die", "Caras del dado": "A “six” is the highest.", "Un «seis» es la más alta.";
    "overshoot" "Past the finish", "Pasarse de la meta":
        "What a throw does if it is too large.", "Qué pasa si se saca de más.";
    "six_repeats" "A six throws again", "El seis repite":
        "With two dice, a double does.", "Con dos dados, repite el doble.";
    "three_sixes" "Three sixes", "Tres seises":
        "A third in one turn sends you to the start, until you throw another.",
        "El tercero de un turno devuelve a la salida, hasta sacar otro.";
    "dice" "Dice", "Dados": "1 or 2.", "1 o 2.";
    "start_locked" "A six to start", "Seis para salir":
        "A token does not move until it has thrown a six.", "La ficha no se mueve hasta sacar un seis.";
    "pile" "Sticks", "Palitos": "From 1 to 100.", "De 1 a 100.";
    "max_take" "Most in a turn", "Máximo por turno": "The least is 1.", "El mínimo es 1.";
    "last_wins" "The last stick wins", "El último palito gana": "Otherwise it loses.", "Si no, pierde.";
};

pub fn choices_of(field: &str) -> &'static [Entry] {
    match field {
        "opening" => entries! {
            "highest" "The highest double", "El doble más alto";
            "lot" "By lot, with any tile", "Por sorteo, con cualquier ficha";
        },
        "blocked_tie" => entries! {
            "all" "All who tie", "Todos los que empatan";
            "nobody" "Nobody", "Nadie";
        },
        "scoring" => entries! {
            "losers" "The losers’ pips", "Los tantos de quienes pierden";
            "all" "All the pips left", "Todos los tantos que quedan";
            "net" "The difference in pips", "La diferencia de tantos";
            "hands" "One point", "Un punto";
        },
        "block_winner" => entries! {
            "side" "The lighter side", "La pareja más baja";
            "seat" "The lightest player", "El jugador más bajo";
            "blocker" "The blocker or the next", "Quien tranca o el siguiente";
        },
        "overshoot" => entries! {
            "stay" "The token stays", "La ficha se queda";
            "bounce" "It bounces back", "Rebota";
            "win" "It wins", "Gana";
        },
        _ => &[],
    }
}

pub const TERMS: &[Entry] = entries! {
    "pips" "Pips", "Tantos": "The spots on the tiles.", "Los puntos que llevan las fichas.";
    "suit" "Suit", "Palo": "All the tiles that have one number.", "Todas las fichas que tienen un mismo número.";
    "end" "End", "Punta":
        "Either of the two open numbers of the line. They are marked L and R.",
        "Cada uno de los dos números abiertos de la cadena. Se marcan con I y D.";
    "hand" "Hand and match", "Mano y partida":
        "A hand is one deal. A match is as many hands as it takes to reach the target.",
        "Una mano es un reparto. Una partida son las manos que hacen falta para llegar a la meta.";
    "block" "Block, or tranque", "Tranque o cierre":
        "Nobody can play, so the hand ends and the pips are counted.",
        "Nadie puede jugar, así que la mano termina y se cuentan los tantos.";
    "stock" "Stock", "Pozo": "The tiles that were not dealt.", "Las fichas que no se repartieron.";
    "square" "To square", "Cuadrar":
        "To make both ends show one number.", "Dejar el mismo número en las dos puntas.";
    "dead" "Dead double", "Doble ahorcado":
        "A double that can no longer be played.", "Un doble que ya no se puede jugar.";
    "margin" "Margin", "Margen":
        "The coach’s chances are estimates. It never blames a difference that is smaller than their error.",
        "Las probabilidades del entrenador son estimaciones. Nunca reprocha una diferencia menor que su error.";
};

#[rustfmt::skip]
pub fn how_to_play(pastime: &str) -> &'static [Text] {
    match pastime {
        "dominoes" => &[
            Text("In turn, each player adds a tile to the line, matching the number at one of its ends. Whoever cannot, passes or draws.",
                 "Por turnos, cada jugador añade a la cadena una ficha que case con una de sus puntas. Quien no puede, pasa o roba."),
            Text("The first to play every tile wins the hand for their side. If nobody can play, the fewest pips win.",
                 "Gana la mano el lado de quien se queda antes sin fichas. Si nadie puede jugar, gana quien tiene menos tantos."),
            Text("Tap a lit tile to play it. If it fits both ends, then tap the end. Hint says which move is best and why, and after a hand Review goes over your choices.",
                 "Toque una ficha iluminada para jugarla. Si encaja en las dos puntas, toque luego la punta. Pista dice qué jugada es mejor y por qué y, al acabar la mano, Repasar revisa sus decisiones."),
        ],
        "snakes" => &[
            Text("Throw, and move that many squares. A ladder’s foot takes you up, and a snake’s head takes you down. The first to the last square wins.",
                 "Lance y avance esas casillas. El pie de una escalera le sube, y la cabeza de una serpiente le baja. Gana quien llega antes a la última casilla."),
            Text("You may pass instead of throwing, which is sometimes wise after two sixes.",
                 "Puede pasar en vez de lanzar, lo que a veces conviene tras dos seises."),
        ],
        "sticks" => &[
            Text("Two players take turns to remove a few sticks from one pile. The last stick decides the game.",
                 "Dos jugadores se turnan para retirar unos pocos palitos de un montón. El último decide el juego."),
        ],
        "real-table" => &[
            Text("Tap your own tiles, and then each move as it is made at your table. On your turn you get the best move and why.",
                 "Toque sus fichas y luego cada jugada que se haga en su mesa. En su turno verá la mejor jugada y por qué."),
            Text("When a hand ends, tap the tiles that the others are left with, and the score is added up. Undo takes back any slip.",
                 "Al acabar la mano, toque las fichas que les quedan a los demás y se suma el marcador. Deshacer corrige cualquier error."),
        ],
        _ => &[
            Text("One move clearly gives the best chance of winning the hand. The history and Tiles seen show how the hand has gone so far.",
                 "Una jugada da claramente la mayor probabilidad de ganar la mano. El historial y Lo visto muestran cómo ha ido hasta ahora."),
        ],
    }
}

//! The reasons for a move. Each is what the move does, without its subject.

use std::fmt::Display;

use crate::Language;

texts! {
    it(does) "it {does}", "{does}";
    beats(other, does) "it beats {other}, which {does}", "es mejor que {other}, que {does}";

    only_rival() "your rival", "su rival";
    next_player() "the next player", "el siguiente jugador";
    your_partner() "your partner", "su pareja";
    player_opposite() "the player opposite", "el jugador de enfrente";
    previous_player() "the player before you", "el jugador anterior";

    the_number(number) "the {number}", "el {number}";
    blank() "blank", "blanco";
    in_nearly_every_deal() "in nearly every deal", "en casi todos los repartos";
    in_hardly_any_deal() "in hardly any deal", "en casi ningún reparto";
    in_one_deal() "in 1 deal of 10", "en 1 de cada 10 repartos";
    in_some_deals(tenths) "in {tenths} deals of 10", "en {tenths} de cada 10 repartos";
    to_pass() "pass", "pasar";
    to_draw() "draw", "robar";
    has_passed_on(suits) "has passed on {suits}", "ya pasó a {suits}";
    has_drawn_on(suits) "has had to draw on {suits}", "ya tuvo que robar a {suits}";
    unless_bluffing(claim) "{claim}, unless that was a bluff", "{claim}, salvo que fuera un farol";
}

// What speaks for a move.
texts! {
    only_move() "is the only play", "es la única jugada";
    equal_to(other)
        "is as good as {other}, within the margin", "vale lo mismo que {other}, dentro del margen";
    unexplained(other)
        "does better than {other} when the hand is played out, though no rule of thumb says why",
        "resulta mejor que {other} al jugar la mano hasta el final, aunque ninguna regla sencilla lo explica";
    goes_out() "wins the hand at once", "gana la mano de inmediato";
    two_tiles() "puts down two tiles in one turn", "coloca dos fichas en un solo turno";
    blocks(odds)
        "blocks the hand, and you win the count {odds}", "tranca el juego, y usted gana el conteo {odds}";
    likely_block(odds)
        "most likely blocks the hand, and you then win the count {odds}",
        "probablemente tranca el juego, y entonces usted gana el conteo {odds}";
    makes_all_pass(suits)
        "shuts everyone else out: the {suits} that are left are all yours",
        "deja sin jugada a todos los demás: los {suits} que quedan son todos suyos";
    forces_pass(who, must, has_failed)
        "makes {who} {must}, who {has_failed}", "hace {must} a {who}, que {has_failed}";
    likely_pass(who, must, odds) "makes {who} {must} {odds}", "hace {must} a {who} {odds}";
    stops_going_out(who, odds)
        "stops {who}, who has one tile, from playing it {odds}",
        "impide jugar a {who}, que tiene una sola ficha, {odds}";
    leaves_void(number, who, has_failed)
        "leaves {number} open, and {who} {has_failed}", "deja abierto {number}, y {who} {has_failed}";
    covers_void(number, who, has_failed)
        "covers {number}, and {who} {has_failed}", "tapa {number}, y {who} {has_failed}";
    leaves_suit(suits, who)
        "leaves {suits} open, the suit of {who}", "deja abiertos los {suits}, el palo de {who}";
    leaves_partners_suit(suits)
        "leaves your partner's {suits} open", "deja abiertos los {suits} de su pareja";
    covers_suit(number, who) "covers {number}, the suit of {who}", "tapa {number}, el palo de {who}";
    covers_partners_suit(number) "covers {number}, your partner's suit", "tapa {number}, el palo de su pareja";
    own_suit(suits, held, left)
        "leaves {suits} open, and you hold {held} of the {left} that are left",
        "deja abiertos los {suits}, y usted tiene {held} de los {left} que quedan";
    squares_to(suits, held, left)
        "makes both ends {suits}, and you hold {held} of the {left} that are left",
        "cuadra a {suits}, y usted tiene {held} de los {left} que quedan";
    keeps_last_of_suit(number, tile, suits)
        "leaves {number} for your {tile}: nobody else has {suits}, so that end is yours",
        "deja {number} para su {tile}: nadie más tiene {suits}, así que esa punta es suya";
    keeps_only_of_suit(tile, suits)
        "keeps {tile}, without which you would have no {suits}",
        "conserva el {tile}, sin el cual se quedaría sin {suits}";
    saves_double(tile, others)
        "sheds {tile}, a double that could die, with only {others} of its suit to come",
        "suelta el {tile}, un doble que podría quedar ahorcado, con solo {others} de su palo por salir";
    sheds_double(tile)
        "sheds {tile} while it can: a double is the hardest tile to place",
        "suelta el {tile} mientras puede: un doble es lo más difícil de colocar";
    opens_for_double(number, tile) "leaves {number} open for your {tile}", "deja abierto {number} para su {tile}";
    kills_double(tile, odds)
        "kills {tile}, which a rival holds {odds}", "ahorca el {tile}, que tiene un rival {odds}";
    sets_up_capicua(tile)
        "sets up a capicúa: your last tile, {tile}, fits both ends",
        "prepara la capicúa: su última ficha, el {tile}, encaja en las dos puntas";
    sets_up_chuchazo() "keeps 0-0 to go out with, for a chuchazo", "guarda el 0-0 para terminar con chuchazo";
    sheds_pips(count, other) "sheds {count} more pips than {other}", "suelta {count} tantos más que {other}";
    few_fit(few, many, other)
        "gives the others less to play: the ends fit {few} of the hidden tiles, against {many} after {other}",
        "da menos juego a los demás: las puntas admiten {few} de las fichas ocultas, frente a {many} con {other}";
    for_the_score(points, other)
        "plays for the score: it wins the hand no more often than {other}, but is {points} better on average",
        "juega al marcador: no gana la mano más veces que {other}, pero rinde {points} más de media";
}

// What speaks against one.
texts! {
    wastes_turn() "gives up a turn", "pierde un turno";
    bad_block(odds)
        "is likely to block the hand, and you would win the count {odds}",
        "puede trancar el juego, y usted ganaría el conteo {odds}";
    lets_play(who, odds) "lets {who} play {odds}", "deja jugar a {who} {odds}";
    lets_go_out(who, odds)
        "lets {who} go out {odds}", "deja que {who} se quede sin fichas {odds}";
    covers_own_suit(number, held, left)
        "covers {number}, your own suit: you held {held} of the {left} that were left",
        "tapa {number}, su propio palo: tenía {held} de los {left} que quedaban";
    opens_weak_suit(suits, hidden)
        "opens {suits}, of which you keep none and {hidden} are hidden",
        "abre los {suits}, de los que no le queda ninguno y hay {hidden} ocultos";
    spends_last_of_suit(tile, suits)
        "spends {tile}, the last of the {suits}, which kept an end for you alone",
        "gasta el {tile}, el último de los {suits}, que le reservaba una punta";
    spends_only_of_suit(suits) "leaves you with no {suits}", "le deja sin {suits}";
    keeps_double(tile) "leaves you with {tile}, a double, still to place", "le deja con el doble {tile} sin colocar";
    kills_own_double(tile)
        "kills your own {tile}, so that you cannot go out", "ahorca su propio {tile}, y así no podrá terminar";
}

impl Language {
    /// The tiles with a number: "fives".
    pub fn suit(self, number: u8) -> &'static str {
        const ENGLISH: [&str; 10] = [
            "blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights",
            "nines",
        ];
        const SPANISH: [&str; 10] = [
            "blancos", "unos", "doses", "treses", "cuatros", "cincos", "seises", "sietes", "ochos",
            "nueves",
        ];
        let names = if self == Self::English { ENGLISH } else { SPANISH };
        names.get(usize::from(number)).copied().unwrap_or_default()
    }
}

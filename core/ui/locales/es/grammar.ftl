### Numbers, lists and plurals.

language_name = Español
number = { NUMBER($count, mark: "\u00A0", from: 5) }
# Inés and Hilda begin with the sound of an i, and Hierro does not.
list = { BEGINS($last, with: "i í hi hí", but: "hia hie hio") ->
    [yes] { $others } e { $last }
   *[no] { $others } y { $last }
}
either_move = { $one } o { $other }

## A number with its noun

best_moves = { $count ->
    [one] { number } óptima
   *[other] { number } óptimas
}
good_moves = { $count ->
    [one] { number } buena
   *[other] { number } buenas
}
inaccuracies = { $count ->
    [one] { number } imprecisión
   *[other] { number } imprecisiones
}
mistakes = { $count ->
    [one] { number } error
   *[other] { number } errores
}
blunders = { $count ->
    [one] { number } error grave
   *[other] { number } errores graves
}
choices = { $count ->
    [one] { number } decisión
   *[other] { number } decisiones
}
games = { $count ->
    [one] { number } partida
   *[other] { number } partidas
}
pips = { $count ->
    [one] { number } tanto
   *[other] { number } tantos
}
points = { $count ->
    [one] { number } punto
   *[other] { number } puntos
}
squares = { $count ->
    [one] { number } casilla
   *[other] { number } casillas
}
sticks = { $count ->
    [one] { number } palito
   *[other] { number } palitos
}
tiles = { $count ->
    [one] { number } ficha
   *[other] { number } fichas
}

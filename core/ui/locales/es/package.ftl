### The tables and the plots of the Python package.

deals = { $count ->
    [one] { number } reparto
   *[other] { number } repartos
}
matches = { $count ->
    [one] { number } partida
   *[other] { number } partidas
}
hands = { $count ->
    [one] { number } mano
   *[other] { number } manos
}
hats = { $count ->
    [one] { number } sombrero
   *[other] { number } sombreros
}
no_answer = El núcleo no responde. Si está ocupado, espere. Si se detuvo, ejecute la celda de nuevo.

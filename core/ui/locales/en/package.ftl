### The tables and the plots of the Python package.

deals = { $count ->
    [one] { number } deal
   *[other] { number } deals
}
matches = { $count ->
    [one] { number } match
   *[other] { number } matches
}
hands = { $count ->
    [one] { number } hand
   *[other] { number } hands
}
hats = { $count ->
    [one] { number } hat
   *[other] { number } hats
}
no_answer = The kernel is not answering. If it is busy, wait. If it has stopped, run the cell again.

### Numbers, lists and plurals.

language_name = English
number = { NUMBER($count, mark: ",", from: 4) }
list = { $others } and { $last }
either_move = { $one } or { $other }

## A verb's ending, when its subject may be "You"

part_s = { $who ->
    [you] {""}
   *[other] s
}
part_es = { $who ->
    [you] {""}
   *[other] es
}
part_has = { $who ->
    [you] have
   *[other] has
}

## A number with its noun

best_moves = { number } best
good_moves = { number } good
inaccuracies = { $count ->
    [one] { number } inaccuracy
   *[other] { number } inaccuracies
}
mistakes = { $count ->
    [one] { number } mistake
   *[other] { number } mistakes
}
blunders = { $count ->
    [one] { number } blunder
   *[other] { number } blunders
}
choices = { $count ->
    [one] { number } choice
   *[other] { number } choices
}
games = { $count ->
    [one] { number } game
   *[other] { number } games
}
pips = { $count ->
    [one] { number } pip
   *[other] { number } pips
}
points = { $count ->
    [one] { number } point
   *[other] { number } points
}
squares = { $count ->
    [one] { number } square
   *[other] { number } squares
}
sticks = { $count ->
    [one] { number } stick
   *[other] { number } sticks
}
tiles = { $count ->
    [one] { number } tile
   *[other] { number } tiles
}

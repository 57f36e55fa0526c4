### The reasons for a move. Each is what the move does, without its subject.

part_who = { $role ->
    [only_rival] your rival
    [next] the next player
    [partner] your partner
    [opposite] the player opposite
   *[previous] the player before you
}
end = { $number ->
    [0] the blank
   *[other] the { $number }
}
suit = { $number ->
    [0] blanks
    [1] ones
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
   *[other] {""}
}
reason_for = it { $does }
reason_against = it beats { $other }, which { $does }
in_nearly_every_deal = in nearly every deal
in_hardly_any_deal = in hardly any deal
in_one_deal = in 1 deal of 10
in_some_deals = in { $tenths } deals of 10
to_pass = pass
to_draw = draw
has_passed_on = has passed on { $suits }
has_drawn_on = has had to draw on { $suits }
unless_bluffing = { $claim }, unless that was a bluff

## What speaks for a move

only_move = is the only play
equal_to = is as good as { $other }, within the margin
unexplained =
    does better than { $other } when the hand is played out, though no rule of thumb says why
goes_out = wins the hand at once
two_tiles = puts down two tiles in one turn
blocks = blocks the hand, and you win the count { $odds }
likely_block = most likely blocks the hand, and you then win the count { $odds }
makes_all_pass = shuts everyone else out: the { $suits } that are left are all yours
forces_pass = makes { part_who } { $must }, who { $has_failed }
likely_pass = makes { part_who } { $must } { $odds }
stops_going_out = stops { part_who }, who has one tile, from playing it { $odds }
leaves_void = leaves { $number } open, and { part_who } { $has_failed }
covers_void = covers { $number }, and { part_who } { $has_failed }
leaves_suit = leaves { $suits } open, the suit of { part_who }
leaves_partners_suit = leaves your partner's { $suits } open
covers_suit = covers { $number }, the suit of { part_who }
covers_partners_suit = covers { $number }, your partner's suit
own_suit = leaves { $suits } open, and you hold { $held } of the { $left } that are left
squares_to = makes both ends { $suits }, and you hold { $held } of the { $left } that are left
keeps_last_of_suit =
    leaves { $number } for your { $tile }: nobody else has { $suits }, so that end is yours
keeps_only_of_suit = keeps { $tile }, without which you would have no { $suits }
saves_double = sheds { $tile }, a double that could die, with only { $others } of its suit to come
sheds_double = sheds { $tile } while it can: a double is the hardest tile to place
opens_for_double = leaves { $number } open for your { $tile }
kills_double = kills { $tile }, which a rival holds { $odds }
sets_up_capicua = sets up a capicúa: your last tile, { $tile }, fits both ends
sets_up_chuchazo = keeps 0-0 to go out with, for a chuchazo
sheds_pips = sheds { $count } more pips than { $other }
few_fit =
    gives the others less to play: the ends fit { $few } of the hidden tiles, against { $many } after { $other }
for_the_score =
    plays for the score: it wins the hand no more often than { $other }, but is { $points } better on average

## What speaks against one

wastes_turn = gives up a turn
bad_block = is likely to block the hand, and you would win the count { $odds }
lets_play = lets { part_who } play { $odds }
lets_go_out = lets { part_who } go out { $odds }
covers_own_suit =
    covers { $number }, your own suit: you held { $held } of the { $left } that were left
opens_weak_suit = opens { $suits }, of which you keep none and { $hidden } are hidden
spends_last_of_suit = spends { $tile }, the last of the { $suits }, which kept an end for you alone
spends_only_of_suit = leaves you with no { $suits }
keeps_double = leaves you with { $tile }, a double, still to place
kills_own_double = kills your own { $tile }, so that you cannot go out

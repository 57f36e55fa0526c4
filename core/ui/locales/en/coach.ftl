### Hints, what the table has shown, review and puzzles.

tile_on = { $tile } on { $number }
a_pass = a pass
a_draw = a draw
best_is = Play { $choice }.
hand_chance = Chance of winning the hand: { $chance }

## What the table has shown

shown_button = Tiles seen
shown_title = What the table has shown
holds = { $name }, with { $tiles }, { $facts }.
has_shown_nothing = has shown nothing yet
favours = has been playing { $suits }
must_hold = holds { $tiles }
likely_holds = probably holds { $tiles }
passes_are_believed = A player may pass by choice here. These figures believe the passes.
hidden_on_average = Under each name is how many of the suit that player holds, on average.
suit_column = suit
played_column = out
own_column = yours
stock_column = stock

## Review

review_the_hand = Review
review_the_match = Review the match
review_title = Review
use_try_again = Use Try again to play from here.
review_page = Review: { $page } of { $pages }
previous_page = Previous
next_page = Next
try_again = Try again
back_to_the_review = Back to the review
find_a_better_move = Find a better move.
at_move = Move { $number }, { $name }: { $choice }.
in_hand_at_move = Hand { $hand }, move { $number }, { $name }: { $choice }.
was_best = Best move
was_good = As good as { $best }
was_unlucky = Bad luck: you chose well, but as the tiles lay, another move would have won.
was_lucky = Good luck: as the tiles lay, yours was the move that could win.
had_no_choice = There was no choice to make.
no_choice_to_review = There is no choice to review.
tally = { $name }, { $choices }: { $grades }.
chance_went = Over all that play, your chance went from { $before } to { $after }.
chance_went_in_finished_hands =
    Over the finished hands, your chance went from { $before } to { $after }.
no_faults = The expert would have played no better.

## Grades and difficulties

grade = { $grade ->
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
    [blunder] blunder
   *[other] {""}
}
part_difficulty = { $difficulty ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
puzzle_task = Puzzle ({ part_difficulty }): find the best move.

## Hints and verdicts

the_tile = { $tile }
more = More
best_since = Play { $choice }: { $reason }.
best_since_other = Play { $choice }, since { $other } { $does }.
either_will_do = Play { $choice } or { $other }: they are as good as each other.
has_to_pass = No tile fits, so you have to pass.
has_to_draw = No tile fits, so you have to draw.
margin_is = Margin of error: ±{ $margin }.
fault_since = { $grade }: { $choice } { $does }. Better: { $better }.
better_since = { $grade }: { $better } was better, since it { $does }.
fault_since_nothing = { $grade }: { $better } was better.
move_does = { $choice } { $does }.
chances_compared =
    You win{ part_prize } { $chance } of the time with { $better }, and { $worse } with { $choice }.
only_the_tiles = That was the tiles, and not your play.
in_spite_of_faults = It would have been better still without your slips.
mostly_faults = Most of that came from your own slips.
mostly_the_tiles = Most of that was the tiles and how the others played.

## Puzzles

not_that_one = Not that one
solved = Solved!
the_answer = The answer
see_the_answer = See the answer
play_it_out = Play on
keep_trying = Keep trying
hint_is_a_miss = A hint shows the answer, so this puzzle would count as a miss.
only_one_fits = Only { $choice } fits.
on_either_end = Play { $tile }, on either end.
not_that_move = Not that one: it { $does }.

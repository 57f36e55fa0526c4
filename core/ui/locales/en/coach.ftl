### Hints, what the table has shown, review, puzzles and a real table.

tile_on = { $tile } on { $number }
a_pass = a pass
a_draw = a draw
best_is = Best: { $choice }.
chances = The chances
hand_chance = Of the hand: { $chance }

## What the table has shown

shown_button = Tiles seen
shown_title = What the table has shown
holds = { $name }, with { $tiles }, { $facts }.
has_shown_nothing = has shown nothing yet
favours = has favoured { $suits }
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
all_choices = All the choices
use_try_again = Use Try again to play from here.
review_page = Review: { $page } of { $pages }
previous_page = Previous
next_page = Next
try_again = Try again
back_to_the_review = Back to the review
find_a_better_move = Find a better move.
at_move = Move { $number }, { $name }: { $choice }.
in_hand_at_move = Hand { $hand }, move { $number }, { $name }: { $choice }.
was_best = That is the best move.
was_good = That is as good as { $best }, within the margin.
lost_of_the_hand = { $grade }: it gives up { $loss } (±{ $margin }) of the hand.
lost_of_the_match = { $grade }: it gives up { $loss } (±{ $margin }) of the match.
better_was = Better: { $choice }, with { $chance } against { $played }.
was_unlucky = Bad luck: as the tiles lay, another move would have won, but you could not know that.
was_lucky = Good luck: as the tiles lay, your move happened to be the one that could win.
had_no_choice = There was no choice to make.
tally = { $name }, { $choices }: { $grades }.
chance_went = Your chance went from { $before } to { $after }.
faults_and_luck = Faults cost { $lost }; the tiles and the others' play made { $luck }.
only_bad_luck = That was bad luck, not bad play.
no_faults = The expert would have played no better.

## Puzzles

undo_to_try_another = Undo it to try another.

## A real table

plays_on = { $name } play{ part_s } { $tile } on { $number }.
ask_tiles = Your { $count } tiles
ask_opener = You are player { $number }. Who opens?
name_and_you = { $name } (you)
ask_end = Was { $tile } played on the { $low } or on the { $high }?
ask_drawn = The tile that you drew
ask_left = { $name } is left with { $tiles }. Which, or how many pips?
tap_your_tiles = Tap your { $tiles }
who_opens = Who opens?
tap_your_move = Your turn: tap the tile that you play
tap_the_move_of = What does { $name } play?
tap_what_is_left = { $name } is left with { $tiles }: which?
done_choosing = Done ({ $chosen } of { $wanted })
nobody_can_play = Blocked
hand_is_counted = The hand is counted
not_noted = That was not noted: { $why }.
ask_ends = The two ends
ask_counts = How many tiles each player holds, from player 1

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
puzzle_task =
    Puzzle ({ part_difficulty }): find the move that gives the best chance of winning the hand.

### The buttons and the captions of the table.

hint = Hint
undo = Undo
history_label = History
next_hand = Next hand
previous_hand = Hand before
following_hand = Hand after
step_back = One move back
step_on = One move on
tile_chosen = { $tile }, chosen
back_to_the_game = Back to the game
looking_back = Looking back: move { $step } of { $steps }
looking_at_the_start = Looking back: before the first move
hand_over = Hand the screen to { $name }.
reveal = I am { $name }: show my tiles
taken_back = The move was taken back.
has_learned = The computer has now learned from { $games }.

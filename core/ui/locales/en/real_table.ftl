### A real table that is being followed.

plays_on = { $name } play{ part_s } { $tile } on { $number }.
ask_tiles = Your { $count } tiles
ask_opener = You are player { $number }. Who opens?
name_and_you = { $name } (you)
ask_end = Was { $tile } played on the { $low } or on the { $high }?
ask_drawn = The tile that you drew
ask_left = { $name } is left with { $tiles }. Which, or how many pips?
tap_your_tiles = Tap your { $tiles }
who_opens = Who opens?
tap_your_move = Your turn
tap_the_move_of = What does { $name } play?
tap_what_is_left = { $count ->
    [one] Which tile is { $name } left with?
   *[other] Which { $count } tiles is { $name } left with?
}
nobody_can_play = Blocked
hand_is_counted = The hand is counted
not_noted = That was not noted: { $why }.
ask_ends = The two ends
ask_counts = How many tiles each player holds, from player 1

## Its keys, and corrections

chosen_so_far = { $chosen } of { $wanted }
moves_button = Moves
points_button = Points
another_tile = Other tile
which_tile = Which tile was played?
correct_it = Correct it
tap_what_is_wrong = Tap a tile or a move to correct it
which_tile_instead = Which tile do you have in place of { $tile }?
what_was_it = Move { $number }: { $told } What was it really?
what_came_before = Move { $number }: { $told } What came before it?
remove_the_move = Remove this move
a_move_is_missing = A move is missing before it
score_before_the_hand = The score before this hand
later_moves_dropped = { $count ->
    [one] One later move no longer fits, and was taken out. Undo brings it back.
   *[other] { $count } later moves no longer fit, and were taken out. Undo brings them back.
}
counts_by_its_points = { $has_ended ->
    [yes] That result does not seem to fit the moves, so only the points are kept. Undo brings the moves back.
   *[other] Only the points of this hand are kept. Undo brings its moves back.
}
just_the_total = Just the total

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
changed_from_a_cell = The game was changed from a cell.
no_answer = The kernel is not answering. If it is busy, wait. If it has stopped, run the cell again.
none_label = none
move_label = move
chance_label = chance
margin_label = margin
of_the_hand = of the hand
points_label = points
chance_of_winning_the_match = Chance of winning the match
chance_of_winning_the_hand = Chance of winning the hand
play_not_read = Nothing was read from the play, since its order is not known.
low_to_high = { $low } to { $high }
player_label = player
wins_label = wins
interval = 95% interval
points_a_hand = points a hand
played_and_different = { $played } ({ $count } different)
played_on_deals = { $played } on { $deals }
tournament_title = { $played }, { $rules }, seed { $seed }
name_withdrawn = { $name } (withdrawn)
played_for_each_pair = { $played } for each pair
rating_label = rating
forfeits_label = forfeits
the_first_fault_of_each = The first fault of each
numbered_player = player { $number }
tile_label = tile
unseen_tiles = Where the unseen tiles are
unseen_tiles_estimated = Where the unseen tiles are (estimated)
line_told = Line: { $line }
empty_label = empty
your_tiles_told = Your tiles: { $tiles }
moves_told = Moves: { $moves }
you_are_player = You are player { $number }.
hand_label = hand
played_label = played
best_label = best
lost_label = lost
grade_label = grade
choices_of_a_match = Choices, by the chance of the match that they lost
choices_of_a_hand = Choices, by the chance of winning that they lost
before_label = before
after_label = after
faults_label = faults
luck_label = luck
play_and_luck = Play and luck
exact_label = exact
mean_marker = mean { $mean }
when_one_token_finishes = When one token finishes
turn_label = turn
throws_in_a_game = throws in a game
where_a_token_spends_its_throws = Where a token spends its throws
ladder_label = ladder
snake_label = snake
what_each_jump_is_worth = What each jump is worth
turns_that_it_saves = turns that it saves
take_label = take { $count }
the_hats_after = The hats after { $games }
pile_label = pile
balls_label = balls
learning_curve_title = Chance of the winning move, over the winning piles
training_games = training games
chance_of_winning_through_the_match = Chance of winning through the match
chance_of_winning_through_the_hand = Chance of winning through the hand
ratings_title = Ratings, with 95% intervals
infinite_label = infinite
expected_turns = expected turns
standard_deviation = standard deviation
expected_throws = expected throws
median_turns = median turns
likeliest_number_of_turns = likeliest number of turns
nine_in_ten_finish = 9 in 10 finish by turn
shortest_game_in_turns = shortest game, in turns
its_throws = its throws
chance_of_finishing = chance of finishing
one_token_passing_best = One token on { $size } squares, { $rules }, passing best
one_token_passing_never = One token on { $size } squares, { $rules }, passing never
chance_of_winning = Chance of winning
where_to_pass = Where to pass
after_one_six = after one six
after_two_sixes = after two sixes
after_one_double = after one double
after_two_doubles = after two doubles
nowhere_label = nowhere
mean_turns = mean turns
standard_error = standard error
shortest_label = shortest
longest_label = longest
games_of_one_token = { $games } of one token
balls_in_each_hat_after = Balls in each hat after { $games }
# A narrow column of chances.
chance_column = chance
noted_on = { $tile } on { $number }

## What a line of progress says

progress_thinking = thinking
progress_playing = playing
progress_analysing = analysing
progress_sampling = sampling
progress_simulating = simulating
progress_solving = solving
progress_training = training
progress_weighing_jumps = weighing jumps
progress_designing_a_board = designing a board
no_other_move = There is only one move: { $choice }.
hand_and_match_differ = { $one } wins the hand more often, but { $other } is likelier to win the match.

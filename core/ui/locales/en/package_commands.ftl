### The help and the messages of the package's commands.

## Boards

placeholder_board = BOARD
help_board = classic, milton-bradley, or its files
help_size = the squares, if no file says
help_start = where tokens begin, if no file says
help_overshoot = a throw past the finish
placeholder_faces = FACES
board_read = Board read. Ladders: { $ladders }. Snakes: { $snakes }. Squares: { $size }.
ladder_from_to = ladder { $source } to { $target }
snake_from_to = snake { $source } to { $target }
jump_worth_title = Change in expected turns without each jump

## Notes file

match_label = match
earlier_hands_saved = The hands before the score or the opener was changed are in { $name }.
notes_saved = Saved. To go over it: sobremesa review { $name }

## Positions

the_hand_is_over = The hand is over.
opening_is_forced = A match opens with the highest tile. Correct the opening, or write: lead any

## Real table

ask_rules = Which rules? You may add changes, such as capicua=30:{" "}
rules_help = Type the number or the name of the rules, as in 2 or dominican capicua=30.
real_table_help =
    Type each move as it is made: 3-5, 3-5 on 3, 3-3+5-5, pass or draw. With its
    player, as in 3: 1-5, you may leave out the passes before it. At any time:
      undo                take back the last line
      list                number the moves
      fix 4 2-5           replace a move; also delete 4, and insert 4 pass
      swap 3-4 3-5        correct one of your tiles, or all with hand 0-1 0-6 ...
      opener 2            who opens; also seat 3, and rules cuban
      points Eva 25       take this hand as its points alone
      score 80 40         set the score; also names Ana, Luis, Eva, Juan
      blocked             nobody can play
      table 6-6 1-6 ...   give the table without the order of play
      seen                what the table has shown
      save FILE           keep the match, to review or to go on with
      q                   quit
real_table_welcome = Type each move as it is made, such as 3-5 or pass. Type ? for help, q to quit.
ask_to_save = Save the match? (y/n):{" "}
ask_file_name = File name [{ $name }]:{" "}
ask_after_the_match = Type save, undo or q
moves_dropped = These moves no longer fit, and were dropped: { $moves }. Undo brings them back.

## Shared

placeholder_field_value = FIELD=VALUE
help_set = change one field of the rules; it can be repeated
help_games = hands to play (default: 1000)
help_matches = whole matches to play instead
help_budget = moves that a search may simulate
help_seed = repeat the same result

## Advise

about_advise =
    The best domino move and why, in a saved game or at a real table.

    With neither FILE nor --hand, it asks for the rules and your tiles, follows the table move by move
    and keeps the score. FILE is a save, or notes as you would type them. Players count from 1, in the
    order of play.

    example: sobremesa advise --rules partners --hand 0-1 0-6 1-2 2-4 3-4 3-6 5-5 \
                 --opener 3 --moves 6-6 pass
placeholder_file = FILE
help_advise_players = seats, if not the rules' own number
placeholder_tile = TILE
help_advise_hand = your tiles, with any that you drew
help_advise_seat = your seat (default: 1; in a save, the one to move)
help_advise_opener = who moved first (default: you)
placeholder_move = MOVE
help_advise_moves = everyone's, with each pass
help_advise_lead = what the opener had to play (default: highest in a first hand, as at 0 0)
placeholder_points = POINTS
help_advise_score = of each side, to play for the match
help_advise_table = the tiles played, if their order is not known
help_advise_ends = with --table, the two open numbers
help_advise_counts = with --table, how many tiles each player holds
help_advise_follow = then go on at the prompt
help_advise_shown = also say what the table has shown
help_advise_odds = also show where the unseen tiles are
player_to_move = Player { $number } is to move.

## Analyze

about_analyze = Exact figures for a board of snakes and ladders.
help_analyze_exact = also give the mean as a fraction
help_analyze_json = for programs; what is infinite is null
board_heading = A board of { $size } squares, starting on { $start }
ladders_label = ladders
snakes_label = snakes
expected_turns_exactly = Expected turns, exactly

## Arena

about_arena =
    A tournament between domino bots. With partners, the first and the third are one side,
    or two levels are the two sides.

    example: sobremesa arena medium easy easy easy --games 10000 --threads 2
placeholder_level = LEVEL

## Board

about_board =
    Write a board of snakes and ladders as a page to print, with the names of its jumps.

    The names are those of the classic board, of the board's file, or of --name. The page is HTML: open
    it in a browser, and print it or save it as PDF.

    example: sobremesa board classic --answers --out class.html
placeholder_text = TEXT
help_board_title = the page's heading
placeholder_square_name = SQUARE=NAME
help_board_name = name the jump from a square; it can be repeated
help_board_answers = add a page with the exact answers, under the rules
help_board_out = where to write it (default: board.html)
exact_answers = Exact answers
ladders_heading = Ladders
snakes_heading = Snakes
board_label = board
page_written = The page is in { $name }. Open it in a browser to print it.

## League

about_league =
    A league between the domino players in a folder or a zip.

    An entry is a Python file that defines choose(view), or a program in any language that answers
    requests; --template prints one to start from. Files whose names begin with an underscore are
    not entered. This is no sandbox: the files run with your own rights, and can do anything that
    you can, so enter only code that you trust.

    example: sobremesa league class/ --rules partners --bot easy --bot hard
placeholder_folder = FOLDER
help_league_bot = also enter this level; it can be repeated
placeholder_seconds = SECONDS
help_league_time_limit = for a move (default: 2)
help_league_csv = where to write the table (default: league.csv)
it_is_a_folder = it is a folder
it_is_not_a_py_file = it is not a .py file. Other languages may need --run
its_name_begins_with = its name begins with { $mark }
not_entered = { $name } is not entered: { $why }.
league_label = league
table_written = The table is in { $name }.

## Review

about_review =
    Grade the choices in saved dominoes, with the position and the reasons at each mistake.

    FILE is a save, or the notes of a real table. At a terminal, you can try each mistake again.
    In a hand that is still in play, the computer's choices are left out.
help_review_seat = only this player, counting from 1. It can show the computer's hidden tiles
help_review_hand = of a match (default: the last one finished, if any)
help_review_match = every hand of a match

## Other

help_arena_levels = for each seat, a program's file or command, or one of: { $levels }
template_title = A domino player. Name this file after yourself, and improve `choose`.
template_advice =
    Return one of `view.legal_moves()`, which is never empty.

    view.hand: your tiles. Each has `low`, `high`, `pips` and `is_double`.
    view.ends: the two numbers that are open, or None if you lead.
    view.history, view.movers: the moves so far, and the seat that made each.
    view.seat, view.counts, view.unseen: your seat, the tiles that each seat holds, and the
        tiles that you have not seen.
    Each move has `tiles`, `pips`, `side` and `kind`.

## Score

about_score =
    Keep the score of dominoes that are played with real tiles.

    The pad is kept in FILE after every line. Give that file again to go on with it.
help_score_target = the score that wins; without --rules, there are no bonuses
help_score_names = of the sides, or of the players in the order of play
help_score_score = each side's score, if the match has already begun
placeholder_name = NAME
score_rules = The rule sets are { $presets }.
ask_rules_or_target = Which rules, or just a target? [100]{" "}
ask_names = The sides' or the players' names, with commas, or Enter for none:{" "}
score_welcome = After each hand, type who won and the pips, as in { $name } 25. Type ? for help.
ask_hand = Who won, and how many?{" "}
ask_after_the_pad = Type again for another match, or q to quit:{" "}
score_help =
    Type a name, or its first letters, and then the points:
      Ana 25              the pips; also a sum, 12+7, or the tiles, 6-6 3-4
      Ana 25 capicúa      with a bonus; also key tile and chuchazo
      Luis all pass       a bonus while the hand goes on; also first pass
      Ana out 23          in All Fives, where Ana 15 is one play; also block 23
      tie                 nobody won
      list                show every hand
      fix 3 Ana 52        correct a hand; also delete 3, and undo
      score 80 40         the score that the match began at; also number 5
      opener Eva          who leads this hand
      again               begin another match
      q                   quit
hands_so_far = The hands so far
pad_label = score
pad_saved = The pad is kept in { $name }. To go on with it: sobremesa score { $name }
error_not_a_pad = { $file } is not a score pad
error_pad_has_its_rules = { $file } already has its rules, its names and its score
score_welcome_of_fives = Type each play, as in { $name } 15, and at the end { $name } out 23, with the pips left.
score_told = Score: { $scores }
template_advice_in_fives =
    Return one of `view.legal_moves()`, which is never empty.

    view.hand: your tiles. Each has `low`, `high`, `pips` and `is_double`.
    view.ends, view.count: the numbers that are open, and what they add up to.
    view.count_after(move), view.points_for(move): what a move would count, and score.
    view.history, view.movers: the moves so far, and the seat that made each.
    Each move has `tiles`, `pips`, `against` and `kind`.
help_records = write every hand or match to this file, as JSON lines
records_written = The records are in { $name }.

"""What the sticks loop says. The first six Spanish texts are the assignment's, to the letter."""

TEXTS = {
    "welcome": ("¡Bienvenidos al juego de palitos!", "Welcome to the game of sticks!"),
    "ask_pile": (
        "Entre el numero inicial de palitos [{low},{high}]: ",
        "Enter the initial number of sticks [{low},{high}]: ",
    ),
    "pile": ("Hay {count} palitos en la mesa.", "There are {count} sticks on the table."),
    "pile_of_one": ("Hay 1 palito en la mesa.", "There is 1 stick on the table."),
    "ask_take": (
        "Jugador {player} - Entre el numero de palitos a retirar (1-{most}): ",
        "Player {player} - Enter the number of sticks to take (1-{most}): ",
    ),
    "lost": ("Perdiste Jugador {player} :-(", "You lost, Player {player} :-("),
    "won": ("¡Ganó el Jugador {player}!", "Player {player} wins!"),
    "computer_lost": (
        "La computadora retiró el último palito.",
        "The computer took the last stick.",
    ),
    "computer_takes": ("La computadora retira {count}.", "The computer takes {count}."),
    "computer_won": ("¡Ganó la computadora!", "The computer wins!"),
    "bad_setting": (
        "--set admite max_take=N o last_wins=yes|no, no {found}",
        "--set takes max_take=N or last_wins=yes|no, not {found}",
    ),
    "file": ("palitos", "sticks"),
    "help": (
        "Escriba cuántos palitos retira. Pierde quien retire el último.\n"
        "Con u deshace su jugada, con g graba el juego, y con q sale.",
        "Type how many sticks you take. Whoever takes the last one loses.\n"
        "Type u to undo your move, g to save the game, or q to quit.",
    ),
    "help_last_wins": (
        "Escriba cuántos palitos retira. Gana quien retire el último.\n"
        "Con u deshace su jugada, con g graba el juego, y con q sale.",
        "Type how many sticks you take. Whoever takes the last one wins.\n"
        "Type u to undo your move, g to save the game, or q to quit.",
    ),
    "keys": (
        "En su turno, escriba g para grabar o q para salir.",
        "On your turn, type g to save or q to quit.",
    ),
    "last_wins": (
        "Hoy gana quien retire el último palito.",
        "Today whoever takes the last stick wins.",
    ),
    "learner_loses": (
        "Ese aprendiz solo sabe jugar a que el último palito pierde.",
        "That learner plays only games in which the last stick loses.",
    ),
    "learner_wins": (
        "Ese aprendiz solo sabe jugar a que el último palito gana.",
        "That learner plays only games in which the last stick wins.",
    ),
    "learned": (
        "Partidas de las que ha aprendido: {games}.",
        "Games it has learned from: {games}.",
    ),
    "not_a_pile": (
        "Escriba un número entero del {low} al {high}.",
        "Type a whole number from {low} to {high}.",
    ),
    "not_a_take": (
        "Escriba un número del 1 al {most}, g para grabar o q para salir.",
        "Type a number from 1 to {most}, g to save or q to quit.",
    ),
    "other_learner": (
        "Ese aprendiz solo juega con hasta {pile} palitos, retirando hasta {most}.",
        "That learner plays only with up to {pile} sticks, taking up to {most}.",
    ),
    "rematch": ("¿Otra partida? (s/n): ", "Play again? (y/n): "),
    "too_large_to_learn": (
        "Aquí el aprendiz juega con {high} palitos como máximo.",
        "Here the learner plays with {high} sticks at most.",
    ),
}

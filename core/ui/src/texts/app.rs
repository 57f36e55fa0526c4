//! The words of the browser app's pages. The page fills in gaps such as `{why}`.

use super::Text;

#[rustfmt::skip]
pub const TEXTS: &[(&str, Text)] = &[
    ("tagline", Text(
        "Dominoes and other table games, with a coach.",
        "Dominó y otros juegos de mesa, con entrenador.")),
    ("home", Text("Home", "Inicio")),
    ("play", Text("Play", "Jugar")),
    ("start", Text("Start", "Empezar")),
    ("options", Text("Options", "Opciones")),
    ("options_of", Text("Options of {game}", "Opciones de {game}")),
    ("play_game", Text("Play {game}", "Jugar: {game}")),
    ("go_on", Text("Continue", "Continuar")),
    ("new_game", Text("New game", "Nuevo juego")),
    ("play_again", Text("Play again", "Jugar otra vez")),
    ("retry", Text("Try again", "Reintentar")),
    ("close", Text("Close", "Cerrar")),
    ("menu", Text("Menu", "Menú")),
    ("loading", Text("Setting the table…", "Preparando la mesa…")),
    ("thinking", Text("Thinking…", "Pensando…")),
    ("daily_puzzle", Text("Puzzle of the day", "Problema del día")),
    ("daily_about", Text(
        "One position, the same for everyone.",
        "Una posición, la misma para todos.")),
    ("daily_solved", Text("Solved. There is another tomorrow.", "Resuelto. Mañana hay otro.")),
    ("daily_missed", Text("Tried. There is another tomorrow.", "Intentado. Mañana hay otro.")),
    ("another_puzzle", Text("Another puzzle", "Otro problema")),
    ("my_games", Text("My games", "Mis partidas")),
    ("my_record", Text("My record", "Mis resultados")),
    ("help", Text("Rules and terms", "Reglas y términos")),
    ("other_language", Text("Español", "English")),
    ("theme", Text("Colours", "Colores")),
    ("theme_system", Text("As the device", "Según el dispositivo")),
    ("theme_light", Text("Light", "Claros")),
    ("theme_dark", Text("Dark", "Oscuros")),
    ("pace", Text("Pace of the computer", "Ritmo de la computadora")),
    ("pace_slow", Text("Slow", "Lento")),
    ("pace_normal", Text("Normal", "Normal")),
    ("pace_quick", Text("Quick", "Rápido")),
    ("rule_set", Text("Rules", "Reglas")),
    ("house_rules", Text("House rules", "Reglas de la casa")),
    ("with_house_rules", Text("with house rules", "con reglas de la casa")),
    ("reset_rules", Text("Put the rules back", "Restablecer las reglas")),
    ("level", Text("Level", "Nivel")),
    ("board", Text("Board", "Tablero")),
    ("players", Text("Players", "Jugadores")),
    ("player_count", Text("Number of players", "Número de jugadores")),
    ("name_of", Text("Name of player {number}", "Nombre del jugador {number}")),
    ("seat", Text("Player {number}", "Jugador {number}")),
    ("played_by", Text("Who plays as player {number}", "Quién es el jugador {number}")),
    ("person", Text("Person", "Persona")),
    ("learner", Text("The learner", "El aprendiz")),
    ("computer", Text("Computer", "Computadora")),
    ("pass_the_phone", Text(
        "With more than one person, you pass the phone round.",
        "Con más de una persona, se pasan el teléfono.")),
    ("pairs", Text(
        "Players 1 and 3 are partners, against 2 and 4.",
        "Los jugadores 1 y 3 son pareja, contra el 2 y el 4.")),
    ("you_are_first", Text(
        "You are player 1. Name the others in the order of play.",
        "Usted es el jugador 1. Anote a los demás en el orden de juego.")),
    ("seed", Text("Seed", "Semilla")),
    ("seed_about", Text(
        "Leave it empty for a new game each time. A number gives the same game as in Python.",
        "Déjela vacía para tener un juego nuevo cada vez. Un número da el mismo juego que en Python.")),
    ("yes", Text("yes", "sí")),
    ("no", Text("no", "no")),
    ("none", Text("none", "ninguno")),
    ("how_to_play", Text("How to play", "Cómo se juega")),
    ("these_rules", Text("The rules at this table", "Las reglas de esta mesa")),
    ("terms", Text("Terms", "Términos")),
    ("fair_title", Text("Does the computer cheat?", "¿Hace trampa la computadora?")),
    ("fair_play", Text(
        "No. It is handed its own tiles and the moves that everyone has seen, and nothing else. The tests swap the hidden tiles round and check that its move stays the same. The deal does not depend on the level or on the score.",
        "No. Solo recibe sus propias fichas y las jugadas que todos han visto. Las pruebas cambian de sitio las fichas ocultas y comprueban que su jugada es la misma. El reparto no depende del nivel ni del marcador.")),
    ("privacy", Text(
        "There is no account and no tracking. Your games stay in this browser.",
        "No hay cuentas ni rastreo. Sus partidas se quedan en este navegador.")),
    ("offline", Text(
        "After one visit it all works offline.",
        "Tras una visita, todo funciona sin conexión.")),
    ("only_online", Text(
        "Here it needs a connection. It works offline only from an https address, in a browser that allows that.",
        "Aquí necesita conexión. Solo funciona sin ella desde una dirección https, en un navegador que lo permita.")),
    ("seven_days", Text(
        "Safari deletes these games after seven days of browsing with no visit here. The app on your home screen keeps its own, apart from these. To move a game or keep it safe, save it as a file.",
        "Safari borra estas partidas tras siete días de navegar sin entrar aquí. La aplicación de la pantalla de inicio guarda las suyas aparte. Para pasar una partida o no perderla, guárdela como archivo.")),
    ("apart_from_safari", Text(
        "The games that you played in Safari stay there. To bring one here, save it as a file there and open it in My games.",
        "Las partidas que jugó en Safari se quedan allí. Para traer una, guárdela allí como archivo y ábrala en Mis partidas.")),
    ("no_games", Text(
        "There are no games yet. Each one that you begin is kept here.",
        "Aún no hay partidas. Aquí se guarda cada una que empiece.")),
    ("no_results", Text(
        "There are no results yet. Finish a game against the computer, or try a puzzle.",
        "Aún no hay resultados. Termine una partida contra la computadora o intente un problema.")),
    ("record_about", Text(
        "A game counts as it first ends, and a puzzle by its first try.",
        "Una partida cuenta la primera vez que termina, y un problema, por el primer intento.")),
    ("in_progress", Text("In play", "En juego")),
    ("finished", Text("Finished", "Terminada")),
    ("won", Text("Won", "Ganada")),
    ("lost", Text("Lost", "Perdida")),
    ("tied", Text("Tied", "Empatada")),
    ("wins", Text("Won", "Ganadas")),
    ("losses", Text("Lost", "Perdidas")),
    ("ties", Text("Tied", "Empates")),
    ("solved", Text("Solved", "Resueltos")),
    ("missed", Text("Missed", "Fallados")),
    ("import", Text("Open a file", "Abrir un archivo")),
    ("export", Text("Save as a file", "Guardar como archivo")),
    ("delete", Text("Delete", "Borrar")),
    ("deleted", Text("Deleted", "Borrada")),
    ("deleted_elsewhere", Text(
        "This game was deleted in another tab.",
        "Esta partida se borró en otra pestaña.")),
    ("bring_back", Text("Bring it back", "Recuperarla")),
    ("restore", Text("Undo", "Deshacer")),
    ("share", Text("Share this hand", "Compartir esta mano")),
    ("link", Text("Link to this hand", "Enlace a esta mano")),
    ("link_about", Text(
        "The link holds the tiles and the moves, but no names.",
        "El enlace lleva las fichas y las jugadas, pero no los nombres.")),
    ("copy_link", Text("Copy the link", "Copiar el enlace")),
    ("send_link", Text("Send it", "Enviarlo")),
    ("link_copied", Text("The link was copied.", "Se copió el enlace.")),
    ("copy_by_hand", Text(
        "The link is selected: copy it from there.",
        "El enlace está seleccionado: cópielo de ahí.")),
    ("shared_hand", Text("A shared hand", "Una mano compartida")),
    ("cannot_start", Text("The game cannot start: {why}.", "No se puede empezar: {why}.")),
    ("beware", Text("Note that {why}.", "Tenga en cuenta que {why}.")),
    ("old_browser", Text(
        "this browser lacks the WebAssembly vector instructions that the app needs. Update it: Safari 16.4, Chrome 91 and Firefox 89 have them",
        "a este navegador le faltan las instrucciones vectoriales de WebAssembly que la aplicación necesita. Actualícelo: las tienen Safari 16.4, Chrome 91 y Firefox 89")),
    ("cannot_open", Text(
        "That game cannot be opened: {why}.",
        "No se puede abrir esa partida: {why}.")),
    ("cannot_import", Text(
        "That file cannot be opened: {why}.",
        "No se puede abrir ese archivo: {why}.")),
    ("unreadable", Text("it could not be read", "no se pudo leer")),
    ("no_such_game", Text("it is not kept in this browser", "no está guardada en este navegador")),
    ("storage_full", Text(
        "This browser’s storage is full, so this game is not being kept. Save it as a file, or delete some games.",
        "El almacenamiento de este navegador está lleno y esta partida no se está guardando. Guárdela como archivo o borre otras.")),
    ("storage_blocked", Text(
        "This browser does not let games be kept. You can play, but save a game as a file before you close the page.",
        "Este navegador no deja guardar partidas. Puede jugar, pero guarde la partida como archivo antes de cerrar la página.")),
    ("other_tab", Text(
        "This game is now open in another tab.",
        "Esta partida está abierta ahora en otra pestaña.")),
    ("play_here", Text("Go on here", "Seguir aquí")),
    ("forked", Text(
        "This game was also played in another tab. Both are kept, in My games.",
        "Esta partida también se jugó en otra pestaña. Las dos están en Mis partidas.")),
    ("broken", Text(
        "the app could not run. Your games are kept: check the connection and try again",
        "la aplicación no pudo funcionar. Sus partidas están guardadas: revise la conexión e inténtelo de nuevo")),
    ("cannot_go_on", Text("The game stopped: {why}.", "El juego se detuvo: {why}.")),
    ("update_ready", Text("A new version is ready.", "Hay una versión nueva.")),
    ("update", Text("Update", "Actualizar")),
    ("install", Text("Install the app", "Instalar la aplicación")),
];

game-wrong-deck = La baraja { $deck } es para el juego { $has }, no para { $wants }. Elige una baraja de { $title }.
game-rescue-needs-limit = Con rescate nadie queda fuera, así que la partida necesita un límite. Elige rondas o minutos.
game-no-vowel = La baraja { $deck } no tiene vocales, así que nadie pagaría nunca. Añade una.
game-too-few-cards =
    Hay { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } para { $players } jugadores, y cada uno necesita al menos una. Añade cartas o quita jugadores.
game-too-few-for-sides =
    { $stockpile ->
        [0] Las { $cards } cartas de la baraja no alcanzan para { $sides } bandos.
       *[other] Las { $cards } cartas de la baraja no alcanzan para { $sides } bandos tras apartar { $stockpile } para la reserva.
    } Añade cartas o quita jugadores.
game-quick-with-rounds = La Guerra rápida dura { $quick } rondas, pero el límite es de { $rounds }. Elige una de las dos cosas.
game-too-few-for-teams = La Guerra por equipos necesita de 4 a 6 jugadores, no { $players }.
game-bad-lineup = Cada uno de los { $players } asientos debe estar en el equipo 1 o en el 2.
game-lone-team = Cada equipo necesita al menos dos jugadores. Cambia a alguien de equipo.

game-over = La partida terminó.
game-side = el bando { $side }
game-out-of-turn = No es el turno del bando { $side }. Falta por jugar: { $waiting }.
game-not-on-offer = El bando { $side } no puede hacer ahora la jugada { $move }. Puede hacer: { $offered }.
game-not-a-teammate = El asiento { $seat } no es de alguien del equipo que pueda hacer la jugada.

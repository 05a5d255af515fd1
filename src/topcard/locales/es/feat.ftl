feat-highlight-comeback = ¡{ $name } hizo la mejor remontada: sumó { $count } cartas y se puso en cabeza!
feat-highlight-biggest-pile =
    ¡{ $name } ganó el montón más grande: { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }!
feat-highlight-most-wars = ¡{ $name } ganó más Guerras que nadie: { $count }!
feat-highlight-longest-run = ¡{ $name } ganó { $count } montones seguidos!
feat-highlight-won-war =
    ¡{ $name } ganó { $count ->
        [one] una Guerra
       *[other] { $count } Guerras
    }!
feat-highlight-most-vowels = ¡{ $name } sacó más vocales que nadie: { $count }!
feat-highlight-rescuer = ¡{ $name } vino al rescate!
feat-highlight-led = ¡{ $name } llegó a ir en cabeza!
feat-highlight-won-pile =
    ¡{ $name } se llevó { $count ->
        [one] una carta
       *[other] { $count } cartas de una vez
    }!
feat-highlight-played =
    ¡{ $name } se esforzó y jugó { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }!
feat-highlight-came = ¡{ $name } vino a jugar!

feat-badge-champion = Victoria
feat-badge-champion-how = Gana una partida.
feat-badge-comeback = Remontada
feat-badge-comeback-how = Pierde la mitad de tus cartas y luego ponte en cabeza.
feat-badge-war-winner = Guerra ganada
feat-badge-war-winner-how = Gana una Guerra.
feat-badge-double-war = Guerra doble
feat-badge-double-war-how = Gana una Guerra en la que hubo otro empate.
feat-badge-giant-pile = Montón gigante
feat-badge-giant-pile-how = Llévate 16 cartas o más de una vez.
feat-badge-wild-win = Comodín
feat-badge-wild-win-how = Gana una ronda con un comodín.
feat-badge-giant-killer = Caza de ases
feat-badge-giant-killer-how = Gánale un as a otra persona.

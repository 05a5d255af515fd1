stage-play-by-play = Jugada a jugada
stage-cards-played = Cartas jugadas
stage-time-left = Tiempo restante
stage-side =
    { $name }, { $cards }{ $leads ->
        [yes] , en cabeza
       *[no] {""}
    }
stage-side-with-status = { $side }, { $status }
stage-team = { $team } ({ $members })
stage-side-offered = { $verb }: { $side }
stage-pile-count = { $pile }: { $cards }

stage-status-out = fuera
stage-status-skipped = sin turno
stage-status-away = ausente
stage-status-auto = auto
stage-war-down = Boca abajo…
stage-war-up = ¿Quién se las lleva?
stage-pile-bonus = Premio
stage-pile-stock = Reserva
stage-round = Ronda { $round }
stage-round-of = Ronda { $round }/{ $limit }
stage-last-round = Última ronda
stage-power = Poder: { $suit }
stage-power-in-full = Palo de Poder: { $suit }

stage-news-war =
    { $step ->
        [1] ¡Guerra!
        [2] ¡Guerra doble!
        [3] ¡Guerra triple!
       *[other] ¡Otra Guerra!
    }
stage-news-power = Palo de Poder
stage-news-icon = ¡{ $icon }!
stage-news-last-round = ¡Última ronda!
stage-news-rescue = ¡Rescate!
stage-news-comeback = ¡Remontada!
stage-news-big-pile = ¡{ $count } cartas!

stage-tip-wild = El comodín gana a todas las cartas, pero no vale en una Guerra.
stage-tip-war = Con este empate hay Guerra: se juega otra vez, y quien gana se lleva todas.
stage-tip-power = Una carta del Palo de Poder gana a los demás palos. Solo el comodín es más fuerte.
stage-tip-swap = Cambio: tras esta ronda, puedes cambiar tu carta de arriba con otra persona.
stage-tip-skip = Salto: quien está a tu izquierda no juega la ronda siguiente.
stage-tip-dump = Descarte: tras esta ronda, puedes cambiar tus 3 cartas de arriba por otras.
stage-tip-no-voice = Este dispositivo no tiene voz en { $language }, así que no lee ese idioma en voz alta.

stage-log-title = Lo que pasó
stage-log-order = La última ronda aparece primero.
stage-log-rules = Reglas
stage-log-empty = Todavía nada.
stage-log-deal = El reparto
stage-log-earlier = Rondas anteriores

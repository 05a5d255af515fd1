card-suit-hearts = corazones
card-suit-spades = picas
card-suit-diamonds = diamantes
card-suit-clubs = tréboles
card-suit-rainbows = arcoíris
card-suit-shields = escudos
card-suit-stars = estrellas
card-suit-crowns = coronas

card-rank-J = jota
card-rank-Q = reina
card-rank-K = rey
card-rank-A = as
card-rank-W = Comodín

card-icon-swap = Cambio
card-icon-skip = Salto
card-icon-dump = Descarte

card-paying = { $card }, paga { $pay }
card-question = una carta con dibujo
card-back = una carta boca abajo

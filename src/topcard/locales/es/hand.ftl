hand-yours = Tu mano
hand-pass-to = Pasa la pantalla a { $name }
hand-pass-to-player = Pasa la pantalla a { $name } ({ $team })
hand-look-away = Que nadie más mire. Toca para ver la mano.
hand-hint = Pista
hand-hinted = El robot elegiría esto.
hand-cover = Tapar la mano
hand-tap-to-point = Toca una carta para señalarla.
hand-over = Ceder
hand-over-to = Ceder la jugada a { $name }

hand-card-held = En la mano: { $card }
hand-card-play = Jugar { $card }
hand-card-unpick = Retirar { $card }
hand-card-point = Señalar { $card }
hand-card-unpoint = Dejar de señalar { $card }
hand-pointed-at =
    { $count ->
        [0] { $card }
        [one] { $card }, { $names } señala aquí
       *[other] { $card }, { $names } señalan aquí
    }

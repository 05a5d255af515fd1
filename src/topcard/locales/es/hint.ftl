hint-no-choice = Aquí solo se puede hacer una cosa.
hint-war = En una Guerra hay muchas cartas en juego, así que juega la más fuerte que puedas.
hint-close-finish = La partida está reñida y casi termina. Juega ya tu mejor carta.
hint-only-a-war = Es la última ronda, y un montón pequeño casi no cuenta. Guarda la mejor por si hay Guerra.
hint-wild = El comodín gana a todo ahora, pero no vale en una Guerra. Úsalo.
hint-save-power = Guarda tu mejor carta del Palo de Poder para una Guerra, donde hay mucho más en juego.
hint-save-high = Suelta tu carta más débil y guarda las altas para una Guerra.
hint-save-best = Prueba con tu segunda mejor carta y guarda la mejor para una Guerra.

hint-best-pair = Juega juntas tus dos mejores cartas.
hint-wild-pair = Una pareja con comodín gana a cualquier total, así que júntalo con tu carta más débil.
hint-power-pair = Basta una carta del Palo de Poder. Júntala con la más débil y guarda la otra.
hint-weak-pair = Es probable que pierda hasta tu mejor pareja. Juega las dos más débiles y guarda la mejor.

hint-swap = Cambia con quien tenga más cartas. Quizá va ganando porque son buenas.
hint-pass = Nadie con quien puedas cambiar tiene más cartas que tú, así que quédate con la tuya.
hint-dump-for-better = Las mejores cartas se quedan en las manos, así que la reserva suele ser mejor que tu mazo.
hint-dump-for-luck = No vas ganando, así que prueba suerte con cartas nuevas.
hint-keep = Vas ganando, así que quédate con tus cartas.

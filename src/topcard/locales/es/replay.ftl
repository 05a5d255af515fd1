replay-title = Repetición
replay-leave = Salir de la repetición
replay-log = Historial
replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-rate = { $rate }×
replay-speed = Velocidad { $rate }×
replay-move = Jugada
replay-move-of = Jugada { $move } de { $moves }
replay-dealt = Las cartas están repartidas.

replay-open = Abrir una grabación
replay-open-hint = Vuelve a ver una partida guardada, carta por carta. De cualquier partida terminada se puede guardar una grabación.
replay-choose = Elegir una grabación

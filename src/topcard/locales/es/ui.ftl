ui-brand = Topcard
ui-title = { $title } · Topcard
ui-site = Sitio
ui-join = Unirse
ui-rules = Reglas
ui-oh-dear = ¡Ay, no!
ui-back-to-games = Volver a los juegos
ui-opening = Abriendo…
ui-close = Cerrar
ui-try-again = Reintentar
ui-cancel = Cancelar
ui-language = Idioma
ui-model-made = Traducido por un modelo de IA, sin revisión de hablantes del idioma.

ui-fewer = { $label }: menos
ui-more = { $label }: más

ui-qr = Código QR del enlace
ui-unreachable = Solo este dispositivo puede abrir el enlace. Para teléfonos y tabletas, inicia Topcard con «topcard serve --lan».
ui-unpublished = Solo este dispositivo puede abrir el enlace. Para teléfonos y tabletas, publica la aplicación en un sitio web.
ui-copy = Copiar
ui-copied = Enlace copiado.
ui-copy-by-hand = Este navegador no pudo copiarlo. El enlace está seleccionado, así que cópialo tú.

ui-team-of = Equipo de { $name }
ui-more-animals = Más animales
ui-speed = Velocidad
ui-speed-slow = Lenta
ui-speed-normal = Normal
ui-speed-fast = Rápida

invite-qr = Código QR de la mesa { $code }
invite-how = Escanea, o ve a { $address } y únete con este código:
invite-share = Compartir enlace
invite-title = Enlace a esta mesa
invite-needs-server = Aquí todo el mundo juega en esta pantalla. Para jugar desde varios teléfonos o tabletas, alguien tiene que ejecutar el servidor de Topcard y enviarte su enlace.

invite-seat-note = Cualquier dispositivo que abra este enlace puede jugar en este asiento y ver su mano. Para trasladar el asiento, abre el enlace en el dispositivo nuevo y bloquea los demás desde allí.
invite-host-note = Cualquier dispositivo que abra este enlace puede dirigir esta mesa o eliminarla.
invite-shut-out = Bloquear otros dispositivos
invite-shut-out-question = ¿Bloquear los otros dispositivos?
invite-shut-out-consequence = Este enlace deja de funcionar, y los demás dispositivos que lo abrieron pierden el acceso. Este dispositivo recibe un enlace nuevo.
invite-shut-out-yes = Bloquearlos
invite-others-shut-out = Los otros dispositivos están bloqueados, y el enlace anterior ya no funciona.
invite-dead-title = Ese enlace ya no funciona
invite-dead = Es antiguo o le falta una parte. Este dispositivo conserva el lugar que tuviera en la mesa.

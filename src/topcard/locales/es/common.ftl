### Made by a model, and not reviewed by a speaker.
###
### One Spanish for both sides of the Atlantic: tú for one person and ustedes for several, never
### "coger", and no adjective or pronoun that gives a player a gender.
###
###   Vowel War      Guerra de Vocales       War of the Suits   Guerra de Palos
###   card           carta                   deck, suit         baraja, palo
###   stack          mazo                    pile, pot          montón
###   stockpile      reserva                 bonus card         carta de premio
###   to flip        voltear                 to deal, to pay    repartir, pagar
###   to take        llevarse                to be out          quedar fuera
###   game (played)  partida                 round, move        ronda, jugada
###   side, team     bando, equipo           table, seat        mesa, asiento
###   War            Guerra                  Wild               comodín
###   Suit of Power  Palo de Poder           hand, hint         mano, pista
###   Swap           Cambio                  Skip, Dump         Salto, Descarte
###   computer       robot                   host               anfitrión
###   record         grabación (de partida)  replay, log        repetición, historial
###   picture        dibujo                  saying             frase
###   device, link   dispositivo, enlace     file, backup       archivo, copia de seguridad

common-language = Español
common-translator = model
common-not-loaded = La página no se cargó. Inténtalo de nuevo.
common-no-script = Topcard necesita JavaScript. Actívalo y vuelve a cargar esta página.

common-lists = es
common-deck = alfabeto
common-fault = { $detail }

common-game-vowels = Guerra de Vocales
common-game-suits = Guerra de Palos
common-team-1 = Equipo Sol
common-team-2 = Equipo Luna

common-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
common-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
common-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

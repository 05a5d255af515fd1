### The deck editor. A row is a letter, with its picture card if it has a word.

editor-title = Deck editor
editor-my-deck = My deck
editor-name = Deck name
editor-language = Language
editor-rows = The deck’s rows
editor-row = Row { $number }: { $letter }
# $text is a card's letter or word.
editor-card = Card: { $text }
editor-add = Add a letter
editor-remove = Remove this row
editor-put-back = Put the row back
editor-done = Done

editor-field-letter = Letter
editor-field-word = Word
editor-field-saying = Saying
editor-field-pay = Pay
editor-field-copies = Copies
editor-field-sound = Sounds like
editor-usual-pay = Usual
editor-usual-sound = Itself
editor-picture = Pick a picture
editor-find-picture = Search by name, or type an emoji
editor-no-picture = No picture
editor-no-such-picture = Topcard has no picture by that name. Any emoji from your keyboard will do.

editor-voice = In your own voice
editor-voice-hint = Press Record, say it once, and press Stop. The silence is trimmed off.
editor-listening = Listening. Say it now.
editor-say-sound = The sound “{ $text }”
editor-say-letter = The letter’s name “{ $text }”
editor-say-word = The word “{ $text }”
editor-say-saying = The saying “{ $text }”
editor-take-record = Record
editor-take-stop = Stop
# In these four, $what is one of editor-say-*.
editor-take-record-label = Record: { $what }
editor-take-stop-label = Stop: { $what }
editor-listen = Listen: { $what }
editor-erase = Erase: { $what }
editor-no-recording-here = This browser offers no microphone at this address. Record on the computer that runs Topcard, or at an address that begins with https. Recordings made there play everywhere.
editor-not-allowed = The browser was told not to use the microphone. Allow it in this site’s settings, then press Record again.
editor-no-microphone = No microphone could be opened. Plug one in, or close whatever else is using it.
editor-heard-nothing = Nothing was heard. Move closer to the microphone, and try again.
editor-recordings-full = A deck holds about a minute of recordings, and this one is full. Erase one to make room.
editor-muted = Sound is switched off. Switch it on in a game, with the loudspeaker button.

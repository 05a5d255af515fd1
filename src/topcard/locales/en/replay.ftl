replay-title = Replay
replay-leave = Leave the replay
replay-log = Log
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
replay-rate = { $rate }×
replay-speed = Speed { $rate }×
replay-move = Move
replay-move-of = Move { $move } of { $moves }
replay-dealt = The cards are dealt.

replay-open = Open a record
replay-open-hint = Watch a saved game again, card by card. Any finished game can be saved as a record.
replay-choose = Choose a record

ui-brand = Topcard
ui-title = { $title } · Topcard
ui-site = Site
ui-join = Join
ui-rules = Rules
ui-oh-dear = Oh dear
ui-back-to-games = Back to the games
ui-opening = Opening…
ui-close = Close
ui-try-again = Try again
ui-cancel = Cancel
ui-language = Language
ui-model-made = Translated by an AI model, and not reviewed by a speaker.

# Buttons beside a number. $label is its title, such as "Rounds".
ui-fewer = { $label }: fewer
ui-more = { $label }: more

ui-qr = QR code of the link
ui-unreachable = Only this computer can open the link. For phones and tablets, start Topcard with “topcard serve --lan”.
ui-unpublished = Only this computer can open the link. For phones and tablets, put the app on a website.
ui-copy = Copy
ui-copied = The link is copied.
ui-copy-by-hand = This browser would not copy it. The link is selected, so copy it yourself.

ui-team-of = Team of { $name }
ui-more-animals = More animals
ui-speed = Speed
ui-speed-slow = Slow
ui-speed-normal = Normal
ui-speed-fast = Fast

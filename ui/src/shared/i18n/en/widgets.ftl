## The top bar

bar-home = Home
bar-up = Back
bar-code = Game code
bar-help = How to play
bar-mute = Mute

## Dialogs and messages

dialog-close = Close
dialog-cancel = Cancel
toast-offer-spoken = Button: { $offer }.
toast-dismiss = Dismiss

## Game codes

code-about = This code gives anyone the same game, on any device.
code-copy = Copy
code-prompt = Play a code from a friend
code-play = Play

## The app as a whole

copied = Copied.
not-copied = The clipboard could not be reached. Here is the text: { $text }
unexpected = Something went wrong. Your games are safe, and the details are in Parlor’s log.
# What parts one sentence from the next.
between-sentences = {" "}

## The top bar

bar-home = Home
bar-up = Back
bar-code = Game code
bar-help = How to play
bar-mute = Mute

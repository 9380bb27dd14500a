settings-title = Settings
settings-looks = Language, sound and looks
settings-language = Language
settings-system-language = System
settings-volume = Volume
settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-motion = Motion
settings-motion-note = Reduced has no flights, flashes or confetti.
settings-full = Full
settings-reduced = Reduced
settings-data = Your data
settings-backup = Back up or move
settings-backup-note = Games, records, settings and photos, in one file.
settings-export = Export
settings-import = Import
settings-about = About
settings-about-title = About Parlor
settings-about-note = Version and licences.

## About

about-motto = Three games. No account, no ads, no network.
about-licence = Parlor is free software under the MIT licence. Its pictures and sounds are its own. It is built with the work of others, under these licences:
about-licences = Third-party licences

## Help

settings-help-saved = Changes take effect and are saved at once.
settings-help-system = <b>System</b> follows what your device is set to.
settings-help-export = <b>Export</b> writes everything to one file. <b>Import</b> it on another device to carry on there; it replaces what that device had, which stays under <b>Earlier states</b>.

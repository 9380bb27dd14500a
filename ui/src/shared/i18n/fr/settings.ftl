settings-title = Réglages
settings-looks = Langue, son et apparence
settings-language = Langue
settings-system-language = Système
settings-volume = Volume
settings-theme = Thème
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-motion = Animation
settings-motion-note = Réduite : ni envols, ni flashs, ni confettis.
settings-full = Complète
settings-reduced = Réduite
settings-data = Vos données
settings-backup = Sauvegarder ou transférer
settings-backup-note = Parties, records, réglages et photos, en un seul fichier.
settings-export = Exporter
settings-import = Importer
settings-about = À propos
settings-about-title = À propos de Parlor
settings-about-note = Version et licences.

## About

about-motto = Trois jeux. Sans compte, sans publicité, sans réseau.
about-licence = Parlor est un logiciel libre sous licence MIT. Ses images et ses sons lui sont propres. Il s’appuie sur le travail d’autres personnes, sous ces licences :
about-licences = Licences tierces

## Help

settings-help-saved = Les changements sont appliqués et enregistrés aussitôt.
settings-help-system = <b>Système</b> suit les réglages de votre appareil.
settings-help-export = <b>Exporter</b> écrit tout dans un fichier. Utilisez <b>Importer</b> sur un autre appareil pour y continuer ; son contenu est remplacé, mais reste sous <b>États précédents</b>.

## The system's own dialogs

system-choose-photo = Choisir une photo
system-pictures = Images
system-all-files = Tous les fichiers
system-import = Importer une sauvegarde
system-export = Tout exporter
system-already-open = Parlor est déjà ouvert. Cherchez son autre fenêtre.
system-understood = OK

## The desktop entry and the software centres

listing-summary = Un taquin, un puzzle et le jeu de la bataille
# Search words, each ended by a semicolon.
listing-keywords = puzzle;taquin;casse-tête;cartes;bataille;
listing-description = Trois jeux classiques dans une application hors ligne, sans compte ni publicité. Chaque coup est enregistré.
listing-sliding = Un taquin jusqu’à 10×10, avec indices, coach et analyse de vos parties
listing-jigsaw = Des puzzles tirés de la galerie ou de vos photos
listing-war = La bataille, contre l’ordinateur ou un ami, au hasard ou en tactique
listing-daily = Un défi du jour pour chaque jeu, avec une série à tenir

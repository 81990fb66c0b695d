"""French. Keys are drawn from their marks: ①②③④, ⏎ OK, ∷ TOUS, ← RETOUR, ≡ MENU."""


class Words:
    LANGUAGE = "Français"
    KEY_NAMES = ("OK", "TOUS", "RETOUR", "MENU")
    SEATS = ("Rouge", "Jaune", "Vert", "Bleu")
    FEATURES = ("Tête", "Yeux", "Nez", "Bouche", "Cheveux", "Truc", "Prénom")
    LEVELS = (
        "Débutant", "Intermédiaire", "Avancé", "Expert", "Novice, 4 traits", "Novice, 5 traits",
        "Novice, 6 traits", "Champion", "Visage au dé",
    )  # fmt: skip
    PLACES = ("1er", "2e", "3e", "4e")
    SQUARE_COLOURS = ("", "orange", "jaune")

    BACK = "← Retour"
    MENU = "≡ Menu"
    NEXT = "⏎ Suite"
    NEXT_PAGE = "∷ Suite"
    CONFIRM = "⏎ Valider"
    EVERYONE = "∷ Tous"
    ROUND = "Tour {}/{}"
    ONE_CARD = "1 carte"
    CARDS = "{} cartes"

    NEW_GAME = "Nouvelle partie"
    PLAY = "⏎ Jouer"
    RESUME = "⏎ Reprendre"
    BATTERY = "Batterie {}/4"
    WHO_PLAYS = "Qui joue ?"
    TWO_OR_MORE = "Au moins deux joueurs"
    LEVEL_PAGES = ("Niveau", "6-7 ans", "4-5 ans")

    KEY_THE_CARD = "Carte Pointage"
    STAR_NEEDED = "Il manque l'étoile : ③"
    LAY_OUT = "Posez {}"
    START_CLOCK = "⏎ Observer"
    OBSERVE = "Observez"
    LAST_MINUTE = "Finissez !"
    FLIPPED_BY = "par {}"
    ALL_DONE = "∷ Terminé"
    PAUSE = "⏎ Pause"
    PAUSED = "En pause"
    TIME_UP = "Temps écoulé !"
    TEN_SECONDS = "Plus que 10 secondes !"
    HIDE_AND_MIX = "Cachez, mêlez, puis montrez\ntoutes les cartes sauf une."
    DRAW_IT = "Dessinez celle-là !"
    HIDE_ONE = "Retournez la carte\nface cachée."
    DRAW_THAT = "Dessinez de mémoire !"
    DRAWING = "On dessine…"
    FLIP = "①-④ Sablier"
    FLIP_IN = "Sablier : {} s"
    PREDICT = "Crayons posés !"
    PREDICT_STEPS = (
        "Montrez vos dessins,\nposez votre Prédiction\n"
        "face cachée, puis dévoilez\nla carte mystère."
    )
    JUDGE = "⏎ Compter"
    POINT = "{} pt"
    POINTS = "{} pts"
    QUESTIONS = ("Qui l'a réussi ?", "Un seul petit truc !", "Écrit sans faute !")
    BINNED = "Corbeille : 0 point"
    TOTAL = "⏎ Total"
    BEST = "♛ Meilleur dessin"
    DRAWS_SURPRISE = "★ Carte Surprise"
    NOBODY = "aucune"
    SABOTAGE_KEYS = "①-④ Sabotage"
    SABOTAGE = "Sabotage"
    SECOND_VICTIM = "Qui recule encore de 1 ?"
    TWO_VICTIMS = "Deux reculs de 1 case"
    WHO_PREDICTED = "Qui l'avait prédit ? +3"
    TO_SENTIER = "⏎ Sentier"
    SENTIER = "Sentier étoilé"
    BONUS_KEYS = "①-④ Bonus"
    TO_ROUND = "⏎ Tour {}"
    TO_PODIUM = "⏎ Podium"
    BONUS = "Bonus"
    DOUBLED = "Doublé"
    SQUARE = "Case {}"
    WINNER = "Bravo {} !"
    TIE = "Ex aequo !"
    PLAY_AGAIN = "⏎ Rejouer"

    RETOUCHE = "Retouche"
    FOR_WHOM = "Pour qui ?"
    THE_POINTS = "Les points"
    THE_CARD = "La carte Surprise"
    CORBEILLE = "Corbeille"
    LIFT_CORBEILLE = "Annuler Corbeille"
    ADJUST = "Ajuster un pion"
    PION = "Pion"
    WHICH_PION = "Quel pion ?"
    UNDO = "Annuler {}"
    UNDONE = "Annulé : {}"
    THE_ENDING = "la fin de partie"

    MENU_TITLE = "Menu"
    OTHER_LINE = "Une autre ligne…"
    FIX_LINE = "Corriger une ligne…"
    WHICH_LINE = "Quelle ligne ?"
    GO_TO_LINE = "Revoir les coches"
    SCORES = "Scores"
    ADJUSTED = "+/-"
    ROUND_LETTER = "T"
    JOIN_OR_LEAVE = "Arrivée ou départ"
    RESTART = "Refaire le tour"
    RESTART_WARNING = "Les points de ce tour\nseront effacés."
    FINISH = "Finir la partie"
    FINISH_WARNING = "Le classement sera celui\nde la fin du tour {}."
    NEW_GAME_WARNING = "La partie en cours\nsera effacée."
    AGREE = "∷ Oui"
    DECLINE = "⏎ Non"
    HELP = "Aide cartes Surprise"
    HELP_TITLE = "Cartes Surprise"
    HISTORY = "Dernières parties"
    RECORD = "Record : {}"
    NO_GAMES = "Aucune partie finie"
    SETTINGS = "Réglages"
    SWITCH_OFF = "Éteindre"
    SELFTEST = "Autotest"
    USB = "Mode USB"
    USB_HELP = "L'appareil reste éveillé\n10 min, pour l'ordinateur."

    LANGUAGE_SETTING = "Langue"
    SOUND = "Son"
    SOUNDS = ("fort", "doux", "coupé")
    BRIGHTNESS = "Luminosité"
    OWN_CARDS = "Pointage"
    CARD_SOURCES = ("appareil", "boîte")
    OBSERVATION_TIME = "Observation"
    DRAWING_TIME = "Fin du dessin"
    AUTO_FLIP = "Sablier auto"
    NO_YES = ("non", "oui")
    FROM_NEXT_GAME = "Dès la prochaine partie"

    WHO_STARTS = "Qui commence ?"
    ROLL_AGAIN = "Égalité : on relance"
    STARTS = "{} commence !"
    VARIANT = "le modèle {}"
    ROLL_NEXT = "⏎ À {} de lancer"
    NAME_IT = "Donnez-lui un prénom !"

    NOT_SAVING = "Sauvegarde impossible !"
    LOW_BATTERY = "Batterie faible : rechargez"
    MAY_NOT_LAST = "La charge risque de manquer"
    EMPTY = "Batterie vide"
    EMPTY_HELP = "Rechargez l'appareil.\nLa partie vous attend."
    GOODBYE = "À bientôt !"
    GOODBYE_HELP = "Un bouton pour rallumer."
    RECOVERED = "Incident : vérifiez l'écran"
    DAMAGED = "Fichier abîmé"
    NEWER = "Fichier trop récent"
    SET_ASIDE = "Le fichier {}\nest mis de côté, pas effacé."
    FILES = ("de la partie", "des réglages", "des records", "des cartes", "de la boîte")

    # Name, when it is played, what it does.
    SURPRISES = (
        ("Bonus", "Après le transfert",
         "Le pion avance du nombre\nde la carte, si sa case a\nla même couleur."),
        ("Doublé", "Avec un Bonus",
         "Ce Bonus compte double.\nSur le Sentier : le joueur,\nle nombre, puis ④."),
        ("Retouche", "Pendant les points Dessin",
         "Gagnez les points, ou la\ncarte ★, d'une ligne.\nSur la ligne : ≡ puis ①."),
        ("Corbeille", "Pendant les points Dessin",
         "Une ligne ne rapporte plus\nrien à personne.\nSur la ligne : ≡ puis ②."),
        ("Sabotage", "Après les points Dessin",
         "Un jeton adverse recule\nde 2, ou deux jetons de 1.\nAu total : deux touches, ⏎."),
        ("Espion", "Pendant le dessin",
         "Regardez les dessins\ndes autres joueurs.\nRien à saisir."),
        ("Recyclage", "Quand un adversaire en joue",
         "Prenez ses cartes jouées,\npour un autre tour.\nRien à saisir."),
    )  # fmt: skip

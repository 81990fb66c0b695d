"""English. The box's own nouns stay as they are printed on it."""


class Words:
    LANGUAGE = "English"
    KEY_NAMES = ("OK", "ALL", "BACK", "MENU")
    SEATS = ("Red", "Yellow", "Green", "Blue")
    FEATURES = ("Head", "Eyes", "Nose", "Mouth", "Hair", "Extra", "Name")
    LEVELS = (
        "Beginner", "Intermediate", "Advanced", "Expert", "Novice, 4 lines", "Novice, 5 lines",
        "Novice, 6 lines", "Champion", "Roll a face",
    )  # fmt: skip
    PLACES = ("1st", "2nd", "3rd", "4th")
    SQUARE_COLOURS = ("", "orange", "yellow")

    BACK = "← Back"
    MENU = "≡ Menu"
    NEXT = "⏎ Next"
    NEXT_PAGE = "∷ More"
    CONFIRM = "⏎ Confirm"
    EVERYONE = "∷ All"
    ROUND = "Round {}/{}"
    ONE_CARD = "1 card"
    CARDS = "{} cards"

    NEW_GAME = "New game"
    PLAY = "⏎ Play"
    RESUME = "⏎ Resume"
    BATTERY = "Battery {}/4"
    WHO_PLAYS = "Who is playing?"
    TWO_OR_MORE = "Two players or more"
    LEVEL_PAGES = ("Level", "Ages 6-7", "Ages 4-5")

    KEY_THE_CARD = "Pointage card"
    STAR_NEEDED = "One line needs the star: ③"
    LAY_OUT = "Lay {}"
    START_CLOCK = "⏎ Observe"
    OBSERVE = "Observe"
    LAST_MINUTE = "Finish up!"
    FLIPPED_BY = "by {}"
    ALL_DONE = "∷ All done"
    PAUSE = "⏎ Pause"
    PAUSED = "Paused"
    TIME_UP = "Time is up!"
    TEN_SECONDS = "10 seconds left!"
    HIDE_AND_MIX = "Hide and mix the cards, then\nturn all but one back up."
    DRAW_IT = "Draw the hidden one!"
    HIDE_ONE = "Turn the card\nface down."
    DRAW_THAT = "Draw from memory!"
    DRAWING = "Keep drawing!"
    FLIP = "①-④ Timer"
    FLIP_IN = "Timer in {} s"
    PREDICT = "Pens down!"
    PREDICT_STEPS = (
        "Show your drawings,\nlay your Prediction\nface down, then reveal\nthe mystery card."
    )
    JUDGE = "⏎ Score"
    POINT = "{} pt"
    POINTS = "{} pts"
    QUESTIONS = ("Who got it right?", "Only one extra!", "Spelt exactly right!")
    BINNED = "Corbeille: no points"
    TOTAL = "⏎ Total"
    BEST = "♛ Best drawing"
    DRAWS_SURPRISE = "★ Surprise card"
    NOBODY = "nobody"
    SABOTAGE_KEYS = "①-④ Sabotage"
    SABOTAGE = "Sabotage"
    SECOND_VICTIM = "Who goes back 1 more?"
    TWO_VICTIMS = "Two steps back"
    WHO_PREDICTED = "Who predicted it? +3"
    TO_SENTIER = "⏎ Track"
    SENTIER = "Star track"
    BONUS_KEYS = "①-④ Bonus"
    TO_ROUND = "⏎ Round {}"
    TO_PODIUM = "⏎ Podium"
    BONUS = "Bonus"
    DOUBLED = "Doublé"
    SQUARE = "Square {}"
    WINNER = "{} wins!"
    TIE = "A shared win!"
    PLAY_AGAIN = "⏎ Play again"

    RETOUCHE = "Retouche"
    FOR_WHOM = "For whom?"
    THE_POINTS = "The points"
    THE_CARD = "The Surprise card"
    CORBEILLE = "Corbeille"
    LIFT_CORBEILLE = "Undo Corbeille"
    ADJUST = "Adjust a pawn"
    PION = "Pawn"
    WHICH_PION = "Which pawn?"
    UNDO = "Undo {}"
    UNDONE = "Undone: {}"
    THE_ENDING = "the early finish"

    MENU_TITLE = "Menu"
    OTHER_LINE = "Another line…"
    FIX_LINE = "Correct a line…"
    WHICH_LINE = "Which line?"
    GO_TO_LINE = "Go to its ticks"
    SCORES = "Scores"
    ADJUSTED = "+/-"
    ROUND_LETTER = "R"
    JOIN_OR_LEAVE = "Join or leave"
    RESTART = "Restart the round"
    RESTART_WARNING = "This round's points\nwill be erased."
    FINISH = "Finish the game"
    FINISH_WARNING = "The ranking will be that\nof the end of round {}."
    NEW_GAME_WARNING = "The game in progress\nwill be erased."
    AGREE = "∷ Yes"
    DECLINE = "⏎ No"
    HELP = "Surprise card help"
    HELP_TITLE = "Surprise cards"
    HISTORY = "Recent games"
    RECORD = "Record: {}"
    NO_GAMES = "No finished game yet"
    SETTINGS = "Settings"
    SWITCH_OFF = "Switch off"
    SELFTEST = "Self-test"
    USB = "USB mode"
    USB_HELP = "The device stays awake\n10 min, for the computer."

    LANGUAGE_SETTING = "Language"
    SOUND = "Sound"
    SOUNDS = ("loud", "soft", "off")
    BRIGHTNESS = "Brightness"
    OWN_CARDS = "Pointage"
    CARD_SOURCES = ("device", "box")
    OBSERVATION_TIME = "Observation"
    DRAWING_TIME = "Last minute"
    AUTO_FLIP = "Auto timer"
    NO_YES = ("no", "yes")
    FROM_NEXT_GAME = "From the next game"

    WHO_STARTS = "Who starts?"
    ROLL_AGAIN = "A tie: roll again"
    STARTS = "{} starts!"
    VARIANT = "number {}"
    ROLL_NEXT = "⏎ {} rolls next"
    NAME_IT = "Give it a name!"

    NOT_SAVING = "Not saving the game!"
    LOW_BATTERY = "Low battery: please charge"
    MAY_NOT_LAST = "The charge may not last"
    EMPTY = "Battery empty"
    EMPTY_HELP = "Please charge the device.\nYour game will be waiting."
    GOODBYE = "See you soon!"
    GOODBYE_HELP = "Any button switches it on."
    RECOVERED = "A hiccup: check the screen"
    DAMAGED = "Damaged file"
    NEWER = "File from a later version"
    SET_ASIDE = "The {} file\nis set aside, not erased."
    FILES = ("game", "settings", "history", "deck", "box")

    # Name, when it is played, what it does.
    SURPRISES = (
        ("Bonus", "After the pawns move",
         "The pawn advances by the\ncard's number, if its square\nhas the card's colour."),
        ("Doublé", "With one Bonus",
         "That Bonus counts twice.\nOn the track: the seat,\nthe number, then ④."),
        ("Retouche", "While drawings are scored",
         "Take the points, or the\n★ card, of one line.\nOn that line: ≡ then ①."),
        ("Corbeille", "While drawings are scored",
         "One line gives nothing\nto anyone.\nOn that line: ≡ then ②."),
        ("Sabotage", "Once drawings are scored",
         "One rival token goes back\n2, or two go back 1.\nOn the total: two seats, ⏎."),
        ("Espion", "While drawing",
         "Look at the other\nplayers' drawings.\nNothing to enter."),
        ("Recyclage", "After a rival plays cards",
         "Take those cards for\na later round.\nNothing to enter."),
    )  # fmt: skip

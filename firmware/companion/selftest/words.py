"""The self-test's words. A remark is at most three lines; English also serves the report."""

MARKS = {"1": "①", "2": "②", "3": "③", "4": "④", "menu": "≡", "back": "←", "all": "∷", "ok": "⏎"}


class French:
    KEY_NAMES = ("1", "2", "3", "4", "MENU", "RETOUR", "TOUS", "OK")
    TITLE = "Autotest"
    QUIT = "← Quitter"
    YES = "{} Oui"
    NO = "{} Non"
    NEXT = "{} Suite"
    PRESS = "Appuyez sur {}"
    PRESS_AGAIN = "Reçu {}. Réessayez {}"
    PANEL_QUESTION = "Le cadre est-il entier,\net l'image nette ?"
    BUZZER_QUESTION = "Entendez-vous\ntrois notes ?"
    WAIT = "Ne touchez à rien…"
    DEEP_WARNING = "L'écran va s'éteindre.\nAppuyez alors sur {}"
    MEASURES = "Mesures"
    SPEED = "Boucle {} ms à {} MHz"
    FRAME = "Image {} ms"
    HEAP = "Mémoire libre {} Ko"
    FAULTS = "Journal des pannes"
    NO_FAULTS = "Aucune panne."
    PARTS = {  # noqa: RUF012
        "keys": "Boutons",
        "panel": "Écran",
        "buzzer": "Buzzer",
        "battery": "Batterie",
        "storage": "Stockage",
        "light": "Veille",
        "deep": "Sommeil",
    }
    # The screen shows only the failures' remarks.
    REMARKS = {  # noqa: RUF012
        "silent": "{} ne répond pas.\nVérifiez GPIO{}\net le 3,3 V du bouton.",
        "stuck": "{} reste enfoncé.\nVérifiez GPIO{}\net le sens du bouton.",
        "crossed": "{} répond comme {}.\nDéplacez son fil\nde GPIO{} à GPIO{}.",
        "joined": "{} actionne aussi {}.\nSéparez GPIO{}\nde GPIO{}.",
        "no_panel": "Pas de réponse. Vérifiez\nSDA GPIO{}, SCL GPIO{}\net l'alimentation ({}).",
        "garbled": 'Image fausse. Vérifiez\nSDA GPIO{}, SCL GPIO{},\nou PANEL = "{}".',
        "unheard": "Aucun son.\nVérifiez GPIO{}\net la masse du buzzer.",
        "implausible": "Lecture de {} mV.\nVérifiez GPIO{}\net BATTERY_DIVIDER.",
        "uncalibrated": "GPIO{} est illisible.\nMettez BATTERY = None.",
        "unwritable": "Écriture impossible.\nFaites backup, flash,\ndeploy, puis restore.",
        "no_sleep": "La puce ne dort pas.\nMettez SLEEP = False.",
        "no_wake": "{} ne réveille pas.\nVérifiez GPIO{},\nou mettez SLEEP = False.",
        "restarted": "Redémarrage en sommeil.\nVérifiez l'alimentation\net la broche EN.",
    }


class English(French):
    KEY_NAMES = ("1", "2", "3", "4", "MENU", "BACK", "ALL", "OK")
    TITLE = "Self-test"
    QUIT = "← Quit"
    YES = "{} Yes"
    NO = "{} No"
    NEXT = "{} Next"
    PRESS = "Press {}"
    PRESS_AGAIN = "That was {}. Try {} again"
    PANEL_QUESTION = "Is the frame whole,\nand the picture clean?"
    BUZZER_QUESTION = "Do you hear\nthree notes?"
    WAIT = "Touch nothing…"
    DEEP_WARNING = "The screen will go dark.\nThen press {}"
    MEASURES = "Measurements"
    SPEED = "Loop {} ms at {} MHz"
    FRAME = "Frame {} ms"
    HEAP = "Free memory {} KB"
    FAULTS = "Fault log"
    NO_FAULTS = "No faults."
    PARTS = {  # noqa: RUF012
        "keys": "Buttons",
        "panel": "Panel",
        "buzzer": "Buzzer",
        "battery": "Battery",
        "storage": "Storage",
        "light": "Light sleep",
        "deep": "Deep sleep",
    }
    REMARKS = {  # noqa: RUF012
        "silent": "{} does not answer.\nCheck GPIO{}\nand the button's 3.3 V.",
        "stuck": "{} is always down.\nCheck GPIO{}\nand the button's legs.",
        "crossed": "{} answers as {}.\nMove its wire\nfrom GPIO{} to GPIO{}.",
        "joined": "{} also presses {}.\nSeparate GPIO{}\nfrom GPIO{}.",
        "no_panel": "No answer. Check\nSDA GPIO{}, SCL GPIO{}\nand the supply ({}).",
        "garbled": 'Bad picture. Check\nSDA GPIO{}, SCL GPIO{},\nor set PANEL = "{}".',
        "unheard": "No sound.\nCheck GPIO{}\nand the buzzer's ground.",
        "implausible": "It reads {} mV.\nCheck GPIO{}\nand BATTERY_DIVIDER.",
        "uncalibrated": "GPIO{} cannot be read.\nSet BATTERY = None.",
        "unwritable": "Cannot write a file.\nRun backup, flash,\ndeploy, then restore.",
        "no_sleep": "The chip does not sleep.\nSet SLEEP = False.",
        "no_wake": "{} does not wake it.\nCheck GPIO{},\nor set SLEEP = False.",
        "restarted": "It restarted while asleep.\nCheck the supply\nand the EN pin.",
        "answers": "{} on GPIO{}",
        "seen": "{} at {}",
        "heard": "on GPIO{}",
        "volts": "{} mV on GPIO{}",
        "room": "{} KB free",
        "woke": "a button woke the chip",
        "unanswered": "the question got no answer",
        "not_fitted": "the pin map has no battery",
        "never_sleeps": "the pin map has SLEEP = False",
        "needs_keys": "the buttons must be mended first",
    }


def spelled_out(text: str, words: "type[French]") -> str:
    """Names instead of the keys' marks, for a terminal or a screen reader."""
    for mark, name in zip("①②③④≡←∷⏎", words.KEY_NAMES):
        text = text.replace(mark, name)
    return text.replace("…", "...")


def remark(row: list[str], words: "type[French]") -> str:
    return words.REMARKS[row[2]].format(*row[3:])

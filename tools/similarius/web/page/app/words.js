// The page's own words. An element asks for one with data-word.

const WORDS = {
  fr: {
    menu: "MENU",
    back: "RETOUR",
    all: "TOUS",
    options: "Options",
    close: "Fermer",
    asleep: "En veille. Rien n’est perdu.\nUn bouton réveille l’appareil.",
    elsewhere: "La partie est ouverte dans un autre onglet.",
    playHere: "Jouer ici",
    failed: "L’appareil ne répond pas.\nLa partie enregistrée est conservée.",
    retry: "Réessayer",
    notSaving: "Ce navigateur n’enregistre pas la partie : gardez cette page ouverte.",
    damaged: "La sauvegarde est illisible. Elle a été mise de côté, sans être effacée.",
    newer:
      "La sauvegarde vient d’une version plus récente. Elle a été mise de côté, sans être effacée.",
    yourBox: "Votre boîte",
    yourBoxHelp:
      "Chargez vos cartes Pointage (fichier CSV), ou vos prénoms et les couleurs de vos cases (fichier TOML). La partie en cours est conservée.",
    deck: "Cartes",
    box: "Prénoms et cases",
    own: "les vôtres",
    standard: "par défaut",
    choose: "Charger un fichier",
    restore: "Remettre par défaut",
    loaded: "Fichier chargé. De nouvelles cartes servent dès la prochaine partie.",
    restored: "Les cartes, prénoms et cases par défaut sont rétablis.",
    unreadable: "Ce fichier n’a pas pu être lu.",
    keyboard: "Au clavier",
    backspace: "Effacer",
    enter: "Entrée",
    space: "Espace",
    simulator: "Afficher les outils du simulateur",
    cut: "Coupure",
    shot: "Capture",
    battery: "Batterie",
    about: "Accessoire non officiel : il faut la boîte du jeu. Tout reste dans ce navigateur.",
  },
  en: {
    menu: "MENU",
    back: "BACK",
    all: "ALL",
    options: "Options",
    close: "Close",
    asleep: "Asleep. Nothing is lost.\nAny button wakes the device.",
    elsewhere: "The game is open in another tab.",
    playHere: "Play here",
    failed: "The device is not answering.\nThe saved game is kept.",
    retry: "Try again",
    notSaving: "This browser is not saving the game: keep this page open.",
    damaged: "The saved game cannot be read. It was set aside, not erased.",
    newer: "The saved game comes from a newer version. It was set aside, not erased.",
    yourBox: "Your box",
    yourBoxHelp:
      "Load your Pointage cards (a CSV file), or your names and your squares’ colours (a TOML file). A game in progress is kept.",
    deck: "Cards",
    box: "Names and squares",
    own: "your own",
    standard: "default",
    choose: "Load a file",
    restore: "Back to the defaults",
    loaded: "File loaded. New cards are dealt from the next game on.",
    restored: "The default cards, names and squares are back.",
    unreadable: "This file could not be read.",
    keyboard: "On a keyboard",
    backspace: "Backspace",
    enter: "Enter",
    space: "Space",
    simulator: "Show the simulator’s tools",
    cut: "Power cut",
    shot: "Screenshot",
    battery: "Battery",
    about: "An unofficial accessory: you need the game’s box. Everything stays in this browser.",
  },
};

let current;

export function language() {
  return current;
}

export function setLanguage(wanted) {
  const known = wanted in WORDS ? wanted : "en";
  if (known === current) return;
  current = document.documentElement.lang = known;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = WORDS[current][element.dataset.word];
  }
}

export function say(element, word) {
  if (element.dataset.word === word) return; // or a screen reader would say it again
  element.dataset.word = word;
  element.textContent = WORDS[current][word];
}

// For text that is not the page's own.
export function quote(element, text) {
  delete element.dataset.word;
  element.textContent = text;
}

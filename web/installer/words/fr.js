/** @import { Words } from "./index.js" */

const CABLE =
  "Essayez un autre câble. Beaucoup ne font que charger : la carte s’allume, mais reste invisible.";
const DRIVER = "Il peut manquer un pilote à Windows ou macOS. Installez-le, puis rebranchez.";
const REPAIRS = "Rien n’est perdu, et l’installation reprendra là où elle s’est arrêtée.";
const AN_ERASE =
  "Effacer la carte suffit en général. Vos parties sont d’abord sauvegardées, puis remises.";

/** @type {Words} */
export const fr = {
  code: "fr",
  name: "Français",
  play: "Jouer dans le navigateur",
  about: "Un accessoire non officiel du jeu de société Similarius.",

  title: "Installer le boîtier",
  plugIn: "Branchez la carte ESP32 sur cet ordinateur",
  plugInHelp: "Prenez un câble USB qui transmet les données. Certains ne font que charger.",
  choose: "Choisissez votre montage",
  builds: {
    weekend: ["Montage du week-end", "Feather V2, sans circuit imprimé"],
    finished: ["Boîtier fini", "Feather V2, sur circuit imprimé"],
    breadboard: ["Platine d’essai", "ESP32 DevKitC"],
  },
  press: "Cliquez sur Installer",
  pressHelp:
    "Le navigateur affiche ses ports. Choisissez celui dont le nom contient USB, UART ou Serial, puis Connexion.",
  install: "Installer",
  keeps:
    "Comptez deux minutes pour une carte neuve. Une mise à jour garde vos parties et vos réglages.",
  alreadyWorks: "Votre boîtier marche déjà ?",
  services: {
    sendBox: ["Envoyer la boîte et les joueurs", "Les cartes, cases et noms de ce navigateur."],
    fetchGames: ["Récupérer les parties", "Elles s’ajoutent à l’historique de ce navigateur."],
    backUp: ["Sauvegarder", "Toutes les données du boîtier, dans un fichier."],
    restore: ["Restaurer", "Une sauvegarde, sur le boîtier."],
    selftest: ["Tester le câblage", "Boutons, écran, buzzer et batterie."],
  },
  noSerial: "Ce navigateur ne peut pas parler à une carte USB",
  noSerialHelp: "Ouvrez cette adresse dans Chrome ou Edge, sur un ordinateur :",
  insecureHelp:
    "Un navigateur ne le permet que sur une adresse en https, ou sur l’ordinateur qui sert la page. Ce n’est pas le cas de celle-ci :",
  noSerialPlay: "Le jeu, lui, marche dans ce navigateur, sans boîtier.",

  working: "Travail en cours",
  stages: {
    looking: "Examen de la carte…",
    reading: "Lecture des parties…",
    erasing: "Effacement…",
    writing: "Écriture de MicroPython…",
    starting: "Redémarrage…",
    restoring: "Remise en place des parties…",
    copying: "Copie du jeu…",
    sending: "Envoi…",
  },
  timeLeft: (minutes, seconds) =>
    `Encore ${[minutes && `${minutes} min`, seconds && `${seconds} s`].filter(Boolean).join(" ")} environ`,
  stayPlugged: "Laissez le câble branché, et cet onglet au premier plan.",
  asleep: "Le boîtier dort",
  asleepHelp: "Appuyez sur un de ses boutons, puis choisissez Mode USB dans son menu.",
  restartHelp: "Ou redémarrez-le d’ici. Une partie enregistrée reprendra où elle en était.",
  restart: "Le redémarrer",
  pressReset: "La carte ne répond pas",
  pressResetHelp: "Appuyez sur son petit bouton marqué EN, RST ou Reset.",

  cancel: "Annuler",
  back: "Revenir au début",
  retry: "Réessayer",
  afresh: "Effacer et réinstaller",
  answers: {
    go: "Continuer",
    erase: "L’effacer",
    keep: "Garder les siens",
    change: "Prendre le montage choisi",
    replace: "Remplacer ses données",
    replaceBox: "Remplacer sa boîte",
  },
  questions: {
    whichBuild: () => ["Quel est ce montage ?", "Chacun a son câblage."],
    otherWiring: (name) => [
      "Cette carte est réglée autrement",
      `Son câblage et ses réglages, nommés « ${name} », ne sont pas ceux du montage choisi.`,
      "Si son écran et ses boutons marchaient, gardez-les.",
    ],
    otherProject: () => [
      "Effacer cette carte ?",
      "Elle contient un programme, et aucune de vos parties. Une carte neuve a souvent la démonstration de son fabricant.",
      "Ce programme et ses fichiers disparaîtront pour de bon.",
    ],
    replaceProgram: () => [
      "Remplacer le programme de cette carte ?",
      "Il ne répond pas. MicroPython prendra sa place, et les parties qui seraient sur la carte seront gardées.",
    ],
    keptForErase: (file) => [
      "Vos parties sont à l’abri",
      `Il faut effacer la carte. Ses données sont donc dans vos téléchargements, sous le nom ${file}.`,
      "Elles seront remises sur la carte aussitôt après.",
    ],
    unreadable: () => [
      "Les fichiers de cette carte sont illisibles",
      "Aucune sauvegarde n’a donc pu être faite. Si vous l’effacez, les parties qu’elle contiendrait seront perdues.",
    ],
    restore: () => [
      "Remplacer les données du boîtier ?",
      "Ce qu’il contient ira d’abord dans vos téléchargements, comme sauvegarde.",
    ],
    sendBox: () => [
      "Remplacer la boîte du boîtier ?",
      "Il a ses propres cartes ou cases, différentes de celles de ce navigateur. Ce qu’il contient ira d’abord dans vos téléchargements, comme sauvegarde.",
    ],
  },
  sides: ["Sur le boîtier", "Dans le fichier"],
  games: "Parties",
  people: "Joueurs",
  readyToRestore: "Cette sauvegarde est en bon état",
  readyToRestoreHelp: "Branchez le boîtier, puis continuez.",
  endings: {
    backedUp: (file) => [
      "La sauvegarde est faite",
      `Elle est dans vos téléchargements, sous le nom ${file}.`,
    ],
    restored: () => ["La sauvegarde est sur le boîtier", "Vous pouvez le débrancher."],
    sent: () => [
      "La boîte et les joueurs sont sur le boîtier",
      "Il a gardé ses propres parties et ses joueurs. Vous pouvez le débrancher.",
    ],
    fetched: (count) => [
      { 0: "Aucune nouvelle partie", 1: "1 partie ajoutée" }[count] ?? `${count} parties ajoutées`,
      "L’historique de ce navigateur a toutes les parties du boîtier, qui les garde aussi.",
    ],
  },

  outcomes: {
    installed: "Le jeu est installé.",
    updated: "Le boîtier est à jour, et a gardé ses parties.",
    unchanged: "Le boîtier était déjà à jour.",
  },
  setAside: (names) => `Les fichiers d’un autre projet restent sur la carte : ${names}.`,
  testing: "Test du câblage",
  testingHelp:
    "Suivez les consignes, avec les boutons du boîtier. Sans réponse, une étape se termine seule.",
  testStarting: "Le test démarre…",
  keys: ["1", "2", "3", "4", "MENU", "RETOUR", "TOUS", "OK"],
  skipTest: "Passer le test",
  verdicts: {
    ready: ["Prêt à jouer", "Tout marche. Vous pouvez débrancher le boîtier."],
    untested: [
      "Le câblage n’est pas entièrement testé",
      "Vous pouvez débrancher le boîtier et jouer.",
    ],
    faults: [
      "Quelque chose est à vérifier",
      "Débranchez la carte, et sa batterie, avant de déplacer un fil.",
    ],
    short: [
      "Le test s’est interrompu",
      "La carte s’est tue. Vérifiez le câble, et qu’aucun fil ne relie 3V3 à la masse.",
    ],
  },
  signs: { "✓": "marche", "✗": "en défaut", "–": "non vérifié" },
  pinNames:
    "Les numéros GPIO sont inscrits près des broches. Une Feather en nomme quatre autrement : A0 (26), A1 (25), A5 (4) et MO (19).",
  wrongBuild:
    "Si les fils sont bons, revenez au début, choisissez un autre montage et réinstallez.",
  apply: (setting) => `Régler ${setting} pour moi`,
  testAgain: "Refaire le test",
  turnPicture: "L’image est à l’envers",
  report: "Le rapport complet, en anglais",

  details: "Détails, pour signaler un problème",
  drivers: "Pilotes :",
  failures: {
    noneChosen: [
      "Aucune carte n’a été choisie",
      "Si la vôtre n’était pas dans la liste :",
      CABLE,
      "Branchez-la directement sur l’ordinateur, sans hub.",
      DRIVER,
    ],
    forbidden: [
      "Le navigateur refuse ses ports",
      "Autorisez les ports série pour ce site, dans ses réglages. Un ordinateur d’entreprise ou d’école peut les interdire.",
    ],
    inUse: [
      "Le port ne s’ouvre pas",
      "Un autre programme ou onglet s’en sert sans doute : fermez Thonny, Arduino ou tout moniteur série.",
      "Sous Linux, votre compte doit aussi faire partie du groupe dialout.",
    ],
    silent: [
      "Aucun ESP32 ne répond",
      "Vérifiez que vous avez choisi le port de la carte. Ensuite :",
      "Si le boîtier dort, appuyez sur un de ses boutons et choisissez Mode USB dans son menu.",
      "Si la carte a un bouton BOOT, gardez-le enfoncé de « Réessayer » jusqu’à ce que la barre se remplisse.",
      CABLE,
      DRIVER,
    ],
    asleep: [
      "Le boîtier ne répond pas",
      "Appuyez sur un de ses boutons, choisissez Mode USB dans son menu, et réessayez.",
      "Si la carte est neuve, revenez au début et cliquez d’abord sur Installer.",
    ],
    unplugged: ["La carte a été débranchée", `Rebranchez-la, avec un câble qui tient. ${REPAIRS}`],
    garbled: [
      "Des données ont été abîmées en route",
      `Essayez un câble plus court, sans hub. ${REPAIRS}`,
    ],
    unwritten: [
      "MicroPython n’a pas pu être écrit",
      `Même la vitesse réduite a échoué. Essayez un câble plus court, sans hub. ${REPAIRS}`,
    ],
    notStarting: ["La carte ne redémarre pas", `Débranchez-la, puis rebranchez-la. ${REPAIRS}`],
    otherChip: [
      "Ce n’est pas le bon type de carte",
      "Le jeu demande un ESP32 classique, comme une Feather V2 ou une DevKitC. Un S2, S3, C3 ou C6 ne convient pas.",
      "Rien n’y a été changé.",
    ],
    smallChip: [
      "Cet ESP32 est trop petit",
      "Le jeu demande deux cœurs et 4 Mo de mémoire flash. Rien n’y a été changé.",
    ],
    full: ["La carte est pleine", AN_ERASE],
    refused: ["La carte ne peut pas écrire ses fichiers", AN_ERASE],
    noImage: [
      "MicroPython n’a pas pu être téléchargé",
      "Vérifiez la connexion à internet. Rien n’a été changé sur la carte.",
    ],
    offline: [
      "La page ne s’est pas chargée en entier",
      "Vérifiez la connexion à internet. Si un nouvel essai ne suffit pas, rechargez la page.",
    ],
    installFirst: [
      "Il faut d’abord installer le boîtier",
      "Il n’a pas cette version du jeu. L’installation garde ses parties et ses réglages.",
    ],
    noData: ["La carte ne contient aucune partie", "Il n’y a encore rien à en copier."],
    nothingToSend: [
      "Ce navigateur n’a rien à envoyer",
      "Jouez d’abord dans le navigateur, et saisissez-y vos joueurs ou votre boîte.",
    ],
    badBackup: ["Ce fichier ne peut pas être restauré", "Rien n’a été changé."],
    tooNew: [
      "Ces parties viennent d’une version plus récente",
      "Prenez la dernière version de cette page. Rien n’a été changé.",
    ],
    notKept: [
      "Ce navigateur n’a pas pu garder les parties",
      "Son stockage est plein ou désactivé. Le boîtier les a toujours.",
    ],
    unexpected: ["Un problème est survenu", `Débranchez la carte, puis rebranchez-la. ${REPAIRS}`],
  },
};

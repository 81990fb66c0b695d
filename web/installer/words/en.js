/** @typedef {(value: string) => string[]} Texts A title, then paragraphs. */

const CABLE = "Try another cable. Many only charge: the board lights up, but stays unseen.";
const DRIVER = "Windows or macOS may lack the board’s driver. Install it, then plug in again.";
const REPAIRS = "Nothing is lost, and the installer takes up from where it stopped.";
const AN_ERASE = "Erasing the board usually mends this. Your games are saved first, and put back.";

export const en = {
  code: "en",
  name: "English",
  play: "Play in the browser",
  about: "An unofficial accessory to the board game Similarius.",

  title: "Install the device",
  plugIn: "Plug the ESP32 board into this computer",
  plugInHelp: "Use a USB cable that carries data. Some only charge.",
  choose: "Choose your build",
  builds: {
    weekend: ["Weekend build", "Feather V2, no circuit board"],
    finished: ["Finished device", "Feather V2, on our circuit board"],
    breadboard: ["Breadboard", "ESP32 DevKitC"],
  },
  press: "Press Install",
  pressHelp:
    "The browser lists its ports. Choose the one with USB, UART or Serial in its name, then Connect.",
  install: "Install",
  keeps: "A new board takes about two minutes. An update keeps your games and settings.",
  alreadyWorks: "Your device already works?",
  services: {
    sendBox: ["Send the box and the people", "This browser’s cards, squares and names."],
    fetchGames: ["Fetch the games", "They are added to this browser’s history."],
    backUp: ["Back up", "All the device’s data, into a file."],
    restore: ["Restore", "A backup file, onto the device."],
    selftest: ["Test the wiring", "Buttons, screen, buzzer and battery."],
  },
  noSerial: "This browser cannot reach a USB board",
  noSerialHelp: "Open this address in Chrome or Edge, on a computer:",
  insecureHelp:
    "A browser allows that only on an https address, or on the computer that serves the page. This one is neither:",
  noSerialPlay: "The game itself plays in this browser, with no device.",

  working: "Working on the board",
  stages: {
    looking: "Finding out what is on the board…",
    reading: "Reading its games…",
    erasing: "Erasing it…",
    writing: "Writing MicroPython…",
    starting: "Restarting it…",
    restoring: "Putting the games back…",
    copying: "Copying the game…",
    sending: "Sending…",
  },
  timeLeft: (/** @type {number} */ minutes, /** @type {number} */ seconds) =>
    `About ${[minutes && `${minutes} min`, seconds && `${seconds} s`].filter(Boolean).join(" ")} left`,
  stayPlugged: "Leave the cable in, and this tab in front.",
  asleep: "The device is asleep",
  asleepHelp: "Press one of its buttons, then choose USB mode in its menu.",
  restartHelp: "Or restart it from here. A saved game will resume where it was.",
  restart: "Restart it",
  pressReset: "The board does not answer",
  pressResetHelp: "Press its small reset button, marked EN, RST or Reset.",

  cancel: "Cancel",
  back: "Back to the start",
  retry: "Try again",
  afresh: "Erase and install again",
  answers: {
    go: "Go on",
    erase: "Erase it",
    keep: "Keep its own",
    change: "Use the build I chose",
    replace: "Replace its data",
    replaceBox: "Replace its box",
  },
  /** @satisfies {Record<string, Texts>} */
  questions: {
    whichBuild: (_) => ["Which build is this?", "Each is wired differently."],
    otherWiring: (name) => [
      "This board is set up differently",
      `Its wiring and settings, named “${name}”, are not those of the build you chose.`,
      "If its screen and buttons worked, keep them.",
    ],
    otherProject: (_) => [
      "Erase this board?",
      "It holds a program, and none of your games. A new board often has its maker’s demonstration.",
      "That program and its files will be gone for good.",
    ],
    replaceProgram: (_) => [
      "Replace this board’s program?",
      "The program on it does not answer. MicroPython will take its place, and any games on the board will be kept.",
    ],
    keptForErase: (file) => [
      "Your games are saved",
      `The board must be erased, so its data has gone to your downloads, as ${file}.`,
      "It will be put back on the board straight afterwards.",
    ],
    unreadable: (_) => [
      "This board’s files cannot be read",
      "So no backup could be made. If you erase the board, any games on it are lost.",
    ],
    restore: (_) => [
      "Replace the device’s data?",
      "What it holds now goes to your downloads first, as a backup.",
    ],
    sendBox: (_) => [
      "Replace the device’s box?",
      "It has cards or squares of its own, which differ from this browser’s. What it holds now goes to your downloads first, as a backup.",
    ],
  },
  sides: ["On the device", "In the file"],
  games: "Games",
  people: "People",
  readyToRestore: "This backup is sound",
  readyToRestoreHelp: "Plug the device in, then go on.",
  /** @satisfies {Record<string, Texts>} */
  endings: {
    backedUp: (file) => ["The backup is made", `It is in your downloads, as ${file}.`],
    restored: (_) => ["The backup is on the device", "You can unplug it."],
    sent: (_) => [
      "The box and the people are on the device",
      "It has kept its own games and people. You can unplug it.",
    ],
    fetched: (count) => [
      count === "0" ? "No new game" : `${count} game${count === "1" ? "" : "s"} added`,
      "This browser’s history now has all the device’s games. The device keeps them too.",
    ],
  },

  outcomes: {
    installed: "The game is installed.",
    updated: "The device is updated, and has kept its games.",
    unchanged: "The device was already up to date.",
  },
  setAside: (/** @type {string} */ names) =>
    `Another project’s files are kept on the board, as ${names}.`,
  testing: "Test the wiring",
  testingHelp: "Do as it says, on the device’s own buttons. A step left alone ends by itself.",
  testStarting: "The test is starting…",
  keys: ["1", "2", "3", "4", "MENU", "BACK", "ALL", "OK"],
  skipTest: "Skip the test",
  verdicts: {
    ready: ["Ready to play", "Everything works. You can unplug the device."],
    untested: ["The wiring is not fully tested", "You can unplug the device and play."],
    faults: [
      "Something needs checking",
      "Unplug the board, and any battery, before you move a wire.",
    ],
    short: [
      "The test stopped short",
      "The board fell silent. Check the cable, and that no wire joins 3V3 to ground.",
    ],
  },
  /** @type {Record<string, string>} */
  signs: { "✓": "works", "✗": "failed", "–": "not checked" },
  pinNames:
    "GPIO numbers are printed beside the pins. A Feather has names for four: A0 (26), A1 (25), A5 (4) and MO (19).",
  wrongBuild: "If the wires are right, go back, choose another build, and install again.",
  apply: (/** @type {string} */ setting) => `Set ${setting} for me`,
  testAgain: "Test again",
  turnPicture: "The picture is upside down",
  report: "The full report",

  details: "Details, for a bug report",
  drivers: "Drivers:",
  failures: {
    noneChosen: [
      "No board was chosen",
      "If yours was not in the list:",
      CABLE,
      "Plug it straight into the computer, with no hub.",
      DRIVER,
    ],
    forbidden: [
      "The browser refuses its ports",
      "Allow serial ports for this site, in the browser’s settings. A work or school computer may forbid them.",
    ],
    inUse: [
      "The port will not open",
      "Another program or tab is probably using it: close Thonny, Arduino or any serial monitor.",
      "On Linux, your account must also belong to the dialout group.",
    ],
    silent: [
      "No ESP32 answers",
      "Check that you chose the board’s port. Then:",
      "If the device is asleep, press one of its buttons and choose USB mode in its menu.",
      "If the board has a BOOT button, hold it down from “Try again” until the bar fills.",
      CABLE,
      DRIVER,
    ],
    asleep: [
      "The device does not answer",
      "Press one of its buttons, choose USB mode in its menu, and try again.",
      "If the board is new, go back and press Install first.",
    ],
    unplugged: ["The board was unplugged", `Plug it in again, with a firm cable. ${REPAIRS}`],
    garbled: ["Some data was garbled on the way", `Try a shorter cable, with no hub. ${REPAIRS}`],
    unwritten: [
      "MicroPython could not be written",
      `Even the slower speed failed. Try a shorter cable, with no hub. ${REPAIRS}`,
    ],
    notStarting: ["The board does not restart", `Unplug it, and plug it in again. ${REPAIRS}`],
    otherChip: [
      "This is not the right kind of board",
      "The game needs a classic ESP32, such as a Feather V2 or a DevKitC. An S2, S3, C3 or C6 will not do.",
      "Nothing on it was changed.",
    ],
    smallChip: [
      "This ESP32 is too small",
      "The game needs two cores and 4 MB of flash. Nothing on it was changed.",
    ],
    full: ["The board is full", AN_ERASE],
    refused: ["The board cannot write its files", AN_ERASE],
    noImage: [
      "MicroPython could not be downloaded",
      "Check the internet connection. Nothing on the board was changed.",
    ],
    offline: [
      "The installer did not load whole",
      "Check the internet connection. If trying again does not help, reload the page.",
    ],
    installFirst: [
      "The device needs installing first",
      "It does not have this version of the game. Installing keeps its games and settings.",
    ],
    noData: ["The board holds no games", "There is nothing to copy from it yet."],
    nothingToSend: [
      "This browser has nothing to send",
      "Play in the browser first, and enter your people or your box there.",
    ],
    badBackup: ["This file cannot be restored", "Nothing was changed."],
    tooNew: [
      "A later version saved these games",
      "Use the latest version of this page. Nothing was changed.",
    ],
    notKept: [
      "This browser could not keep the games",
      "Its storage is full or switched off. The device still has them.",
    ],
    unexpected: ["Something went wrong", `Unplug the board, and plug it in again. ${REPAIRS}`],
  },
};

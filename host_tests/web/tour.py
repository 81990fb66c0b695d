"""Walks through every screen of the table view."""

from companion.game.commands import surprises
from companion.game.plays import BONUS
from web import household
from web.tapping import LINES, TO_POINTAGE, TO_SENTIER


def tour(sit, players=4):
    """Yields a name and the table, on each screen in turn. `sit` takes the stored files."""
    yield from _a_game(sit(household.files(players, rounds=4)))
    yield from _a_first_visit(sit(None))
    yield from _the_cousins(sit(household.files(players, games=0, rounds=1, cousins=True)))
    yield from _interruptions(sit(_with_half_a_bonus(players)))


def _taps(table, *stops):
    for name, *taps in stops:
        table.tap(*taps)
        yield name, table


def _a_game(table):
    yield "pointage", table
    table.tap("Lancer le sablier")
    table.wait(18_000)
    yield "observe", table
    yield from _taps(table, ("paused", "Pause"))
    table.tap("Reprendre")
    table.wait(43_500)
    yield "alarm", table
    yield from _taps(table, ("draw", "Temps écoulé"), ("last minute", "Mamie"))
    table.wait(52_000)
    yield "last seconds", table
    table.sit_out_the_minute()
    yield "predict", table
    table.tap("Compter les points", "Tout cocher", "Prénom")
    table.tick("Nez, Léa", "Yeux, Maxime", "Cheveux, Maxime", "Bouche, Hugo", "Prénom, Mamie")
    yield from _taps(
        table,
        ("line", "Yeux : Retouche"),
        ("judge", "Retouche, Maxime"),
        ("sabotage", "Voir le total", "Sabotage contre Hugo"),
        ("total", "Hugo recule de 2"),
    )
    table.tap("Voir les prédictions")
    table.tick("Bonne prédiction, Léa")
    yield "predictions", table
    yield from _taps(
        table,
        ("bonus", "Avancer les pions", "Bonus, Léa"),
        ("sentier", "3"),
        ("podium", "Voir le podium"),
        ("sheet", "Feuille de score"),
        ("correcting", "Corriger le tour 2"),
        ("menu", "C’est corrigé", "Menu"),
        ("adjust", "Ajuster un pion", "+5"),
        ("history", "Fermer", "Palmarès"),
        ("past game", "4 janvier"),
        ("confirm", "Supprimer la partie"),
        ("records", "Non", "Retour", "Records"),
        ("person", "Joueurs", "Léa"),
        ("people", "Retour", "Retour", "Prénoms"),
        ("person's name", "Léa"),
        ("merging", "Fusionner"),
        ("settings", "Retour", "Retour", "Réglages"),
        ("help", "Retour", "Aide"),
        ("no deck", "Retour", "Ma boîte"),
        ("deck", "Saisir mes cartes"),
        ("deck card", "Modifier Carte 2"),
        ("squares", "Fermer", "Cases du Sentier"),
        ("backup", "Retour", "Sauvegarde"),
    )
    table.choose_file("Importer", "old.json", table.export())
    yield "import", table
    yield from _taps(
        table,
        ("returning", "Non", "Fermer", "Rejouer"),
        ("naming", "Modifier Léa"),
        ("seated name", "Mamie", "Valider"),
    )


def _a_first_visit(table):
    yield "home", table
    yield from _taps(table, *zip(("players", "level", "first pointage"), TO_POINTAGE, strict=True))
    yield from _taps(table, ("card", "Carte de la boîte"), ("refusal", "Valider"))
    table.tap("Retour", "Joueurs et niveau", "Choisir le niveau")
    yield from _taps(table, ("novice", "Novice"), ("changes", "Retour", "Retour"))
    table.tap("Fermer", "Choisir le niveau", "Je recopie")
    yield from _taps(table, ("copying", "Commencer", "Continuer"))
    table.tap("Menu", "Nouvelle partie", "Choisir le niveau", "Visage au dé", "Commencer")
    yield from _taps(table, ("who starts", "Nouvelle partie", "Rouge lance", "Jaune lance"))
    while "Dessine" not in table.text:
        table.press("Enter")
    yield "die", table
    while "prénom" not in table.text:
        table.press("Enter")
    yield "face", table


def _the_cousins(table):
    table.wait_for_art()
    table.tap("Menu", "Arrivée ou départ")
    table.name("Hugo", "Jean-Christophe")
    yield "newcomer", table
    yield from _taps(
        table,
        ("comings", "Quelqu’un qui arrive"),
        ("cousins coming", "Fermer"),
        ("cousins observe", "Lancer le sablier"),
        ("cousins draw", "On a tout retenu"),
        ("cousins last minute", "Mamie"),
        ("cousins judge", "Tout le monde a fini", "Compter les points", "Tête"),
    )
    table.touch(table.page.locator(".reveal"))
    table.wait(300)
    yield "close-up", table
    yield from _taps(
        table,
        ("leaver", "Fermer", *TO_SENTIER),
        ("tied podium", "Menu", "Finir la partie", "Finir la partie"),
        ("about cousins", "Menu", "Les cousins"),
        ("who practises", "S’entraîner"),
        ("practice observe", "Invité"),
        ("practice choice", "J’ai tout retenu"),
    )
    for _ in LINES:
        table.touch(table.page.locator(".options button").first)
        table.wait(300)
    yield from _taps(table, ("practice verdict", "Vérifier"))


def _with_half_a_bonus(players):
    saved = household.files(players, games=0, rounds=1, cousins=True, step="sentier")
    family = household.Household(saved)
    family.engine.do(surprises.set_entry, bytes((BONUS, 1, 4)))
    family.face.advance(0)
    return family.files()


def _interruptions(table):
    yield "play begun on the device", table
    table.page.route("**/cousins.json", lambda route: route.fulfill(body="cut short"))
    table.reload()
    table.tap("Abandonner la saisie")
    table.press("Enter")
    table.find("Réessayer").wait_for()
    yield "no art", table
    table.page.unroute("**/cousins.json")
    table.tap("Réessayer", "Lancer le sablier")
